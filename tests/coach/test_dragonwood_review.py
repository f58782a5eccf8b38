"""The review of Dragonwood: chances, luck, and what may be called a mistake."""

from random import Random

import pytest

import dragontable as dt
from dragontable._core.text import percent
from dragontable._games.dragonwood.bots import search
from dragontable._games.dragonwood.coach import advice, evaluation, hints, history
from dragontable._games.dragonwood.coach.skill import Skills, allow_for
from dragontable._games.dragonwood.kernel.lookahead import Lookahead
from dragontable._games.dragonwood.moves import RELOAD, parse
from dragontable._games.reviews import review
from tests.coach.tables import TOO_MAGICAL, among_charms, figures, moments, played, typed

# Ann is behind, and the game ends with her turn: only the spell, at 13 in 36, can win it.
LAST_GAMBLE = {"creatures": [[], ["wild-boar"]], "passes": 2, "dragonwood_deck": []}
SPELL = "spell blue-dragon r1 r2 r3"


def gamble(move, dice=()):
    return review(typed("r1 r2 r3", "blue-dragon", [(0, move)], dice, **LAST_GAMBLE))


@pytest.fixture(scope="module")
def game():
    return played("dragonwood", ["easy", "normal"], seed=3)


@pytest.fixture(scope="module")
def found(game):
    return review(game.record())


def test_the_graph_has_everybodys_chance_after_every_move(game, found):
    graph = found["graph"]
    assert graph["moves"] == list(range(len(game.record()["moves"]) + 1))
    points = list(zip(*graph["series"], strict=True))
    assert all(sum(point) == pytest.approx(1, abs=0.001) for point in points)
    assert 0.25 < points[0][0] < 0.75 and points[-1][game.winners[0]] == 1


def test_a_bots_moves_show_its_skill(game):
    skills, record = Skills(2), game.record()
    for number, (seat, move) in enumerate(record["moves"]):
        again = dt.replay({**record, "moves": record["moves"][:number]})
        skills.note(again.view(seat), parse(move))
    easy, normal = skills.by_seat()
    assert easy < normal == 0


def test_the_graph_is_less_hopeful_for_whoever_has_played_worse(game, found, monkeypatch):
    monkeypatch.setattr(Skills, "note", lambda *_: None)
    leant, plain = (each["graph"]["series"][0] for each in (found, review(game.record())))
    assert leant[0] == pytest.approx(plain[0], abs=0.03) and sum(leant) < 0.9 * sum(plain)


def test_skill_changes_no_chance_once_nothing_is_left_to_draw():
    last_turn = dt.replay(typed("r1 r2 r3", "blue-dragon", **LAST_GAMBLE)).view(None)
    first_turn = dt.new_game("dragonwood", 2, seed=1).view(None)
    assert allow_for([0.01, 0], [0.25, 0.75], last_turn) == [0.25, 0.75]
    assert allow_for([0.01, 0], [0.25, 0.75], first_turn)[0] > 0.5


def test_turning_points_are_the_graphs_big_steps(found):
    series = found["graph"]["series"][0]
    assert moments(found, "turning-points")
    for moment in moments(found, "turning-points"):
        step = abs(series[moment["move"]] - series[moment["move"] - 1])
        assert moment["size"] == pytest.approx(step, abs=0.001) and step >= 0.079


def test_a_small_slip_is_no_turning_point_though_it_lowers_the_coachs_opinion():
    record = played("dragonwood", ["baseline", "easy", "normal"], seed=14).record()
    found = review({**record, "moves": record["moves"][:2]})
    _, before, after = found["graph"]["series"][0]
    assert record["moves"][1] == [0, "discard r4"] and before - after > 0.08
    assert 2 not in [moment["move"] for moment in moments(found, "turning-points")]


def test_the_easy_bot_gives_away_more_and_each_better_move_was_legal(game, found):
    easy, normal = figures(found)["choices"]
    assert easy < normal <= 0
    record = game.record()
    for moment in moments(found, "mistakes"):
        before = dt.replay({**record, "moves": record["moves"][: moment["move"] - 1]})
        assert [moment["seat"], moment["better"]] != record["moves"][moment["move"] - 1]
        assert before.play(moment["seat"], moment["better"]) and moment["reason"]


@pytest.mark.parametrize(("dice", "surprise"), [((3, 3), 23 / 36), ((1, 2), -13 / 36)])
def test_the_right_gamble_is_luck_and_no_mistake_however_it_falls(dice, surprise):
    found = gamble(SPELL, dice)
    assert figures(found)["luck"] == pytest.approx([surprise, 0], abs=0.001)
    assert figures(found)["luck_points"] == pytest.approx([6 * surprise, 0], abs=0.001)
    assert figures(found)["mistakes"] == [0, 0]
    assert moments(found, "luck")[0]["size"] == pytest.approx(surprise, abs=0.001)


def test_passing_up_the_only_chance_costs_that_chance():
    found = gamble("reload")
    (mistake,) = moments(found, "mistakes")
    assert (mistake["move"], mistake["seat"], mistake["better"]) == (1, 0, SPELL)
    assert mistake["size"] == pytest.approx(13 / 36, abs=0.03)
    assert figures(found)["luck"] == [0, 0]


def test_expected_captures_count_a_reroll_only_once_it_is_held(game):
    moves = [(0, "stomp lucky-mushroom r1 b1"), (1, "reload"), (0, "stomp hungry-bear r2 b2")]
    record = typed("r1 b1 r2 b2", "lucky-mushroom hungry-bear", moves, (4, 4, 4, 4))
    assert figures(review(record))["expected"][0] == pytest.approx((23 + 22) / 36, abs=0.001)


def test_a_decision_is_judged_without_what_its_player_could_not_see():
    def judged(other, deck):
        options = {"other": other, "adventurer_deck": deck.split(), "passes": 1}
        record = typed("r7 b7 g7 o7", "angry-ogre crazy-bats", [(0, "reload")], **options)
        record["setup"]["dragonwood_deck"] = ["gooey-glob"]
        return moments(review(record), "mistakes")

    assert judged("r9 b9 g9 o9", "p7 p1") == judged("r1 b3 g5 o11", "p1 p7") != []


def test_a_move_that_only_noise_put_second_is_no_mistake(monkeypatch):
    # These two do exactly the same, but the first look is made to swear that one is far better.
    one, other = parse("stomp crazy-bats r1"), parse("scream crazy-bats r1")
    verdict = [search.Candidate(other, 0.9, 0, 24), search.Candidate(one, 0.1, 0.01, 24)]
    monkeypatch.setattr(search, "weigh", lambda *_, **__: verdict)
    assert moments(review(typed("r1", "crazy-bats", [(0, str(one))], [4])), "mistakes") == []


@pytest.mark.parametrize(
    ("cost", "error", "count"), [(0.1, 0.04, 0), (0.015, 0, 0), (0.1, 0.03, 1)]
)
def test_a_mistake_is_both_large_and_well_beyond_its_noise(monkeypatch, cost, error, count):
    monkeypatch.setattr(
        evaluation, "compare", lambda s, m, *_: evaluation.Mistake(s, m, cost, error)
    )
    assert figures(gamble("reload"))["mistakes"] == [count, 0]


@pytest.mark.parametrize("quick", [True, False])
def test_the_best_hint_is_no_mistake_whatever_a_second_search_makes_of_it(monkeypatch, quick):
    monkeypatch.setattr(advice, "ROLLOUTS", 200)
    monkeypatch.setattr(evaluation, "GRAPH", evaluation.Budget(1, 1000))
    monkeypatch.setattr(
        evaluation, "_suspect", lambda step, _: evaluation.Mistake(step, step.move, 0.5, 0)
    )
    monkeypatch.setattr(
        evaluation, "compare", lambda step, *_: evaluation.Mistake(step, step.move, 0.5, 0)
    )
    game, careless = (
        dt.new_game("dragonwood", 2, seed=2),
        dt.new_bot("dragonwood", "random", seed=1),
    )
    for _ in range(60):
        view = game.view(seat := game.to_move[0])
        game.play(seat, careless.choose(view) if seat else hints(view, quick=quick)[0].move)
    obedient, other = figures(review(game.record()))["mistakes"]
    assert obedient == 0 < other


def test_only_a_finished_game_is_called_sure():
    ahead = {"creatures": [["orange-dragon", "angry-ogre"], []], "passes": 1, "dragonwood_deck": []}
    moves = [(0, "reload"), (1, "reload")]
    found = review(typed("r1", "crazy-bats", moves, adventurer_deck=["p1", "p2"], **ahead))
    assert [*map(percent, found["graph"]["series"][0])] == [">99%", ">99%", "100%"]


def test_a_very_long_game_gets_bounded_work_and_says_so(monkeypatch):
    game, rng = dt.new_game("dragonwood", 2, seed=1, rules={"deck_passes": 12}), Random(1)
    while not game.over:
        view = game.view(game.to_move[0])
        game.play(view.seat, RELOAD if view.phase == "turn" else rng.choice(view.legal_moves()))
    asked = []
    try_moves = Lookahead.try_moves

    def counting(self, moves, seed, first, deals, horizon):
        asked.append(len(moves) * deals * (horizon > 0))
        return try_moves(self, moves, seed, first, deals, 0)

    monkeypatch.setattr(Lookahead, "try_moves", counting)
    monkeypatch.setattr(search, "chances", lambda _view, _seed, n: asked.append(n) or (0.5, 0.5))
    found = review(game.record())
    hinted = sum(figures(found)["mistakes"]) * advice.ROLLOUTS
    assert found["moves"] > 2 * history.MOST_SAMPLED and sum(asked) < 80_000 + hinted
    assert found["graph"]["moves"][-1] == found["moves"]
    assert "250 of its moves" in found["notes"][1]


def test_a_deck_with_very_many_one_use_cards_gets_its_chances(monkeypatch):
    monkeypatch.setattr(evaluation, "GRAPH", evaluation.Budget(5, 1000))
    game = played("dragonwood", ["normal", "normal"], seed=1, deck=TOO_MAGICAL)
    found = review(game.record())
    assert found["graph"]["unit"] == "chance" and moments(found, "turning-points")


@pytest.mark.parametrize(("strong", "spent", "mistakes"), [(19, 19, 0), (7, 8, 1)])
def test_an_attack_is_judged_only_if_the_search_knows_its_one_use_cards(strong, spent, mistakes):
    moves = [(0, f"strike giant r1 +charm-{spent:02}")]
    found = review(among_charms(strong, "giant imp", moves, [1]))
    assert figures(found)["mistakes"] == [mistakes, 0]


def test_a_position_that_the_kernel_cannot_hold_still_has_points_and_luck():
    bunnies = [["friendly-bunny"] * 2, []]
    moves = [(0, "stomp fire-ants r1 b1")]
    found = review(typed("r1 b1", "fire-ants wild-boar", moves, (2, 2), enchantments=bunnies))
    assert found["graph"]["unit"] == "points"
    assert found["notes"][0] == (
        "The coach cannot work out chances of winning here, "
        "since the position has more cards than the deck."
    )
    assert [series[-1] for series in found["graph"]["series"]] == [2, 0]
    assert figures(found)["luck_points"][0] > 0


def test_a_review_repeats_and_its_progress_only_rises(game):
    record, shares = {**game.record(), "moves": game.record()["moves"][:12]}, []
    assert review(record, shares.append) == review(record)
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1) and len(shares) > 12
