"""Scripted cheats do no better than a player who pays attention."""

from random import Random

import pytest
from harness.script import press

from dragontable._table.heat import FLOOR_MS
from dragontable._table.play import COUNTDOWN_MS
from tests.table.sitting import FEED, REACH, events, flip, hit, playing, racing, react, say
from tests.table.test_races import at_a_dragon, at_a_sandwich, finishers

GAMES, GAME_MS = 6, 50_000


def attentive(viewer, rng):
    viewer.play_along(lambda: 600 * rng.lognormvariate(0, 0.25))


def every(ms, *buttons):
    """A hammerer, or at a keyboard's repeat rate a holder. It claims the least reaction."""

    def cheat(viewer, rng):
        def again():
            for button in buttons:
                if viewer.game["race"]["cue"]:
                    hit(viewer, button, FLOOR_MS)
            viewer.bench.later(ms * rng.uniform(0.9, 1.1), again)

        attentive(viewer, rng)
        again()

    return cheat


def blind(ms):
    """Taps "Feed my Dragon!" that long after each of its own cards, without reading it."""

    def cheat(viewer, rng):
        attentive(viewer, rng)
        plays = viewer.heard

        def heard(game):
            if any(e["type"] == "flipped" and e["seat"] == 0 for e in game.get("events", ())):
                react(viewer, "demand", ms)
            plays(game)

        viewer.heard = heard

    return cheat


def dragons_kept(player, pace):
    kept = lost = 0
    for seed in range(GAMES):
        bench, ann = playing(FEED, 1, ["perfect"], seed=seed, settings={"pace": pace})
        player(ann, Random(seed))
        bench.wait(GAME_MS, until=lambda ann=ann: ann.game["result"])
        kept += sum(event["seat"] == 0 for event in events(ann, "demanded"))
        lost += sum(event["seat"] == 0 for event in events(ann, "dragon-lost"))
    assert kept + lost > 30
    return kept / (kept + lost)


@pytest.mark.parametrize("pace", ["quick", "normal"])
@pytest.mark.parametrize(
    "cheat",
    [every(170, "demand"), every(90, "flip", "demand"), blind(60), blind(FLOOR_MS + 1), blind(300)],
    ids=["hammerer", "holder", "blind", "blind just over the floor", "blind and unhurried"],
)
def test_pressing_without_looking_keeps_fewer_dragons(cheat, pace):
    assert dragons_kept(cheat, pace) < dragons_kept(attentive, pace) - 0.1


@pytest.mark.parametrize("gap_ms", [30, 170])
def test_hammering_flip_lands_no_sooner_than_one_attentive_press(gap_ms):
    bench, ann, ben = at_a_dragon()
    for ms in range(0, REACH, gap_ms):
        react(ben, "flip", ms)
    react(ann, "demand", REACH - 1)
    bench.wait(REACH + 300)
    assert bench.moves()[1:] == [(0, "demand"), (1, "flip")]


@pytest.mark.parametrize("ms", [0, 60, FLOOR_MS + 1, 300])
def test_claiming_at_every_card_loses_the_sandwich_to_a_slow_player_who_looks(ms):
    bench, ann, ben = racing("wheat wheat pig", "cow cow cow", sandwiches="everyone")
    for flipper in (ann, ben, ann):
        flip(flipper)
        react(ben, "claim", ms)
    react(ann, "claim", 1000)
    bench.wait(2000)
    assert bench.moves()[-1] == (0, "claim")


def test_a_guess_under_the_floor_counts_as_a_false_start():
    bench, ann, _ = at_a_dragon()
    react(ann, "demand", FLOOR_MS - 1)
    bench.wait(2000)
    assert finishers(ann) == [(0, "demand", FLOOR_MS + REACH)]


@pytest.mark.parametrize("claimed", [-1e300, 0, FLOOR_MS, 599])
@pytest.mark.parametrize(("rival_ms", "winner"), [(599, 0), (601, 1)])
def test_a_liar_who_delays_pongs_gains_300_ms_and_no_more(claimed, rival_ms, winner):
    bench, ann, ben = at_a_sandwich(lags=(0, 60_000))
    sandwich = ben.game
    bench.later(900, lambda: hit(ben, "claim", claimed, sandwich))  # Its true link takes no time.
    react(ann, "claim", rival_ms)
    bench.wait(2000)
    assert bench.moves()[-1] == (winner, "claim")


def test_a_liar_on_a_quick_link_gains_only_its_round_trip():
    bench, ann, ben = at_a_sandwich(lags=(0, 20))
    react(ben, "claim", 900, claim=FLOOR_MS)
    bench.wait(2000)
    assert finishers(ann) == [(1, "claim", 900)]


def test_a_press_sent_ahead_of_its_card_is_thrown_away():
    bench, ann, _ = racing("dragon-1 pig", "cow cow")
    ann.send(press(ann.game, 0, "demand", 200), cue=ann.game["race"]["cue"] + 1)
    flip(ann)
    bench.wait(5000)
    assert bench.moves() == [(0, "flip")]


PAUSES = {
    "hiding the page": lambda viewer, on: viewer.send("visible", visible=not on),
    "the pause button": lambda viewer, on: viewer.send("pause", paused=on),
    "a stand-in": lambda viewer, on: viewer.send("stand-in" if on else "take-back", seat=0),
}
pauses = pytest.mark.parametrize("pause", PAUSES.values(), ids=PAUSES)


@pauses
def test_a_pause_does_not_undo_a_claim_that_was_only_waiting_for_the_pauser(pause):
    bench, ann, ben = at_a_sandwich(lags=(250, 0))
    react(ben, "claim", 400)
    bench.wait(500)
    pause(ann, True)
    bench.wait(1000)
    assert bench.moves()[-1] == (1, "claim")
    assert ben.table["hold"]


@pauses
def test_a_pause_does_not_wipe_out_a_penalty(pause):
    bench, ann, ben = racing("dragon-2 pig", "cow cow cow")
    hit(ann, "demand")
    flip(ann)
    react(ann, "demand", 300)
    bench.wait(400)
    pause(ann, True)
    pause(ann, False)
    bench.wait(COUNTDOWN_MS)
    react(ann, "demand", 200)
    flip(ben)
    assert events(ann, "dragon-lost")


def test_a_pause_does_not_take_a_won_race_from_the_owner_who_is_picking():
    bench, ann, ben, _ = racing("double-1 pig", "cow cow", "sheep sheep")
    flip(ann)
    react(ann, "demand", 400)
    bench.wait(500)
    ben.send("visible", visible=False)
    ben.send("visible", visible=True)
    bench.wait(COUNTDOWN_MS)
    hit(ben, "flip")
    bench.wait(2000)
    say(ann, "demand reverse")
    assert bench.moves()[-2:] == [(0, "flip"), (0, "demand reverse")]
