"""Shouting, through Chromium's fake microphone, and reading aloud.

No race here has a rival who presses, and the shout comes round again, so a busy machine only waits.
"""

import json
import re
import wave

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from dragontable._core.phrases import find_language
from tests.browser.feed_my_dragon.moves import flip, highlighted, press, seat_box
from tests.browser.stand_in_voice import give_voice, saying
from tests.browser.steps import SMALLEST, fits, seen, tap
from tests.helpers.chromium import launch

RATE = 48_000
en, de = (find_language(code).say for code in ("en", "de"))

STAY_IN_COUNTDOWN = """() => {
  const [deliver, held] = [socket.onmessage, []];
  let counting = false;
  socket.onmessage = (event) => {
    const {type, hold} = JSON.parse(event.data);
    if (held.length > 0 || (counting && type === "table" && !hold)) held.push(event);
    else deliver(event);
    counting ||= hold?.reason === "countdown";
  };
  window.goOn = () => held.forEach((socket.onmessage = deliver));
}"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """Its microphone hears a second of quiet and then "Aah!", over and over."""
    times = np.arange(int(0.4 * RATE)) / RATE
    vowel = sum(np.sin(2 * np.pi * 260 * n * times) / n for n in range(1, 12))
    path = tmp_path_factory.mktemp("microphone") / "shout.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.concatenate([np.zeros(RATE), vowel * 6000]).astype("<i2").tobytes())
    flags = "--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={path}"
    with sync_playwright() as playwright:
        yield launch(playwright, *flags, "--deny-permission-prompts", as_users_have_it=True)


def switch(page, name):
    return seen(page.get_by_role("switch", name=name))


def microphones_open(page, *each):
    """Waits until these say which are open, of all that the page has ever opened."""
    same = "(each) => `${streams.map((stream) => stream.active)}` === `${each}`"
    page.wait_for_function(same, arg=each)


def test_a_shout_wins_a_dragon_for_its_owner(sit, axe):
    page = sit("pig cow cow", "dragon-1 pig", names=("Ann", "Bo"), pace="normal", size=SMALLEST)
    page.evaluate("""() => {
      const [send, open] = [WebSocket.prototype.send, MediaDevices.prototype.getUserMedia];
      Object.assign(window, {sent: [], streams: []});
      WebSocket.prototype.send = function (data) {
        window.socket = this;
        sent.push(data);
        send.call(this, data);
      };
      MediaDevices.prototype.getUserMedia = async function (wish) {
        return streams[streams.push(await open.call(this, wish)) - 1];
      };
    }""")
    flip(page, 0)
    tap(page, "Menu")
    switch(page, "Shout to feed").click()
    expect(page.get_by_text("The microphone is not allowed")).to_be_visible()
    expect(switch(page, "Shout to feed")).not_to_be_checked()

    page.context.grant_permissions(["microphone"])
    switch(page, "Shout to feed").click()
    expect(page.locator(".shout-status")).to_contain_text("Heard you!")
    fits(page)
    axe(page)
    tap(page, "Done", "Close")
    expect(page.locator(".fmd .listening")).to_be_visible()
    flip(page, 1)
    expect(page.locator(".bar-news")).to_contain_text(re.compile("Bo.? shouts"))
    flip(page, 0)
    expect(seat_box(page, 1)).to_contain_text("4")
    commands = map(json.loads, page.evaluate("sent"))
    shout = next(command for command in commands if command.get("button") == "demand")
    assert (shout["seat"], shout["listening"]) == (1, True)

    tap(page, "Menu", en("bar.pause"))
    microphones_open(page, False, False)
    page.evaluate(STAY_IN_COUNTDOWN)
    tap(page, en("bar.resume"))
    expect(page.locator(".pause-cover .listening")).to_be_visible()
    page.evaluate("goOn()")
    expect(page.locator(".fmd .listening")).to_be_visible()
    microphones_open(page, False, False, True)
    tap(page, "Menu", en("language.title"), "Deutsch")
    expect(page.locator(".fmd .listening")).to_have_text(de("shout.listening"))
    microphones_open(page, False, False, False, True)
    tap(page, de("bar.menu"))
    switch(page, de("shout.label")).click()
    expect(page.locator(".fmd .listening")).to_be_hidden()
    microphones_open(page, False, False, False, False)

    tap(page, de("bar.end"), de("bar.end-yes"))
    expect(page.locator("dialog.results")).to_be_visible()
    page.keyboard.press("Escape")
    tap(page, de("bar.menu"), de("language.title"), "English")
    # The button comes with the fanfare, which also opens the results.
    expect(page.locator(".table-bar")).to_contain_text(en("bar.results"))
    expect(page.locator("dialog.results")).to_have_count(0)


def test_prompts_and_bots_are_read_aloud_and_an_insecure_address_is_explained(sit):
    piles = "pig cow cow cow", "dragon-1 pig pig"
    page = sit(*piles, insecure=True)
    give_voice(page, reading=False)
    highlighted(page, "flip")
    tap(page, "Menu")
    switch(page, "Shout to feed").click()
    expect(page.get_by_text("which begin with https")).to_be_visible()
    assert page.evaluate("spoken") == []
    switch(page, "Read aloud").click()
    saying(page, "I will read to you")
    tap(page, "Close")
    assert saying(page, "Your turn") == ["Your turn: flip!"]
    flip(page, 0)
    assert saying(page, "Flip to feed") == ["Feed my Dragon!", "Flip to feed the dragon!"]
    card = page.locator(".fmd-slot:last-child")
    card.click()
    assert saying(page, "this dragon") == [card.get_attribute("data-help")]
    press(page, "flip")
    page.wait_for_function("() => !speechSynthesis.queue.join().includes('this dragon')")

    tap(page, "Menu", en("language.title"), "Deutsch")
    page.wait_for_function("() => speechSynthesis.lang === 'de-DE' && speechSynthesis.speaking")
    tap(page, de("bar.menu"), de("language.title"), "Français")
    expect(page.locator("html")).to_have_attribute("data-language", "fr")
    page.wait_for_function("() => !speechSynthesis.speaking")  # It has no French voice.
