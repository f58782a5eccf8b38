"""Playing Feed my Dragon! through the page, from what a player can see on it."""

# Spotting happens in the page, since a round trip for each question would lose every race.
NEXT_CONTROL = """() => {
  const board = document.querySelector(".fmd");
  if (!board || board.closest("[inert]")) return null;
  const choice = board.querySelector("[data-move].beckons, .fmd:not(.lesson) [data-move]");
  if (choice) return choice;
  const top = board.querySelector(".fmd-slot:last-child .fmd-card");
  const hungry = board.querySelector(".fmd-den[data-mood=hungry]");
  if (!board.matches(".lesson") && !hungry && /dragon|double/.test(top?.dataset.kind)) {
    const shout = board.querySelector(
      `.fmd-pad[data-seat="${top.dataset.seat}"] [data-button=demand][aria-disabled=false]`);
    if (shout && !top.shouted) return top.shouted = shout;
  }
  return board.querySelector(".fmd-pad .beckons:not(.reaching)");
}"""


def play_next(page):
    """Make this page's next move, if it has one now. True if it did."""
    return page.evaluate(
        f"""() => {{
          const control = ({NEXT_CONTROL})();
          if (control?.dataset.move) control.click();
          else control?.dispatchEvent(new PointerEvent("pointerdown", {{bubbles: true}}));
          return Boolean(control);
        }}"""
    )
