"""Playing Dragonwood through the page."""

_NEXT = """() => {
  const board = document.querySelector(".dw");
  if (!board || board.closest("[inert]") || board.dataset.sending) return false;
  const find = (selector) => board.querySelector(selector);
  if (board.dataset.busy) board.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
  find(".dw-reveal")?.click();
  if (!board.dataset.task) return false;
  if (board.dataset.task === "turn") {
    const odds = (slot) => Number(slot.querySelector(".dw-odds").textContent.replace(/\\D/g, ""));
    const target = [...board.querySelectorAll(".dw-slot")].findLast((slot) => odds(slot) >= 60);
    if (!target) return find(".dw-reload").click() ?? true;
    if (target.ariaPressed !== "true") target.click();
  } else if (!find('.dw-fan [aria-pressed="true"]')) find(".dw-fan button").click();
  return find(".dw-go").click() ?? true;
}"""


def play_next(page):
    """Without waiting, make this page's next move if it has one: a likely attack, or a reload."""
    return page.evaluate(_NEXT)
