"""The search, and the expert that stands on it."""

from collections import Counter, deque
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import dragontable as dt
from dragontable._core.errors import InvalidSetting
from dragontable._games.dragonwood.adventurers import LADYBUG, in_order
from dragontable._games.dragonwood.bots import BOTS, search
from dragontable._games.dragonwood.bots.expert import ExpertBot, warm_up
from dragontable._games.dragonwood.bots.hands import CARDS, cards_of, mask_of
from dragontable._games.dragonwood.bots.normal import ranked_moves
from dragontable._games.dragonwood.kernel.codec import adventurer
from dragontable._games.dragonwood.kernel.lookahead import Lookahead
from dragontable._games.dragonwood.kernel.rollouts import DEALT
from dragontable._games.dragonwood.moves import RELOAD, parse
from dragontable._games.dragonwood.spec import SPEC
from tests.coach.tables import among_charms
from tests.helpers import costly_decks
from tests.helpers.deals import rats_and_storms

HOME_MADE = Path(__file__).with_name("home-made.csv")
TO_THE_END = 1000


def positions(seats, seed, rules=None, deck=None):
    """One game between normal bots, before each move, with the view of the seat to move."""
    state, rng = SPEC.new_state(seats, rules, deck, seed), Random(seed)
    while not state.over:
        view = state.view(rng.choice(state.to_move()))
        yield state, view
        state.play(view.seat, ranked_moves(view)[0])


def ending(hand, landscape, **setup):
    """Seat 0's view when one more draw ends the game."""
    setup = {"adventurer_deck": ["p12"], "dragonwood_deck": [], "passes": 1, **setup}
    setup |= {"hands": [hand.split(), []], "landscape": landscape.split()}
    record = {"format": 1, "game": "dragonwood", "players": ["A", "B"], "setup": setup, "moves": []}
    return dt.replay(record).view(0)


def first_sight(view):
    return Lookahead(view).try_moves([RELOAD], 0, 0, 1, 0)[0, 0]


def scrambled(state, seat, rng):
    """The same game as far as the seat can tell, but with every secret changed."""
    twin, known = state.copy(), state.view(seat).known
    others = [other for other in range(len(known)) if other != seat]
    pool = [card for other in others for card in twin.hands[other] if card not in known[other]]
    pool += [card for card in twin.adventurer_deck if card != LADYBUG]
    rng.shuffle(pool)
    for other in others:
        unknown = len(twin.hands[other]) - len(known[other])
        twin.hands[other] = in_order([*known[other], *(pool.pop() for _ in range(unknown))])
        if other in twin.passing:
            twin.passing[other] = rng.choice(twin.hands[other])
    pool += [LADYBUG] * twin.adventurer_deck.count(LADYBUG)
    twin.adventurer_deck = deque(rng.sample(pool, len(pool)))
    twin.dragonwood_deck = deque(rng.sample(twin.dragonwood_deck, len(twin.dragonwood_deck)))
    return twin


@pytest.mark.parametrize("name", BOTS)
def test_scrambling_what_a_seat_cannot_know_changes_no_move(name):
    changed = 0
    for state, view in positions(3, seed=2, deck=HOME_MADE):
        twin = scrambled(state, view.seat, Random(1))
        changed += twin.position() != state.position()
        first, second = (SPEC.new_bot(name, seed=5) for _ in range(2))
        first.rollouts = second.rollouts = 40
        assert first.choose(view) == second.choose(twin.view(view.seat))
    assert changed > 50


@pytest.mark.parametrize("deck", [None, HOME_MADE])
@pytest.mark.parametrize("preset", ["standard", "publisher"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_expert_plays_every_kind_of_game_legally(seats, preset, deck):
    game = dt.new_game("dragonwood", seats, seed=seats, rules={"preset": preset}, deck=deck)
    assert dt.play_out(game, [ExpertBot(Random(1), rollouts=10)] * seats).over


def test_each_deal_of_the_unseen_agrees_with_all_that_the_seat_knows():
    remembered, dragon_places = 0, set()
    for number, (state, view) in enumerate(positions(3, seed=4)):
        lookahead = Lookahead(view)
        for deal in range(40 if number == 0 else 1):
            lookahead.chances(40 * number + deal, 1, 1)
            game = lookahead._position["games"][DEALT]
            hands, deck = game["seats"]["hand"][:3].tolist(), game["deck"][: game["deck_top"]]
            assert hands[view.seat] == mask_of(view.hand)
            assert tuple(hand.bit_count() for hand in hands) == view.hand_sizes
            assert not any(mask_of(k) & ~hand for k, hand in zip(view.known, hands, strict=True))
            assert (deck == 0).sum() == state.adventurer_deck.count(LADYBUG)
            assert sum(hands) + deck.sum() + game["discards"] == mask_of({*CARDS} - {*view.spent})
            wood = [lookahead._codec.ids[card] for card in game["wood"][: game["wood_size"]]]
            dragons = {card: place for place, card in enumerate(wood) if card.endswith("dragon")}
            assert {*dragons} == {c for c in state.dragonwood_deck if c.endswith("dragon")}
            dragon_places.update(dragons.values())
        remembered += any(view.known)
    assert remembered
    assert dragon_places == set(range(15 + 2))  # The bottom half of thirty cards, and themselves.


def deals_both_ways(view, count):
    """What `view.sample` and the kernel deal: the hands, and both decks from the top."""
    lookahead, ids = Lookahead(view), sorted(view.cards)
    for seed in range(count):
        made = view.sample(seed).position()
        lookahead.chances(seed, 1, 1)
        game = lookahead._position["games"][DEALT]
        yield (
            (made["hands"], made["adventurer_deck"], made["dragonwood_deck"]),
            (
                [cards_of(hand) for hand in game["seats"]["hand"][: len(view.players)].tolist()],
                [adventurer(card) for card in game["deck"][: game["deck_top"]][::-1].tolist()],
                [ids[card] for card in game["wood"][: game["wood_size"]][::-1]],
            ),
        )


def assert_dealt_alike(view, count, part):
    """Pearson's test of two samples, with a bound four deviations above what chance gives."""
    ours, its = (
        Counter(map(part, side)) for side in zip(*deals_both_ways(view, count), strict=True)
    )
    assert set(ours) == set(its) and len(ours) > 5
    misfit = sum((ours[key] - its[key]) ** 2 / (ours[key] + its[key]) for key in ours)
    assert misfit < len(ours) + 4 * (2 * len(ours)) ** 0.5


def test_the_search_keeps_events_in_the_deck_as_often_as_a_sample_does():
    # Both storms are kept 62% of the time. Removing any two unseen cards would make that 30%.
    view = dt.new_game(
        "dragonwood", seed=0, deck=rats_and_storms(), rules={"remove_cards": 2}
    ).view(0)
    assert_dealt_alike(view, 800, lambda deal: tuple(deal[2]))


def test_after_a_reshuffle_the_search_deals_the_hands_as_a_sample_does():
    old, new = ["b1", "b2", "b3"], ["g1", "g2", "g3"]
    setup = {"hands": [old[:1], old[1:], []], "adventurer_deck": [], "discards": new}
    setup |= {"landscape": ["angry-ogre"], "dragonwood_deck": []}
    record = {"format": 1, "game": "dragonwood", "players": list("ABC"), "setup": setup}
    view = dt.replay(record | {"moves": [[0, "reload"]], "chance": {"shuffles": [new]}}).view(2)
    view = replace(view, spent=tuple({*CARDS} - {*old, *new}), discards=(LADYBUG,) * 4)
    assert_dealt_alike(view, 400, lambda deal: (*sorted(deal[0][0]), *deal[1]))


def test_the_last_gamble_is_worth_exactly_its_odds():
    # Behind, with a rival who will end the game: only the spell can win it.
    view = ending("r1 r2 r3", "blue-dragon", creatures=[[], ["orange-dragon"]], passes=2)
    assert search.weigh(view, 1, 50)[0].chance == 0
    view = ending("r1 r2 r3", "blue-dragon", creatures=[[], ["wild-boar"]], passes=2)
    best, other = search.weigh(view, 1, 50, include=[RELOAD])[:2]
    assert str(best.move) == "spell blue-dragon r1 r2 r3"
    assert (best.chance, other.chance, other.error) == pytest.approx((13 / 36, 0, 0))


@pytest.mark.parametrize("seats", [2, 3])
def test_a_lone_rival_plays_by_the_network_on_every_other_deal(seats):
    # Only then is the luck of its dice known and taken off, so those deals differ less.
    spreads = np.zeros(2)
    for _, view in [*positions(seats, seed=1)][10:70:6]:
        results = Lookahead(view).try_moves(ranked_moves(view)[:1], 1, 0, 400, search.HORIZON)
        spreads += results.reshape(-1, 2).var(axis=0)
    assert (spreads[1] < 0.8 * spreads[0]) == (seats == 2), spreads


def test_the_expert_ends_a_game_that_it_leads():
    view = ending("r7 b7 g7", "angry-ogre", creatures=[["wild-boar"], []])
    assert search.weigh(view, 1, 500, include=[RELOAD])[0].chance == 1


def test_a_move_to_include_is_weighed_however_bad_and_an_illegal_one_is_refused():
    view = ending("r1 r2 r3", "blue-dragon")
    hopeless = parse("stomp blue-dragon r1")
    assert hopeless not in [candidate.move for candidate in search.weigh(view, 1, 200)]
    assert hopeless in [candidate.move for candidate in search.weigh(view, 1, 200, [hopeless])]
    for move in ("stomp blue-dragon r4", "discard r1", "strike wild-boar r1"):
        with pytest.raises(dt.IllegalMove):
            search.weigh(view, 1, 200, [parse(move)])


def test_a_seed_repeats_and_another_differs():
    view = SPEC.new_state(2, seed=1).view(0)
    assert search.weigh(view, 1, 300) == search.weigh(view, 1, 300) != search.weigh(view, 2, 300)


def test_the_value_networks_agree_with_games_played_to_the_end():
    errors = []
    for seats, preset in product((2, 3, 4), ("standard", "publisher")):
        views = [state.view(None) for state, _ in positions(seats, 3, {"preset": preset})][::25]
        estimated = np.array([search.chances(view, 1, 150) for view in views])
        played = np.array([search.chances(view, 1, 150, TO_THE_END) for view in views])
        assert estimated.sum(axis=1) == pytest.approx(1)
        errors.append(abs(estimated - played).mean())
    assert np.mean(errors) < 0.055  # Trained networks give about 0.03, and blank ones 0.09.


def test_a_finished_game_has_its_winners_and_no_moves():
    *_, (state, _) = positions(2, seed=1)
    assert search.chances(state.view(0), 1, 10)[state.winners[0]] == 1 / len(state.winners)
    with pytest.raises(dt.IllegalMove):
        ExpertBot(Random(1)).choose(state.view(0))


def test_without_effort_the_expert_plays_as_normal():
    warm_up(dt.new_game("dragonwood", seed=0).view(0))
    for _, view in positions(2, seed=1):
        assert ExpertBot(Random(1), 0).choose(view) == ranked_moves(view)[0]


def test_the_expert_searches_however_many_one_use_cards_the_deck_has():
    deck, its_own = [{**row, "count": 9} for row in SPEC.read_deck(HOME_MADE).rows()], 0
    for state, view in positions(2, seed=1, deck=deck):
        state.check(view.seat, move := ExpertBot(Random(1), 10).choose(view))
        its_own += move != ranked_moves(view)[0]
    assert its_own > 5
    for effects in costly_decks.ENCHANTMENTS.values():
        state = costly_decks.holding_all(effects, "standard")
        state.check(0, search.weigh(state.view(0), 1, 10)[0].move)


def test_the_expert_finds_the_one_use_card_that_wins_among_more_than_normal_weighs():
    view = dt.replay(among_charms(7, "giant")).view(0)
    assert ranked_moves(view) == [RELOAD]
    assert view.chance(ExpertBot(Random(1), 10).choose(view)) == 1


@pytest.mark.parametrize(
    ("effect", "amount"), [("extra-die", None), ("extra-draw", 2), ("bonus", 2), ("reroll", None)]
)
@pytest.mark.parametrize(("seats", "preset"), [(2, "standard"), (2, "publisher"), (3, "standard")])
def test_each_network_knows_a_lasting_enchantment_by_its_effect(seats, preset, effect, amount):
    row = {"name": "Gift", "kind": "enchantment", "count": 1, "effect": effect, "amount": amount}
    row |= {"once": "no", "strike": 5, "stomp": 5, "scream": 5}
    view = SPEC.new_state(seats, {"preset": preset}, [*SPEC.built_in_deck.rows(), row], 1).view(0)
    view = replace(view, landscape=("crazy-bats", "fire-ants", "wild-boar", "angry-ogre"))
    own, nobodys, rivals = (
        first_sight(replace(view, enchantments=(*held, ())[:seats]))
        for held in ((("gift",), ()), ((), ()), ((), ("gift",)))
    )
    assert own - 0.03 > nobodys > rivals + 0.03


def test_the_network_sees_what_is_left_to_draw():
    """A bonus for stomps is worth more while the creatures to come fall to stomps."""

    def gain(stomp, others):
        needs = {"strike": others, "stomp": stomp, "scream": others}
        rows = [
            row | needs if row["kind"] == "creature" else row for row in SPEC.built_in_deck.rows()
        ]
        view = SPEC.new_state(2, deck=rows, seed=1).view(0)
        view = replace(view, landscape=("friendly-bunny", "lightning-bolt", "charmed-potion"))
        return first_sight(replace(view, enchantments=(("bucket-of-spinach",), ()))) - first_sight(
            view
        )

    assert gain(6, 12) > gain(14, 6) + 0.03


@pytest.mark.parametrize(
    "setup", [{"discards": [LADYBUG] * 5}, {"enchantments": [["friendly-bunny"] * 2, []]}]
)
def test_a_position_with_more_cards_than_the_deck_is_refused(setup):
    view = ending("r1", "blue-dragon", **setup)
    with pytest.raises(InvalidSetting, match="more cards than the deck"):
        search.chances(view, 1, 10)
