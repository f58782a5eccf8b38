"""The `table` message: what one connection sees of the seats, the rules and the requests."""

from collections.abc import Iterable, Iterator
from functools import partial

from .allowance_offers import allowance_offers
from .house_rules import HouseRules
from .match_controller import MatchController
from .messages import KeptWins, RemovedPlayer, SeatInfo, TableInfo
from .presence import PATIENCE_MS, Client, Presence
from .seat_requests import SeatRequests
from .table_state import TableState


def table_infos(
    clients: Iterable[Client],
    table: TableState,
    presence: Presence,
    house_rules: HouseRules,
    controller: MatchController | None,
    requests: SeatRequests,
    now: float,
) -> Iterator[tuple[Client, TableInfo]]:
    """What all connections share is built once."""
    shared = partial(
        TableInfo,
        code=table.code,
        game=table.game,
        stage=table.stage,
        round=table.round,
        lesson=table.lesson,
        spectators=presence.spectators(),
        rules=controller.match.state.rules if controller else house_rules.rules(),
        chosen_rules=dict(table.rules),
        settings=table.settings,
        cards=list(controller.match.state.deck if controller else house_rules.deck),
        own_deck=table.deck is not None,
        deck=None if controller else house_rules.deck_info(),
        pictures=table.pictures,
        hold=controller.hold(now) if controller else None,
        patience_ms=PATIENCE_MS,
        locked=table.locked,
        kept_wins=[KeptWins(seat.name, seat.wins) for seat in table.vacated if seat.wins],
    )
    result = controller.match.result if controller else None
    offers = list(allowance_offers(table, result)) if result else []
    for client in clients:
        member, removed = client.member, table.removed if presence.manages(client) else []
        info = shared(
            host=member == presence.host,
            seats=[_seat_info(table, presence, n, member, now) for n in range(len(table.seats))],
            requests=requests.seen_by(client),
            made_table=member == table.founder,
            server_owner=client.server_owner,
            locked_out=presence.locks_out(client),
            removed=table.has_removed(member),
            removed_players=[RemovedPlayer(each.number, each.name) for each in removed],
            may_take_back=table.may_take_back(member),
            offers=offers if member == presence.host else [],
        )
        yield client, info


def _seat_info(
    table: TableState, presence: Presence, number: int, member: str, now: float
) -> SeatInfo:
    seat = table.seats[number]
    guest = seat.guest_bot and bool(seat.owner)
    return SeatInfo(
        name=seat.name,
        kind="open" if seat.open else "person" if seat.owner and not guest else "bot",
        bot=seat.level,
        mine=seat.owner == member,
        host=seat.owner == presence.host,
        away_ms=presence.away_ms(seat.owner, now),
        allowance=seat.allowance,
        wins=seat.wins,
        made_table=seat.owner == table.founder,
        device=next((n for n, s in enumerate(table.seats) if s.person == seat.person), None)
        if seat.person
        else None,
        changed_hands=bool(seat.owner and seat.former),
        was_mine=bool(seat.owner) and member in seat.former,
        guest_bot=guest,
    )
