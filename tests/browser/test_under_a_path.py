"""A family's evening at /games, behind the real nginx, which has nothing at any other path."""

import pytest
from playwright.sync_api import expect

from tests.browser.dragonwood.moves import play_next, skip_to
from tests.browser.steps import WOOD, at_board, button, tap
from tests.browser.test_pictures import giants, load_set, shows_the_photo
from tests.browser.workshop.making import SQUARE, draw, new_card
from tests.helpers.server import owner_link
from tests.hosting.test_recipes import behind

pytestmark = pytest.mark.everywhere

DEVICE = {"ignore_https_errors": True, "reduced_motion": "reduce"}


def test_from_the_owners_link_to_the_replay_and_the_workshop(visit, tmp_path):
    with behind("nginx", "/games", tmp_path) as hosted:
        link = owner_link("--public-url", hosted.url, "--data", str(tmp_path))
        host = visit(hosted.proxy, link, size=(1280, 800), has_touch=True, **DEVICE)
        expect(button(host, "All tables")).to_be_visible()
        assert host.url == f"{hosted.url}/"

        wanted = {"game": WOOD, "seats": [{"name": "Ann"}, {}]}
        code = host.evaluate(
            """async (body) => {
              const {requestJson} = await import("./static/js/api.js");
              const {code, key} = await requestJson("tables", {body});
              (await import("./static/js/access-keys.js")).keepKey(code, key);
              return code;
            }""",
            wanted,
        )
        tap(host, "All tables", code[:3])
        invitation = host.get_by_label("Link to this table", exact=True)
        expect(invitation).to_have_value(f"{hosted.url}/t/{code}")
        host.locator("img[src*='qr.svg']").evaluate("image => image.decode()")
        load_set(host, giants())

        guest = visit(hosted.proxy, f"{invitation.input_value()}/", **DEVICE)
        guest.fill(".text-form input", "Bo")
        guest.keyboard.press("Enter")
        expect(host.get_by_text("Bo", exact=True).first).to_be_visible()
        tap(host, "Start the game")
        for page in host, guest:
            at_board(page)
            skip_to(page, 0)
        assert shows_the_photo(guest) and any(map(play_next, (host, guest)))
        guest.reload()
        skip_to(guest, 1)

        tap(host, "Menu", "End the game now", "End it")
        tap(guest, "Watch the replay")
        expect(guest.get_by_role("slider", name="Move")).to_be_visible()
        guest.reload()
        assert shows_the_photo(guest)

        host.goto(f"{hosted.url}/workshop/{WOOD}")
        new_card(host, "Moss Troll")
        tap(host, "Draw")
        draw(host, *SQUARE)
        tap(host, "Done")
        expect(host.locator("dialog[open]")).to_have_count(0)
        tap(host, "Done")
        with host.expect_response(f"{hosted.url}/api/tables/*/pictures/*") as shown:
            tap(host, "Play with them")
        assert list(shown.value.json()) == ["moss-troll"]
        for page in host, guest:
            page.close()
