"""Where the server listens, and the address that others are given."""

import errno
import ipaddress
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from dragontable._core.errors import InvalidSetting
from dragontable._core.text import quote

BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise InvalidSetting(
                f"port {port} is already in use, perhaps by another Dragon Table; "
                "stop that, or choose another with --port"
            ) from None
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise InvalidSetting(f"cannot listen on {quote(host)}, port {port}: {cause}") from None


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def read_public_url(url: str) -> str:
    """The origin, spelled as a browser would send it.

    >>> read_public_url("HTTPS://Games.Example.org:443/")
    'https://games.example.org'
    """
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and bare:
            name = parts.hostname.encode("idna").decode()
            usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
            host = f"[{name}]" if ":" in name else name
            return f"{parts.scheme}://{host}{'' if usual else f':{parts.port}'}"
    raise InvalidSetting(
        f"--public-url must be like https://games.example.org, with no path, not {quote(url)}"
    )


def home_address() -> str | None:
    """This machine's address on the home network, read from its own interfaces."""
    import ifaddr

    found = [
        ipaddress.ip_address(address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    # Home routers hand out 192.168 and then 10; Docker and WSL take 172.
    return min(
        usable,
        key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")),
        default=None,
    )
