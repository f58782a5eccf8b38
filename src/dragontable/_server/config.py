"""What a server needs to know, beside how its tables are run."""

from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from dragontable._host.config import Config


@dataclass(frozen=True, kw_only=True)
class ServerConfig(Config):
    data: Path
    database: str | None = field(default=None, repr=False)
    """PostgreSQL's address. With it, nothing is kept in `data`."""
    node_url: str | None = None
    """Where other nodes reach this one, if not at its own address and port."""
    public_url: str | None = None
    wifi_switch: bool = True
    """Whether the lobby decides if phones may join. Else a flag has decided."""
    host_names: frozenset[str] = frozenset()
    """Names by which the server may be addressed, besides those that `Sharing` knows."""
    metrics: tuple[str, int] | None = None
    """The host and port on which to serve them."""
    expire_days: int | None = None

    @property
    def base_path(self) -> str:
        """Such as /games, or empty."""
        return urlsplit(self.public_url or "").path
