"""After a lopsided game of races: the allowance that would even the next, from its reactions."""

from collections.abc import Iterator, Sequence
from math import log
from statistics import NormalDist, fmean, median

from dragontable._core.race import HEAD_START_MS, PACES, SIGMA, Allowance

from .messages import AllowanceOffer, Result
from .table_state import TableState

FEWEST_LATE = 2
"""One late call may be a slip."""
LOPSIDED, EVEN = 0.2, 0.12
"""By how much a seat's share of lost races exceeds the winner's."""


def allowance_offers(table: TableState, result: Result) -> Iterator[AllowanceOffer]:
    """For each person who was outpaced, the least allowance that would even their races."""
    pace, reactions = PACES[table.settings.pace], table.notes.reactions
    if not pace.races or not result.winners or not reactions:
        return
    medians = [median(reactions.get(seat) or [0]) for seat in range(len(table.seats))]
    given = [seat.allowance for seat in table.seats]

    def gap(seat: int, allowance: Allowance) -> float:
        allowances = [*given[:seat], allowance, *given[seat + 1 :]]
        lost = [_share_lost(n, medians, allowances, pace.reach_ms) for n in range(len(given))]
        return lost[seat] - max(lost[winner] for winner in result.winners)

    for number, seat in enumerate(table.seats):
        in_time = pace.reach_ms + HEAD_START_MS[seat.allowance]
        late = sum(ms > in_time for ms in reactions.get(number, ()))
        person = seat.owner and not seat.guest_bot
        if person and late >= FEWEST_LATE and gap(number, seat.allowance) > LOPSIDED:
            yield AllowanceOffer(number, next(a for a in HEAD_START_MS if gap(number, a) <= EVEN))


def _share_lost(
    seat: int, medians: Sequence[float], allowances: Sequence[Allowance], reach_ms: int
) -> float:
    """Of the seat's calls, to a rival who presses in their own usual time."""
    if allowances[seat] == "helping-hand" or not medians[seat]:
        return 0
    ahead = [HEAD_START_MS[allowance] for allowance in allowances]
    rivals = (max(reach_ms, ms - ahead[n]) for n, ms in enumerate(medians) if n != seat)
    spread = NormalDist(log(medians[seat]), SIGMA)
    return fmean(1 - spread.cdf(log(lands + ahead[seat])) for lands in rivals)
