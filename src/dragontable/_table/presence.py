"""Who is connected, who is away, and so who is the host."""

from dataclasses import dataclass

from dragontable._core.phrases import phrase

from .refusal import Refused
from .table_state import TableState

PATIENCE_MS = 30_000
"""How long a table waits for somebody before their role or their seat may pass on."""
HEARING_MS = 300
"""How long after its start a device may report a shout."""


@dataclass(eq=False, slots=True)
class Client:
    """One connection. A member, known by the hash of a secret key, may have several."""

    member: str
    visible: bool = True
    lag_ms: float = 0
    """The round trip that the server has measured."""
    listening: bool = False
    """Whether it was listening for shouts at its last press."""
    server_owner: bool = False
    """Whether it has proved that it belongs to whoever started the server."""
    cheered_at: float | None = None

    @property
    def press_lag_ms(self) -> float:
        """How much later than its reaction a press may arrive."""
        return self.lag_ms + HEARING_MS * self.listening


class Presence:
    def __init__(self, table: TableState) -> None:
        self.clients: list[Client] = []
        self.host = table.founder
        self._table = table
        self._away_since: dict[str, float] = {}
        self._founder_gone = False

    def update(self, now: float) -> bool:
        """Note who has come or gone. True if that changed anything."""
        before = self.host, set(self._away_since)
        here = {client.member for client in self.clients if client.visible}
        owners = [seat.owner for seat in self._table.seats if seat.owner]
        founder = self._table.founder
        self._away_since = {
            member: self._away_since.get(member, now)
            for member in (founder, *owners)
            if member not in here
        }
        # The role goes only to a seated player, never to a stranger who has the link.
        self._founder_gone = gone = (self.away_ms(founder, now) or 0) >= PATIENCE_MS
        people = (seat.owner for seat in self._table.seats if seat.owner and not seat.guest_bot)
        self.host = next((person for person in people if gone and person in here), founder)
        return before != (self.host, set(self._away_since))

    def skip(self, ms: float) -> None:
        """Time in which nobody could have come back is no absence."""
        self._away_since = {member: since + ms for member, since in self._away_since.items()}

    def manages(self, client: Client) -> bool:
        """Whether they may decide who is at the table."""
        return client.member == self.host or client.server_owner

    def require_welcome(self, client: Client) -> None:
        """Anybody may watch. To sit, ask for a seat or cheer, they must not be shut out."""
        if self._table.has_removed(client.member):
            raise Refused("removed", phrase("refusal.removed"))
        if self.locks_out(client):
            raise Refused("locked", phrase("refusal.locked"))

    def locks_out(self, client: Client) -> bool:
        known = client.server_owner or self._table.knows(client.member)
        return self._table.locked and not known and client.member not in self._table.admitted

    def all_here(self) -> bool:
        return not self._away_since

    def connected(self, member: str) -> bool:
        return any(client.member == member for client in self.clients)

    def away_since(self, member: str | None) -> float | None:
        return self._away_since.get(member) if member else None

    def away_ms(self, member: str | None, now: float) -> int | None:
        since = self.away_since(member)
        return None if since is None else max(0, round(now - since))

    def deadline(self) -> float | None:
        """When the host's role may next pass on."""
        since = self._away_since.get(self._table.founder)
        return None if since is None or self._founder_gone else since + PATIENCE_MS

    def lag_ms(self, seat: int) -> float:
        owner = self._table.seats[seat].owner
        return max((c.press_lag_ms for c in self.clients if c.member == owner), default=0)

    def spectators(self) -> int:
        return len(
            {client.member for client in self.clients} - {s.owner for s in self._table.seats}
        )
