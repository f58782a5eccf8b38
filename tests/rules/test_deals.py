"""The deals of F2, D3 and D4."""

from collections import Counter

import pytest

import dragontable as dt
from dragontable._games.dragonwood.adventurers import COUNTS

DRAGONS = {"blue-dragon", "orange-dragon"}
EVENTS = {"sunny-day", "thunder-storm", "wind-storm", "quicksand"}


def deals(game, players=2, count=60, **settings):
    return [dt.new_game(game, players, seed=s, **settings).record()["setup"] for s in range(count)]


def counts(game):
    return Counter({card.id: card.count for card in dt.new_game(game).view(None).cards.values()})


def kinds(game):
    cards = dt.new_game(game).view(None).cards
    return Counter(cards[card].kind for card in counts(game).elements())


def test_the_built_in_decks_have_the_cards_of_f1_and_d2():
    assert kinds("dragonwood") == {"creature": 27, "dragon": 2, "enchantment": 9, "event": 4}
    assert kinds("feed-my-dragon") == (
        {"food": 34, "wheat": 4, "dragon": 12, "double-headed": 4, "jester": 1, "outlaw": 1}
    )


@pytest.mark.parametrize("players", range(2, 9))
def test_piles_are_equal_and_the_odd_cards_start_the_marketplace(players):
    for setup in deals("feed-my-dragon", players, count=3):
        assert [len(pile) for pile in setup["piles"]] == [56 // players] * players
        dealt = Counter(card for pile in [*setup["piles"], setup["leftovers"]] for card in pile)
        assert dealt == counts("feed-my-dragon")


def test_the_jester_may_be_dealt_anywhere():
    places = Counter(
        next(n for n, pile in enumerate([*setup["piles"], setup["leftovers"]]) if "jester" in pile)
        for setup in deals("feed-my-dragon", 3, count=300)
    )
    assert all(70 < places[seat] < 125 for seat in range(3)) and 2 < places[3] < 25


def test_everybody_needs_a_card():
    deck = [{"name": "Pig", "kind": "food", "count": 3}]
    with pytest.raises(dt.InvalidDeck, match="3 cards, too few for 4 players"):
        dt.new_game("feed-my-dragon", 4, deck=deck)


@pytest.mark.parametrize(("players", "removed"), [(2, 12), (3, 10), (4, 8)])
def test_fewer_cards_are_removed_for_more_players_and_never_a_dragon(players, removed):
    whole = counts("dragonwood")
    for setup in deals("dragonwood", players):
        wood = Counter(setup["landscape"] + setup["dragonwood_deck"])
        assert wood.total() == 42 - removed
        assert wood <= whole and set(wood) >= DRAGONS


@pytest.mark.parametrize("removed", [0, 11, 12, 29, 30, 31])
def test_the_dragons_lie_anywhere_in_the_bottom_half_and_the_landscape_opens_plainly(removed):
    depths = set()
    for setup in deals("dragonwood", count=150, rules={"remove_cards": removed}):
        assert len(setup["landscape"]) == 5
        assert not set(setup["landscape"]) & (DRAGONS | EVENTS)
        depths |= {setup["dragonwood_deck"].index(dragon) for dragon in DRAGONS}
    top_half = (40 - removed) // 2
    assert depths == set(range(max(0, top_half - 5), 42 - removed - 5))


def test_events_that_come_up_are_shuffled_back_rather_than_lost():
    for setup in deals("dragonwood", rules={"remove_cards": 0}):
        assert set(setup["dragonwood_deck"]) >= EVENTS


def test_a_hand_has_five_cards_and_one_more_for_each_ladybug():
    setups = deals("dragonwood", 4)
    for setup in setups:
        held = [card for hand in setup["hands"] for card in hand]
        assert min(map(len, setup["hands"])) >= 5 and "ladybug" not in held
        assert setup["discards"] == ["ladybug"] * (len(held) - 20)
        assert Counter(held + setup["discards"] + setup["adventurer_deck"]) == COUNTS
    assert any(setup["discards"] for setup in setups)


def test_five_creatures_or_enchantments_must_be_sure_to_remain():
    with pytest.raises(dt.InvalidSetting, match="from 0 to 31, not 32"):
        dt.new_game("dragonwood", rules={"remove_cards": 32})
    numbers = dict.fromkeys(["points", "strike", "stomp", "scream"], 1)
    deck = [{"name": "Imp", "kind": "creature", "count": 6, **numbers}]
    with pytest.raises(dt.InvalidSetting, match="can spare at most 1"):
        dt.new_game("dragonwood", deck=deck, rules={"remove_cards": 2})
