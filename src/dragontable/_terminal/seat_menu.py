"""Whose a seat is: asking for one, answering, moving to another device, and removals."""

from collections.abc import Iterator
from functools import partial

from dragontable._core.phrases import english, say

from .session import Session
from .table_client import MenuItem


def _word(word: str) -> str:
    """As a page in this language names its picture. A newer server may have more words."""
    return say(key) if (key := f"seats.picture.{word}") in english() else word


def seat_alert(session: Session) -> str | None:
    """What needs attention, until it is settled."""
    table = session.table
    for request in table.requests:
        name, word = session.names[request.seat], _word(request.word)
        if not request.mine:
            return say("terminal.seats.asked-for", name=name)
        if not request.heard:
            return say("terminal.seats.not-heard", name=name, word=word)
        return say("terminal.seats.asked", name=name, word=word)
    if table.removed:
        return say("terminal.seats.removed")
    if table.may_take_back and not session.seated:
        return say("terminal.seats.lost")
    return None


def request_items(session: Session) -> Iterator[MenuItem]:
    table, send = session.table, session.send
    for request in table.requests:
        name, word = session.names[request.seat], _word(request.word)
        answer = partial(send, "give-seat", request=request.request)
        if not request.mine:
            yield say("terminal.seats.give", name=name, word=word), partial(answer, give=True)
            yield say("terminal.seats.decline", word=word), partial(answer, give=False)
    if table.may_take_back:
        yield say("terminal.seats.take-back"), partial(send, "take-back")


def seat_items(session: Session) -> Iterator[MenuItem]:
    table, send = session.table, session.send
    for number, seat in enumerate(table.seats):
        vacant = seat.kind == "bot" and seat.device is not None
        if not session.seated and not seat.guest_bot and (seat.away_ms is not None or vacant):
            yield say("terminal.seats.ask", name=seat.name), partial(send, "ask-seat", seat=number)
        if (
            table.host
            and (seat.kind == "person" or seat.guest_bot)
            and not (seat.mine or seat.made_table)
        ):
            question = say("terminal.seats.remove-title", name=seat.name)
            no, yes = say("common.no"), say("terminal.seats.remove-yes")
            remove = partial(session.confirm, question, no, yes, "remove-player", seat=number)
            yield say("terminal.seats.remove", name=seat.name), remove
    for each in table.removed_players:
        readmit = partial(send, "readmit", removal=each.removal)
        yield say("terminal.seats.readmit", name=each.name), readmit
    if table.host:
        label = say("terminal.seats.unlock") if table.locked else say("terminal.seats.lock")
        yield label, partial(send, "lock", locked=not table.locked)
    if session.seated:
        transfer = partial(send, "offer-transfer", partial(_show_link, session))
        yield say("terminal.seats.transfer"), transfer


def _show_link(session: Session, token: object) -> None:
    link = f"{session.link}#transfer={token}"
    session.open_text(say("terminal.seats.transfer"), say("terminal.seats.transfer-line"), link)
