"""The special moments of Feed my Dragon!, on set deals."""

import re

from playwright.sync_api import expect

from tests.browser.feed_my_dragon.moves import button, flip, place, play_until, press, wanted

PAIR = ("Ann", "Bo")


def test_no_button_gives_a_dragon_or_a_sandwich_away(sit):
    page = sit(
        "wheat wheat dragon-1 pig",
        "cow pig pig pig",
        names=PAIR,
        sandwiches="everyone",
        pace="quick",
    )
    calls = page.locator("[data-button=demand], [data-button=claim]")
    wanted(page, "flip")
    at_rest = calls.evaluate_all("buttons => buttons.map((button) => button.outerHTML)")
    for seat, card in [(0, "Wheat"), (1, "Cow"), (0, "Wheat"), (1, "Pig"), (0, "Dragon")]:
        flip(page, seat)
        expect(page.locator(".fmd-slot:last-child")).to_have_text(card)
        assert calls.evaluate_all("buttons => buttons.map((button) => button.outerHTML)") == at_rest
        expect(page.locator(".fmd-den")).to_have_attribute("data-mood", "idle")

    flip(page, 1)
    expect(page.locator(".fmd-card.lost")).to_have_count(1)
    expect(page.locator(".fmd-note")).to_contain_text("before any shout")


def test_a_false_call_is_told_kindly_and_its_penalty_shows_in_the_verdict(sit):
    page = sit("dragon-2 pig", "cow pig", names=PAIR, pace="quick", speed=5)
    note = page.locator(".fmd-note")
    wanted(page, "flip")
    press(page, "flip", 1)
    expect(note).to_contain_text("Bo: Not yet: it is Ann")
    press(page, "demand")
    expect(note).to_contain_text("No cards lost")
    expect(button(page, "demand")).to_contain_text("Next call slower", use_inner_text=True)

    flip(page, 0)
    wanted(page, "flip", 1)
    page.evaluate(
        """() => {
          for (const key of "ls") {
            document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
          }
        }"""
    )
    expect(note).to_contain_text(
        re.compile(r"Bo.s \d+\.\d\d.s beat Ann.s \d+\.\d\d.s. Ann lost 0.7")
    )


def test_long_names_are_shortened_to_what_tells_them_apart(sit):
    names = ("Grandma Josephine", "Grandma Georgina", "Wolfeschlegelstein")
    page = sit("pig pig", "cow cow", "sheep sheep", names=names)
    page.locator('[data-move="direction left"]').click()
    for seat, short in enumerate(["Josephine", "Georgina", "Wolfeschleg"]):
        expect(page.locator(".fmd-prompt")).to_have_text(re.compile(rf"^{short}.s turn$"))
        expect(place(page, seat).locator(".fmd-name")).to_have_text(re.compile(f"^{short}"))
        flip(page, seat)


def test_a_held_key_flips_once_and_a_tapped_card_says_what_it_does(sit):
    page = sit("dragon-3 pig", "cow sheep carrot", names=PAIR)
    flip(page, 0)
    page.locator(".fmd-slot:last-child .fmd-card").click()
    expect(page.locator(".fmd-note")).to_contain_text("the next player feeds it 3 cards")
    page.keyboard.press("s")
    wanted(page, "flip", 1)
    page.keyboard.down("l")
    expect(page.locator(".fmd-den")).to_have_text("2 more to eat")
    page.keyboard.down("l")
    expect(button(page, "flip", 1)).not_to_contain_class("reaching")
    assert page.locator(".fmd-den").text_content() == "2 more to eat"


def test_a_pile_is_hidden_from_the_jester_whose_time_runs_out(sit):
    page = sit("jester pig", "cow cow cow", names=PAIR, speed=4)
    flip(page, 0)
    expect(place(page, 1).locator(".fmd-count")).to_have_text("3")
    page.get_by_role("button", name="Hide my pile").click()
    expect(place(page, 1)).to_contain_text("Hidden")
    expect(place(page, 1).locator(".fmd-count")).to_be_empty()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^\d+$"))
    expect(page.locator(".fmd-note")).to_have_text("Ann keeps the same pile.")
    expect(place(page, 1).locator(".fmd-count")).to_have_text("3")


def test_the_outlaw_shows_five_cards_and_the_rest_go_in_the_tin(sit):
    page = sit("outlaw pig", "cow dragon-4 sheep sheep wheat turnip cabbage")
    flip(page, 0)
    expect(page.locator(".fmd-loot button")).to_have_count(5)
    page.get_by_role("button", name="Steal a dragon of 4").click()
    expect(page.locator(".fmd-tin")).to_have_text("4")
    expect(place(page, 0).locator(".fmd-count")).to_have_text("2")
    expect(place(page, 1).locator(".fmd-count")).to_be_empty()


def test_the_first_outlaw_brings_back_a_player_who_is_out(sit):
    page = sit("pig cow sheep pig", "cow", "outlaw pig", names=(*PAIR, "Cy"))
    play_until(page, ".fmd-loot")
    expect(place(page, 1).locator(".fmd-mark")).to_have_text("Out")
    press(page, "demand", 1)
    expect(page.locator(".fmd-note")).to_contain_text("Bo: You are out of cards")
    page.locator('[data-move="steal cow"]').click()
    expect(place(page, 1).locator(".fmd-count")).to_have_text("1")
    expect(place(page, 1).locator(".fmd-mark")).to_be_empty()


def test_an_unpicked_double_headed_dragon_is_fed_the_same_way(sit):
    page = sit("double-2 pig", "cow cow cow", "pig pig", names=(*PAIR, "Cy"), pace="quick", speed=3)
    page.locator('[data-move="direction right"]').click()
    flip(page, 0)
    wanted(page, "flip", 2)
    press(page, "demand")
    expect(page.locator(".fmd-prompt")).to_have_text("Cy is feeding")
    expect(page.locator(".fmd-plates i")).to_have_count(2)
    expect(page.locator(".fmd-way")).to_have_text("Right")
