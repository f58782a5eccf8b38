"""The site without its file server, and while a new version arrives."""

import io
import json

import openpyxl
import pytest
from playwright.sync_api import expect

from dragontable._core.phrases import find_language
from tests.browser.dragonwood.moves import hand, play_next, skip_to
from tests.browser.feed_my_dragon.moves import WHOLE_GAME_MS, play_until
from tests.browser.steps import (
    FEED,
    TITLES,
    WOOD,
    at_board,
    choose_file,
    download,
    fold_gist,
    seen,
    tap,
    unfold,
)
from tests.site.steps import SAVED, look_for_update, publish, wait_until_saved

pytestmark = pytest.mark.everywhere

RULEBOOK = "static/js/pages/rules.js"
HOST_WORKER = "static/js/in-page/worker.js"
NEWER = {RULEBOOK: "window.newerRulebook = true;"}
SKIP_TO_MY_MOVE = """() => {
  document.querySelector(".dw")?.dispatchEvent(new PointerEvent("pointerdown", {bubbles: true}));
  return document.querySelector(".dw[data-task], .dw-seat[data-winner]") !== null;
}"""


def spreadsheet(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def stub_python(folder):
    """It is slow to start."""
    (folder / HOST_WORKER).write_bytes(b"")
    publish(folder, {HOST_WORKER: 'postMessage({type: "ready"});'})


def wait_for_version(page, folder):
    version = json.loads((folder / "version.json").read_bytes())
    page.wait_for_selector(f"html[data-site='{version}'] .game-list")


def has_newer_rulebook(page):
    return page.evaluate(f"import('./{RULEBOOK}').then(() => 'newerRulebook' in window)")


def choose_pace(page, pace):
    unfold(page, "Pace")
    seen(page.locator(f"[name=Pace][value={pace.lower()}]")).click()
    expect(fold_gist(page, "Pace")).to_have_text(pace)


def play_dragonwood(page, moves=1000):
    """Until so many moves have been made, and this page has the next. Or until the end."""
    while True:
        page.wait_for_function(SKIP_TO_MY_MOVE, polling=100)
        at = int(page.get_attribute(".dw", "data-at"))
        if at >= moves or page.locator(".dw-seat[data-winner]").count():
            return at
        play_next(page)
        skip_to(page, at + 1)


def test_both_games_are_finished_through_a_reload_with_the_file_server_stopped(seeded_site, visit):
    page = visit(seeded_site, seeded_site.path, reduced_motion="reduce")
    expect(page.get_by_text(SAVED)).to_be_visible(timeout=WHOLE_GAME_MS)
    seeded_site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()

    tap(page, TITLES[WOOD], "Choose bots and rules", "Remove Juniper")
    unfold(page, "House rules")
    tap(page, "Fewer: Times through the deck")
    choose_pace(page, "Quick")
    tap(page, "Start the game")
    at = play_dragonwood(page, moves=6)
    cards = hand(page)
    page.reload()
    expect(page.locator(".dw[data-task]")).to_have_attribute("data-at", str(at))
    assert hand(page) == cards
    assert play_dragonwood(page) > 20
    expect(page.locator(".dw-scores tbody tr")).to_have_count(2)
    record = download(page, "Save the record")
    assert json.loads(record)["game"] == WOOD

    tap(page, "Home", TITLES[FEED], "Choose bots and rules")
    choose_pace(page, "Relaxed")
    unfold(page, "The cards")
    rows = ("name", "kind", "count", "appetite"), ("Smoky", "dragon", 5, 2), ("Pie", "food", 1)
    choose_file(page, "Load a deck file", "ours.xlsx", spreadsheet(*rows))
    expect(fold_gist(page, "The cards")).to_have_text("Your own, 6 cards")
    tap(page, "Start the game")
    play_until(page, ".fmd-slot .fmd-card")
    page.reload()
    at_board(page)
    expect(page.locator(".results")).to_have_count(0)
    play_until(page, ".results")

    tap(page, "Home")
    expect(page.locator(".my-game", has_text=" won")).to_have_count(2)
    page.locator(".my-game", has_text=TITLES[WOOD]).get_by_role("link", name="Replay").click()
    expect(page.locator(".dw-open-hand")).to_have_count(2)
    tap(page, "Home")
    choose_file(page, "Choose a record", "game.json", record)
    expect(page.locator(".dw-open-hand")).to_have_count(2)


def test_an_update_waits_for_a_game_and_for_other_tabs_and_is_never_mixed_in(seeded_site, visit):
    def version():
        return page.locator("html").get_attribute("data-site")

    page = visit(seeded_site, f"{seeded_site.path}#/new/{WOOD}", reduced_motion="reduce")
    tap(page, "Share this screen", "Start the game")
    at_board(page)
    wait_until_saved(page)
    old = version()
    page.evaluate("window.sameLoad = true")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    seeded_site.asked.clear()

    # A host that is half-way through an update has the new service worker and an old file.
    publish(seeded_site.folder, NEWER)
    rulebook = seeded_site.folder / RULEBOOK
    newer = rulebook.read_bytes()
    rulebook.write_bytes(newer.removesuffix(NEWER[RULEBOOK].encode()))
    visit.excuse("integrity|Failed to fetch")
    assert look_for_update(page) == "redundant"

    rulebook.write_bytes(newer)
    publish(seeded_site.folder, {RULEBOOK: ""})
    assert look_for_update(page) == "installed"
    assert [path for path in seeded_site.asked if path.endswith((".wasm", ".zip"))] == []
    while not play_next(page):  # The first try uncovers the hand.
        skip_to(page, 0)
    skip_to(page, 1)
    assert page.evaluate("window.sameLoad") and not has_newer_rulebook(page)

    other = page.context.new_page()
    other.goto(f"{seeded_site.path}#/licences")
    expect(other.get_by_text("Pyodide", exact=True)).to_be_visible()
    assert other.locator("html").get_attribute("data-site") == old
    assert page.evaluate("window.sameLoad")
    other.close()

    seeded_site.stop()
    page.reload()
    expect(page.locator(".dw")).to_have_attribute("data-at", "1")
    assert version() == json.loads((seeded_site.folder / "version.json").read_bytes()) != old
    assert has_newer_rulebook(page)
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_page_kept_for_back_loads_again_if_the_version_has_changed(seeded_site, visit):
    folder = seeded_site.folder
    stub_python(folder)
    page = visit(seeded_site, seeded_site.path)
    wait_until_saved(page)
    publish(folder, NEWER)
    assert look_for_update(page) == "installed"
    # Playwright turns the back-forward cache off, so this page stands in for both tabs.
    page.evaluate(
        """async () => {
          const {port1, port2} = new MessageChannel();
          (await navigator.serviceWorker.ready).waiting.postMessage("note-your-version", [port2]);
          await new Promise((resolve) => (port1.onmessage = resolve));
          dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));
        }"""
    )
    wait_for_version(page, folder)
    assert has_newer_rulebook(page)


def test_only_the_languages_in_use_are_downloaded_and_they_outlast_an_update(seeded_site, visit):
    def catalogues():
        return {path.rpartition("/")[2] for path in seeded_site.asked if "/locales/" in path}

    es, fr = (find_language(code).say for code in ("es", "fr"))
    visit.excuse("Failed to load resource|Failed to fetch")
    # Only the second version has a game to play.
    worker = seeded_site.folder / HOST_WORKER
    real = worker.read_text(encoding="utf-8")
    stub_python(seeded_site.folder)
    page = visit(seeded_site, seeded_site.path, locale="es-MX", reduced_motion="reduce")
    expect(page.get_by_text(es("site.offline"))).to_be_visible(timeout=WHOLE_GAME_MS)
    assert catalogues() == {"es.json"}
    tap(page, es("language.title"), "Français")
    expect(page.get_by_text(fr("site.offline"))).to_be_visible()
    worker.write_bytes(b"")
    publish(seeded_site.folder, {HOST_WORKER: real, "locales/es.json": " ", "locales/fr.json": " "})
    assert look_for_update(page) == "installed"
    assert catalogues() == {"es.json", "fr.json"}

    seeded_site.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    # As when an update brings the browser's own language: it is wanted, but has never been saved.
    page.evaluate("localStorage['dragontable.language'] = JSON.stringify('de')")
    # A busy service worker cannot be replaced, and that must not hold up the update.
    page.add_init_script("setInterval(() => fetch('version.json').catch(() => {}), 20)")
    page.reload()
    wait_for_version(page, seeded_site.folder)
    tap(page, es("dragonwood.title"), es("new-game.mode.quick.title"))
    page.wait_for_selector(".dw", timeout=WHOLE_GAME_MS)
    tap(page, es("bar.menu"), es("language.title"), "Deutsch")
    expect(page.get_by_role("alert")).to_have_text(es("language.not-loaded"))
    tap(page, "Français")
    expect(page.locator(".dw-reload")).to_contain_text(fr("dragonwood.button.reload"))
