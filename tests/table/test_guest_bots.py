"""Guest bots as a table sees them: marked, shown views, and never waited for long."""

import pytest

from dragontable._table.guest_bots import AWAY_MS
from dragontable._table.match_controller import COUNTDOWN_MS
from dragontable._table.presence import PATIENCE_MS
from tests.helpers.deals import piles
from tests.helpers.simulated_table import SimulatedTable
from tests.table.ready_tables import FEED, WOOD, flip, outcome


def with_guest(game, deal=None, first=1):
    seats, settings = [{"name": "Ann"}, {}], {"first": first}
    sim = SimulatedTable({"game": game, "seats": seats, "settings": settings}, deal=deal)
    ann, guest = sim.join(), sim.join("guest")
    guest.send("sit", name="Greedy", guest_bot=True)
    ann.send("start")
    sim.wait(COUNTDOWN_MS * (game == FEED))
    return sim, ann, guest


def marks(viewer):
    return tuple(viewer.table["seats"][1][key] for key in ("kind", "bot", "guest_bot"))


def test_a_guest_is_shown_as_a_bot_and_alone_gets_views():
    sim, ann, guest = with_guest(WOOD)
    assert marks(ann) == ("bot", "guest", True)
    assert guest.latest["view"]["view"]["hand"] == guest.game["seats"][0]["hand"]
    assert sim.stored().record()["table"]["bots"] == [None, "guest"]
    sim.crash()
    ann, stranger, guest = sim.join(), sim.join("stranger"), sim.join("guest")
    assert marks(ann) == ("bot", "guest", True) and "view" in guest.latest
    assert "view" not in ann.latest | stranger.latest
    assert outcome(stranger.send("ask-seat", seat=1)) == "invalid"


@pytest.mark.parametrize("game", [WOOD, FEED])
@pytest.mark.parametrize(
    ("leaves", "ms", "said"), [(True, AWAY_MS, "has gone"), (False, PATIENCE_MS, "took too long")]
)
def test_a_guest_that_goes_or_stalls_is_named_and_play_goes_on(game, leaves, ms, said):
    sim, ann, guest = with_guest(game)
    if leaves:
        guest.leave()
    sim.wait(ms - 1)
    assert "notice" not in ann.latest
    sim.wait(1)
    assert ann.latest["notice"]["message"] == f"Greedy {said}. Another bot plays on."
    assert marks(ann) == ("bot", "normal", True)
    sim.wait(COUNTDOWN_MS + 2000)
    assert sim.moves()[0][0] == 1


def test_a_guest_is_not_blamed_for_a_slow_person_nor_made_the_host():
    sim, ann, guest = with_guest(WOOD, first=0)
    ann.leave()
    sim.wait(3 * PATIENCE_MS)
    assert marks(guest) == ("bot", "guest", True) and not guest.table["host"]


def test_only_the_guest_can_confess_its_fault():
    _, ann, guest = with_guest(WOOD)
    assert outcome(ann.send("stand-in", seat=1, fault="tampering")) == "wait"
    ann.send("stand-in", seat=0, fault="tampering")
    assert "notice" not in ann.latest
    guest.send("stand-in", seat=1, fault="tampering")
    assert ann.latest["notice"]["message"].startswith("Greedy tried to cheat")


def test_a_person_who_is_given_a_removed_guests_seat_is_no_bot():
    sim, ann, _ = with_guest(WOOD)
    ann.send("remove-player", seat=1)
    ben = sim.join("ben")
    ann.send("give-seat", request=ben.send("ask-seat", seat=1)["result"])
    assert marks(ann) == ("person", None, False) and "view" not in ben.latest


def test_a_guest_hides_its_pile_from_the_jester_as_the_tables_bots_do():
    _, ann, _ = with_guest(FEED, piles(["jester", "pig"], ["cow"] * 5), first=0)
    flip(ann)
    assert ann.game["scene"]["thickness"][1] is None
