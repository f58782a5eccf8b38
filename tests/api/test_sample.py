"""`view.sample` and `game.copy(seed=)`."""

from collections import Counter
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import dragontable as dt
from dragontable._games import find_game
from tests.helpers.deals import rats_and_storms

HOME_MADE = Path(__file__).parents[1] / "dragonwood_bots/home-made.csv"
SPECIALS = [
    {"name": "Wheat", "kind": "wheat", "count": 6},
    {"name": "Pig", "kind": "food", "count": 4},
    {"name": "Dragon", "kind": "double-headed", "count": 3, "appetite": 2},
    {"name": "Jester", "kind": "jester", "count": 1},
    {"name": "Outlaw", "kind": "outlaw", "count": 1},
]
HIDDEN = {"hands", "adventurer_deck", "dragonwood_deck", "passing", "piles", "marketplace"}


def positions(name, players, seed, **settings):
    game, rng = dt.new_game(name, players, seed=seed, **settings), Random(seed)
    bot = dt.new_bot(name, "easy", seed=seed)
    for _ in range(300):
        yield game
        if game.over:
            return
        seat = rng.choice(game.to_move)
        game.play(seat, bot.choose(game.view(seat)))


def typed(name, setup, moves=(), **more):
    seats = len(setup.get("hands") or setup["piles"])
    record = {"format": 1, "game": name, "players": list("ABCD"[:seats]), "setup": setup}
    return dt.replay(record | {"moves": list(moves)} | more)


def face_down(position):
    if "piles" in position:
        return sorted(sum(position["piles"], position["marketplace"]))
    return sorted(sum(position["hands"], position["adventurer_deck"]))


def piled(game):
    return [card for pile in game.position()["piles"] for card in pile]


def ages(game, shuffles):
    """For each hand and the deck, the latest reshuffle that each card was in."""
    position, latest = game.position(), {c: n for n, cards in enumerate(shuffles) for c in cards}
    piles = *position["hands"], position["adventurer_deck"]
    return [sorted(latest.get(card, -1) for card in pile if card != "ladybug") for pile in piles]


def assert_alike(counts, expected):
    """Pearson's test, with a bound four deviations above what chance gives."""
    assert set(counts) == set(expected)
    scale, freedom = counts.total() / sum(expected.values()), len(expected) - 1
    misfit = sum((counts[key] - n * scale) ** 2 / (n * scale) for key, n in expected.items())
    assert misfit < freedom + 4 * (2 * freedom) ** 0.5


@pytest.mark.parametrize(
    ("name", "players", "seeds", "settings", "phases"),
    [
        ("dragonwood", 2, [1], {}, "turn discard over"),
        ("dragonwood", 4, [1, 2], {"rules": {"preset": "publisher"}}, "pass over"),
        ("dragonwood", 4, [3], {"rules": {"deck_passes": 3, "remove_cards": 0}}, "pass"),
        ("dragonwood", 3, [1], {"deck": HOME_MADE}, "turn over"),
        ("feed-my-dragon", 3, [1], {}, "direction flip race frenzy collect"),
        (
            "feed-my-dragon",
            4,
            range(8),
            {"deck": SPECIALS, "rules": {"sandwiches": "everyone"}},
            "jester outlaw over",
        ),
    ],
)
def test_a_sample_looks_like_the_game_at_every_decision(name, players, seeds, settings, phases):
    met, rng = set(), Random(0)
    for game in (game for seed in seeds for game in positions(name, players, seed, **settings)):
        real = game.position()
        met.add(real["phase"])
        for seat in {rng.choice([None, *range(players)]), *game.to_move[:1]}:
            view = game.view(seat)
            guess = view.sample(seed=rng.getrandbits(32))
            made = guess.position()
            assert guess.view(seat) == view
            assert guess.view(None) == game.view(None)
            assert {key for key in real if made[key] != real[key]} <= HIDDEN
            assert face_down(made) == face_down(real)
            if name == "dragonwood":
                assert [*map(bool, made["passing"])] == [*map(bool, real["passing"])]
                for other in range(players):
                    for known, hand in zip(guess.view(other).known, made["hands"], strict=True):
                        assert set(known) <= set(hand)
        if rng.random() < 0.03:
            dt.play_out(guess, [dt.new_bot(name, "easy", seed=1)] * players, max_moves=30)
            assert game.position() == real
    assert met >= set(phases.split())


@pytest.mark.parametrize("name", ["dragonwood", "feed-my-dragon"])
def test_a_sample_depends_on_the_view_and_the_seed_alone(name):
    def played(game, seed):
        bots = [dt.new_bot(name, "easy", seed=1)] * 3
        return dt.play_out(game.view(0).sample(seed), bots, max_moves=40).position()

    game = dt.new_game(name, 3, seed=1)
    other = game.view(0).sample(seed=1)
    assert other.position() != game.position()
    assert played(game, 5) == played(other, 5) != played(game, 6)


def test_every_order_of_the_face_down_cards_is_as_likely():
    deck = [{"name": name, "kind": "food", "count": 1} for name in "abcde"]
    game = dt.new_game("feed-my-dragon", seed=1, deck=deck)
    game.play(0, "flip")
    view, counts = game.view(1), Counter()
    for seed in range(1200):
        made = view.sample(seed).position()
        counts[(*made["piles"][0], *made["piles"][1], made["marketplace"][0])] += 1
    assert_alike(counts, dict.fromkeys(permutations(set("abcde") - set(view.marketplace)), 1))


def test_a_rival_keeps_what_it_showed_and_holds_any_other_unseen_card_as_often():
    unseen = ["b2", "b3", "b4"]
    rest = {f"{c}{n}" for c in "bgopr" for n in range(1, 13)} - {"r1", "r2", "b1", *unseen}
    setup = {
        "hands": [["r1", "r2", "b2"], ["b1"]],
        "adventurer_deck": ["b3", "b4", "ladybug"],
        "discards": sorted(rest) + ["ladybug"] * 3,
        "landscape": ["angry-ogre"],
        "dragonwood_deck": [],
    }
    moves = [[0, "strike angry-ogre r1"], [0, "discard r2"]]
    view = typed("dragonwood", setup, moves, chance={"dice": [1]}).view(1)
    made = (view.sample(seed).position() for seed in range(900))
    counts = Counter((*each["hands"][0], *each["adventurer_deck"]) for each in made)
    orders = [order for order in permutations([*unseen, "ladybug"]) if order[0] != "ladybug"]
    assert_alike(counts, {(held, "r1", *deck): 1 for held, *deck in orders})


def test_the_dragonwood_deck_lies_as_real_deals_leave_it():
    # Every deal shows five rats, so each is a draw from what the first one's view leaves open.
    view = dt.new_game(
        "dragonwood", seed=0, deck=rats_and_storms(), rules={"remove_cards": 2}
    ).view(0)
    counts = Counter(tuple(view.sample(s).position()["dragonwood_deck"]) for s in range(1500))
    # Of the 45 pairs to remove, 28 leave both storms, 16 leave one, and 1 leaves none.
    expected = {}
    for storms, pairs in enumerate([1, 16, 28]):
        orders = set(permutations(["dragon", *["storm"] * storms, *["rat"] * (3 - storms)]))
        expected |= dict.fromkeys(orders, pairs / len(orders))
    assert_alike(counts, expected)


def test_dragons_lie_anywhere_in_the_bottom_half_and_nowhere_else():
    view = dt.new_game("dragonwood", seed=1).view(0)
    decks = (view.sample(seed).position()["dragonwood_deck"] for seed in range(300))
    places = Counter(n for deck in decks for n, card in enumerate(deck) if card.endswith("dragon"))
    assert_alike(places, dict.fromkeys(range(9, 25), 1))


def test_a_sample_remembers_who_the_outlaw_brings_back():
    piles = [["pig"], ["pig", "outlaw", "cow"], ["pig", "cow", "cow", "cow"]]
    moves = [[0, "direction left"], *([seat, "flip"] for seat in (0, 1, 2, 1))]
    guess = typed("feed-my-dragon", {"piles": piles}, moves).view(1).sample(1)
    guess.play(1, "steal cow")
    assert guess.position()["piles"][0] == ["cow"]


def test_piles_hidden_from_the_jester_share_the_cards_that_are_left():
    view = dt.new_game("feed-my-dragon", 4, seed=1)._state.view(0, hidden={1, 3})
    sizes = {tuple(map(len, view.sample(seed).position()["piles"])) for seed in range(300)}
    assert sizes == {(14, n, 14, 28 - n) for n in range(1, 28)}
    guess = view.sample(1)
    assert guess.view(0) == view
    guess.play(0, "direction left")
    assert None not in guess.view(0).pile_sizes


@pytest.mark.parametrize("seed", range(3))
def test_a_sample_keeps_each_card_that_was_seen_to_go_under_a_pile_and_no_other(seed):
    """Every card has a name of its own, so a card that was ever face up can be followed."""
    rows = [
        row | {"name": f"{row['name']} {n}", "count": 1}
        for row in SPECIALS
        for n in range(row["count"])
    ]
    seen, kept = set(), 0
    for game in positions("feed-my-dragon", 4, seed, deck=rows, rules={"sandwiches": "everyone"}):
        view, real = game.view(0), piled(game)
        seen |= {*view.marketplace, *(card for _, card in view.shown)}
        made = [piled(view.sample(n)) for n in range(12)]
        for card, *dealt in zip(real, *made, strict=True):
            certain = card in seen or len(seen) == len(rows) - 1
            assert (set(dealt) == {card}) == certain
            kept += card in seen
    assert kept


@pytest.mark.parametrize("players", [2, 3])
def test_after_a_reshuffle_a_sample_deals_from_the_discards_only_those_that_were_drawn(players):
    deck = [row for row in find_game("dragonwood").built_in_deck.rows() if row["kind"] != "event"]
    rules, checked = {"deck_passes": 3, "spent_cards": "discard", "remove_cards": 0}, 0
    for game in positions("dragonwood", players, 1, deck=deck, rules=rules):
        if shuffles := game.record()["chance"]["shuffles"]:
            assert ages(game.view(0).sample(checked), shuffles) == ages(game, shuffles)
        checked += len(shuffles) > 1
    assert checked


def test_after_a_reshuffle_each_deal_that_is_still_possible_is_as_likely():
    old = ["b1", "b2", "b3"]
    new = ["g1", "g2", "g3"]
    rest = sorted({f"{c}{n}" for c in "bgopr" for n in range(1, 13)} - {*old, *new})
    setup = {"hands": [old[:1], old[1:], []], "adventurer_deck": [], "discards": new}
    setup |= {"landscape": ["angry-ogre"], "dragonwood_deck": []}
    view = typed("dragonwood", setup, [[0, "reload"]], chance={"shuffles": [new]}).view(2)
    view = replace(view, spent=tuple(rest), discards=("ladybug",) * 4)  # Where the others are.
    made = (view.sample(seed).position() for seed in range(600))
    counts = Counter((*each["hands"][0], *each["adventurer_deck"]) for each in made)
    assert_alike(counts, {(card, *order): 1 for card in old for order in permutations(new)})


def test_a_position_with_more_cards_than_the_deck_has_samples_too():
    wood = {"hands": [["r1"], ["r2"]], "landscape": ["wild-boar"] * 3}
    wood |= {"adventurer_deck": ["ladybug"] * 70, "dragonwood_deck": ["fire-ants"] * 50}
    for game in typed("dragonwood", wood), typed("feed-my-dragon", {"piles": [["pig"] * 40] * 2}):
        assert game.view(0).sample(1).view(0) == game.view(0)


def test_a_sample_has_no_record():
    with pytest.raises(dt.InvalidRecord, match="sampled game"):
        dt.new_game("dragonwood", seed=1).view(0).sample().copy().record()


def test_a_copy_with_a_seed_has_the_same_cards_and_other_dice():
    def dice(game):
        record = dt.play_out(game, [dt.new_bot("dragonwood", "baseline")] * 2).record()
        assert dt.replay(record).position() == game.position()
        return record["chance"]["dice"]

    game = dt.new_game("dragonwood", seed=1)
    assert game.copy(seed=0).position() == game.position()
    assert dice(game.copy(seed=0)) == dice(game.copy(seed=0)) != dice(game.copy(seed=6))
    assert dice(game.copy(seed=0)) != dice(game.copy()) == dice(game)


@pytest.mark.parametrize("seed", ["5", 1.5, True])
def test_a_bad_seed_is_refused(seed):
    game = dt.new_game("dragonwood", seed=1)
    for call in game.copy, game.view(0).sample:
        with pytest.raises(dt.InvalidSetting, match="a seed is a whole number"):
            call(seed=seed)
