"""Asking the coach."""

from playwright.sync_api import expect

from tests.browser.dragonwood.moves import held, offered, settle, target
from tests.browser.steps import SMALLEST, fits


def test_a_hint_is_laid_out_for_a_turn_and_for_a_discard(sit, axe):
    page = sit("Thunder", None, size=SMALLEST)
    fits(page)
    page.get_by_role("button", name="Hint").click()
    hints = page.get_by_role("dialog").locator("[data-move]")
    expect(hints.first).to_contain_text("Best")
    axe(page)
    attack = hints.filter(has_text="%").first
    move = attack.get_attribute("data-move")
    attack.click()
    expect(offered(page)).to_have_attribute("data-move", move)
    expect(page.locator(".dw")).to_have_attribute("data-at", "0")
    page.get_by_role("button", name="Start again").click()
    target(page, "spooky-spiders").click()
    page.locator(".dw-go").click()
    settle(page, 1)

    expect(page.locator(".dw")).to_have_attribute("data-task", "discard")
    page.keyboard.press("c")
    verb, card = hints.first.get_attribute("data-move").split()
    hints.first.click()
    assert verb == "discard"
    expect(held(page, card)).to_have_attribute("aria-pressed", "true")


def test_a_table_without_hints_has_no_button(sit):
    page = sit("Thunder", None, wish={"settings": {"hints": False}})
    expect(page.get_by_role("button", name="Reload")).to_be_visible()
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
