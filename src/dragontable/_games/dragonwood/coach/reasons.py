"""Why a move is good, in one or two sentences: what it does, then what sets it apart.

Each `Iterator[str]` here yields the things that are true of a move, the weightiest first.
"""

from collections.abc import Iterator
from itertools import chain, islice
from typing import TypeAlias

from dragontable._core.text import counted, listing

from ..adventurers import HAND_LIMIT, spoken
from ..attempts import largest_set
from ..cards import METHODS, Card
from ..moves import Attack, Discard, Move, Pass, Spell
from ..scoring import MOST_CREATURES
from ..view import View, means_of
from . import facts, words

Attempt: TypeAlias = Attack | Spell

MUCH_SAFER = 0.15
RISKY = 0.65


def reason(
    view: View, move: Move, rival: Move | None, *, second: bool = False, show_scores: bool = True
) -> str:
    """Why `move` beats `rival`, or with `second`, what it offers and where it falls short."""
    other = rival if isinstance(rival, Attack | Spell) else None
    escape = () if second else _escape(view, move, rival, show_scores)
    match move:
        case Attack() | Spell():
            points = chain(
                [_offer(view, move)],
                _endgame(view, view.cards[move.target], show_scores),
                escape,
                _drawbacks(view, move, other) if second else (),
                _merits(view, move, other, show_scores),
            )
        case Discard() | Pass():
            points = chain(_giving_up(view, move, rival if second else None))
        case _:
            points = chain(escape, _reloading(view, other, second, show_scores))
    return " ".join(islice(points, 2))


def _offer(view: View, move: Attempt) -> str:
    target, roll = view.cards[move.target], means_of(view).roll(move)
    dice = counted(roll.dice, "die", "dice")
    means = "With the Dragon Spell" if isinstance(move, Spell) else f"With {dice}"
    often = words.how_often(roll.chance)
    if target.kind == "enchantment":
        return f"{means} you win {words.name(target)} {often}, and it {words.power(target)}."
    return f"{means} you catch {words.name(target)} {often}, for {counted(target.points, 'point')}."


def _endgame(view: View, target: Card, show_scores: bool) -> Iterator[str]:
    if facts.capture_ends_game(view, target):
        yield _ending("That would end the game", facts.lead(view, target), show_scores)
    elif view.turns_left is not None:
        in_front = show_scores and facts.lead(view) <= 0 < facts.lead(view, target)
        yield f"It is your last turn{', and that would put you in front' * in_front}."


def _escape(view: View, move: Move, rival: Move | None, show_scores: bool) -> Iterator[str]:
    """The rival would end the game too soon, and this move does not."""
    if rival is None or facts.ends_game(view, move) or not facts.ends_game(view, rival):
        return
    prize = view.cards[rival.target] if isinstance(rival, Attack | Spell) else None
    # Without the scores it is said either way, or saying it would give them away.
    if (lead := facts.lead(view, prize)) <= 0 or not show_scores:
        doing = f"Catching {words.name(prize)}" if prize else "Reloading"
        yield _ending(f"{doing} would end the game", lead, show_scores)


def _ending(ends: str, lead: int, show_scores: bool) -> str:
    if not show_scores:
        return f"{ends}."
    if lead == 0:
        return f"{ends} with the top scores level."
    by = counted(abs(lead), "point")
    return f"{ends}, and you would {'win' if lead > 0 else 'lose'} by {by}."


def _drawbacks(view: View, move: Attempt, best: Attempt | None) -> Iterator[str]:
    target, chance = view.cards[move.target], view.chance(move)
    if isinstance(move, Spell):
        yield "But the spell uses up its 3 cards even if it misses."
    if boosts := _boosts(move) - _boosts(best):
        yield f"But it uses up your {words.names(view, sorted(boosts))}."
    if chance < RISKY or (best and chance < view.chance(best) - MUCH_SAFER):
        yield "But if you miss, you lose a card."
    if best and (prize := view.cards[best.target]).points > target.points > 0:
        yield f"But you would get {prize.points} for {words.name(prize)}."
    if len(move.cards) > (len(best.cards) if best else 1):
        yield f"But it uses up {counted(len(move.cards), 'card')}."
    if target.kind == "enchantment":
        yield "But it scores no points."


def _merits(view: View, move: Attempt, rival: Attempt | None, show_scores: bool) -> Iterator[str]:
    target, chance = view.cards[move.target], view.chance(move)
    if rival and view.chance(rival) <= min(chance - MUCH_SAFER, RISKY + MUCH_SAFER):
        yield _too_risky(view, rival, "the other way" if rival.target == move.target else "")
    if not rival or rival.target != move.target:
        yield from _prizes(view, target, show_scores)
    if rival:
        if saved := _boosts(rival) - _boosts(move):
            yield f"You keep your {words.names(view, sorted(saved))} for later."
        if (fewer := len(rival.cards) - len(move.cards)) > 0:
            yield f"It takes only {counted(len(move.cards), 'card')}, so you save {fewer}."
        if target.points > (prize := view.cards[rival.target]).points > 0:
            yield f"You would get only {prize.points} for {words.name(prize)}."
    if boosts := _boosts(move):
        yield f"This is a good time to use your {words.names(view, sorted(boosts))}."
    kept = [card for card in view.hand if card not in move.cards]
    if sets := _sets(kept):
        yield f"You still keep your {sets[0]}."
    yield f"You have {counted(len(kept), 'card') if kept else 'no cards'} left afterwards."


def _too_risky(view: View, rival: Attempt, how: str = "") -> str:
    miss = words.how_often(1 - view.chance(rival))
    return f"Trying {how or f'for {words.names(view, [rival.target])} now'} would miss {miss}."


def _prizes(view: View, target: Card, show_scores: bool) -> Iterator[str]:
    if (bonus := facts.bonus(view, target)) > facts.bonus(view):
        most = "have the most" if bonus == MOST_CREATURES else "tie for the most"
        yield f"Then you {most} creatures, which is worth {bonus} more at the end."
    if show_scores and facts.lead(view) <= 0 < facts.lead(view, target):
        yield "That would put you in front."


def _boosts(move: Attempt | None) -> set[str]:
    return set(move.boosts) if isinstance(move, Attack) else set()


def _reloading(view: View, rival: Attempt | None, second: bool, show_scores: bool) -> Iterator[str]:
    if view.turns_left is not None:
        yield "It is your last turn, so a new card cannot score any more."
        return
    if facts.reload_ends_deck(view):
        if not view.rules.last_round:
            yield _ending("Reloading now ends the game", facts.lead(view), show_scores)
            return
        yield "Reloading now starts the last round, so you get just one more turn."
    if not view.hand:
        yield "Your hand is empty, so draw a card."
        return
    if hope := facts.best_hope(view):
        attack = hope.attack
        yield (
            f"Draw {words.any_of(hope.cards, attack.method)}, and you can "
            f"{words.VERBS[attack.method]} {words.name(attack.target)} and win "
            f"{words.how_often(attack.chance)}."
        )
    else:
        yield "More cards make bigger sets, and bigger sets roll more dice."
    if len(view.hand) >= HAND_LIMIT:
        yield "But your hand is full, so you must give a card up."
    if rival:
        yield _instead_of(view, rival, second)
    elif not facts.best_try(view, view.hand):
        yield "Right now your cards would miss more often than not."


def _instead_of(view: View, rival: Attempt, second: bool) -> str:
    target, chance = view.cards[rival.target], view.chance(rival)
    if second:
        return f"But someone else may take {words.name(target)} first."
    if chance < RISKY:
        return _too_risky(view, rival)
    boosts = words.names(view, sorted(_boosts(rival)))
    spent = f"your {boosts}" if boosts else counted(len(rival.cards), "card")
    prize = f" for {counted(target.points, 'point')}" if target.points else ""
    return f"Taking {words.name(target)} now would use up {spent}{prize}."


def _giving_up(view: View, move: Discard | Pass, best: Move | None) -> Iterator[str]:
    card = spoken(move.card)
    kept = [held for held in view.hand if held != move.card]
    if not kept:
        yield f"{card.capitalize()} is your only card."
        return
    broken = [
        words.a_set(method, cards)
        for method in METHODS
        if len(cards := largest_set(method, view.hand)) > len(largest_set(method, kept))
    ]
    if broken:
        yield f"Giving up {card} breaks your {listing(broken)}."
    elif sets := _sets(kept):
        yield f"You do not need {card} for your {listing(sets[:2], 'or')}."
    else:
        yield f"Your biggest sets stay just as big without {card}."
    if isinstance(move, Pass) and facts.helps_neighbour(view, move.card):
        yield "But it fits the cards that your neighbour holds."
    if isinstance(best, Discard | Pass) and not broken:
        partners = facts.partners(view, move.card)
        if len(partners) > len(facts.partners(view, best.card)):
            yield f"But it goes well with your {listing([*map(spoken, partners[:3])])}."
    if attack := facts.best_try(view, kept):
        yield (
            f"You can still {words.VERBS[attack.method]} {words.name(attack.target)} and win "
            f"{words.how_often(attack.chance)}."
        )
    if broken and (sets := _sets(kept)):
        yield f"You still have your {sets[0]}."


def _sets(hand: list[str]) -> list[str]:
    """The hand's largest set for each method, the largest first."""
    sets = sorted(((m, largest_set(m, hand)) for m in METHODS), key=lambda pair: -len(pair[1]))
    return [words.a_set(method, cards) for method, cards in sets if len(cards) > 1]
