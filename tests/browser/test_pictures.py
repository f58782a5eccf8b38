"""Home-made cards' pictures, as the people at a table see them."""

import pytest
from playwright.sync_api import expect

from tests.browser.feed_my_dragon.moves import flip
from tests.browser.steps import FEED, WOOD, at_board, choose_file, fold_gist, tap, unfold
from tests.helpers.card_sets import SVG, photo, set_file

PAIR = [{"name": "Ann"}, {"name": "Ben"}]
HEADER = "name,kind,count,points,strike,stomp,scream\n"

COLOURS = """async (image) => {
  await image.decode();
  const pen = new OffscreenCanvas(1, 8).getContext("2d");
  pen.drawImage(image, 0, 0, 1, 8);
  return [0, 7].map((y) => {
    const [red, , blue] = pen.getImageData(0, y, 1, 1).data;
    return red > 180 && blue < 70 ? "red" : blue > 180 && red < 70 ? "blue" : "other";
  });
}"""


def giants(picture=None):
    """Whatever the deal, the landscape has only Moss Giants."""
    csv = f"{HEADER}Moss Giant,creature,20,4,9,10,9"
    return set_file({"moss-giant.jpg": picture or photo()}, csv, mode="replace")


def shows_the_photo(page):
    image = page.locator(".board-root .own-picture").first
    return image.evaluate(COLOURS) == ["red", "blue"]


def load_set(page, file):
    unfold(page, "The cards")
    choose_file(page, "Load a deck file", "giants.zip", file)
    expect(fold_gist(page, "The cards")).not_to_contain_text("Built in")


@pytest.mark.everywhere
def test_everybody_sees_the_picture_also_after_a_restart_and_in_the_replay(serve, new_table, visit):
    code, key = new_table(server := serve(), game=WOOD, seats=PAIR)
    host = visit(server, f"/t/{code}", key=key, reduced_motion="reduce")
    load_set(host, giants())
    visit.excuse("status of 400|ERR_CONNECTION|WebSocket")
    choose_file(host, "Load a deck file", "bad.zip", giants(SVG))
    expect(host.get_by_text("saved as JPEG, PNG, WebP or GIF").first).to_be_visible()
    tap(host, "Start the game")
    at_board(host)
    assert shows_the_photo(host)

    server.kill()
    server.start()
    guest = visit(server, f"/t/{code}", size=(1280, 800), reduced_motion="reduce")
    at_board(guest)
    assert shows_the_photo(guest)

    host.reload()
    tap(host, "Menu", "End the game now", "End it")
    tap(guest, "Watch the replay")
    expect(guest.get_by_role("slider", name="Move")).to_be_visible()
    assert shows_the_photo(guest)
    upcoming = guest.locator(".dw-upcoming-cards .own-picture").first
    assert upcoming.bounding_box()["width"] <= upcoming.locator("..").bounding_box()["width"]


@pytest.mark.everywhere
def test_a_race_waits_for_the_pictures_and_goes_on_if_they_never_come(serve, new_table, visit):
    code, key = new_table(server := serve(speed=10), game=FEED, seats=PAIR)
    page, held = visit(server, f"/t/{code}", key=key, reduced_motion="reduce"), {}
    page.route("**/api/tables/*/pictures/*", lambda route: held.update(route=route))
    csv = "name,kind,count,appetite\nRex,dragon,19,2\nPie,food,1,"
    load_set(
        page, set_file({"rex.jpg": photo(), "pie.jpg": photo()}, csv, game=FEED, mode="replace")
    )
    tap(page, "Start the game")
    expect(page.get_by_text("Fetching the cards' pictures")).to_be_visible()
    visit.excuse("ERR_FAILED")
    held["route"].abort()
    expect(page.locator(".toast", has_text="did not arrive")).to_be_visible()
    at_board(page)
    flip(page, 0)
    expect(page.locator(".fmd-slot .fmd-card img").first).to_be_visible()
    expect(page.locator(".own-picture")).to_have_count(0)

    page.unroute("**/api/tables/*/pictures/*")
    page.reload()
    at_board(page)
    assert shows_the_photo(page)
