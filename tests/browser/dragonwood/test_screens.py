"""The Dragonwood board on the smallest screens, and for everyone."""

import json

from playwright.sync_api import expect

from tests.browser.dragonwood.moves import hand, held, offered, reveal, settle, target

SIZES = [(360, 640), (640, 360), (844, 390), (768, 1024), (1920, 1080)]

MISFITS = """() => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const faults = [];
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");
  const name = (part) => `${part.className} ${part.dataset.card ?? part.textContent}`;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((p) => p.offsetWidth);
  const box = (part) => part.getBoundingClientRect();
  const within = (a, b) =>
    a.left > b.left - 2 && a.top > b.top - 2 && a.right < b.right + 2 && a.bottom < b.bottom + 2;
  const buttons = shown(".dw button:not(.dw-next > *)");
  for (const button of buttons) {
    const a = box(button);
    if (Math.min(a.width, a.height) < 43.9) faults.push(`${name(button)} is small`);
    if (!within(a, box(document.querySelector(".dw")))) faults.push(`${name(button)} is outside`);
  }
  for (const parts of [buttons, shown(".dw > *"), shown(".dw-plate > [aria-hidden]:not(:empty)")]) {
    parts.forEach((one, index) => parts.slice(0, index).forEach((other) => {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(one)} covers ${name(other)}`);
    }));
  }
  const inner = ".dw-fan > *, .dw-plate > *, .dw-way > *, .dw-heading > *, .dw-tray > span, " +
    ".dw-label, .dw-near > *, .dw-pile, .dw-meter, .dw-needs b";
  for (const part of shown(inner)) {
    const frame = part.parentNode.closest(".dw > *, button");
    if (!within(box(part), box(frame))) faults.push(`${name(part)} spills from ${name(frame)}`);
  }
  return faults;
}"""


def fits_every_screen(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert page.evaluate(MISFITS) == [], (width, height)


def test_four_long_names_and_fifteen_cards_fit_every_screen(crowded, server, visit):
    page = crowded()
    fits_every_screen(page)
    reveal(page, "Aw")
    target(page, "orange-dragon").click()
    expect(page.locator(".dw-way[data-move]")).to_have_count(4)
    fits_every_screen(page)
    page.locator('.dw-boosts [data-card="charmed-potion"]').click()
    page.locator('.dw-boosts [data-card="lightning-bolt"]').click()
    target(page, "crazy-bats").click()
    page.click('.dw-way[data-method="stomp"]')
    expect(offered(page)).to_have_attribute(
        "data-move", "stomp crazy-bats +charmed-potion +lightning-bolt"
    )
    page.click(".dw-go")
    settle(page, 1)
    assert len(hand(page).split()) == 15
    fits_every_screen(page)
    television = visit(server, page.url.removeprefix(server.url))
    expect(television.locator(".dw-plate")).to_have_count(4)
    assert hand(television) == ""
    fits_every_screen(television)


def test_a_replay_fits_every_hand_and_the_next_cards_on_every_screen(crowded_record, server, visit):
    page = visit(server, "/replay")
    with page.expect_file_chooser() as chooser:
        page.locator("main button").click()
    record = json.dumps(crowded_record).encode()
    chooser.value.set_files({"name": "game.json", "mimeType": "text/plain", "buffer": record})
    expect(page.locator(".dw-open-hand").last).to_have_text("1")
    expect(page.get_by_role("button", name="Sunny Day")).to_be_visible()
    fits_every_screen(page)


def test_the_table_and_its_dialogs_pass_axe(sit, axe):
    page = sit("Picker", None)
    axe(page)
    target(page, "blue-dragon").click()
    axe(page)
    for opener in (".dw-slot", ".dw-near .dw-plate", ".dw-decks", ".dw-summary"):
        page.click(opener)
        expect(page.get_by_role("dialog")).to_be_visible()
        axe(page)
        page.keyboard.press("Escape")
    page.get_by_role("button", name="How to play").click()
    expect(page.locator(".dw-here").nth(1)).to_contain_text("The Dragon Spell may be cast")
    axe(page)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Start again").click()
    held(page, "p12").click()
    target(page, "angry-ogre").click()
    page.click(".dw-go")
    settle(page, 1)
    axe(page)


def test_a_home_made_card_tells_what_it_does(sit):
    needs = {"strike": 4, "stomp": 5, "scream": 6}
    hat = {"name": "Magic Hat", "kind": "enchantment", "effect": "stomp-bonus", "amount": 3}
    deck = [
        {"name": "Bold Toad<b>", "kind": "creature", "count": 4, "points": 9} | needs,
        hat | {"count": 1, "once": "no"} | needs,
    ]
    page = sit("Ann", None, wish={"deck": deck, "rules": {"remove_cards": 0}})
    expect(page.locator(".dw-name", has_text="Bold Toad<b>")).to_have_count(4)
    target(page, "magic-hat").dblclick()
    expect(page.get_by_role("dialog")).to_contain_text("+3 to every stomp")
    expect(page.locator("dialog .dw-picture > img")).to_have_attribute(
        "src", "/static/art/dragonwood/any-enchantment.svg"
    )
