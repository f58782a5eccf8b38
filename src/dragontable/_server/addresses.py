"""Where the server listens, and the address that others are given."""

import errno
import ipaddress
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

from dragontable._core.errors import InvalidSetting
from dragontable._core.text import quote

BACKLOG = 2048

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vboxnet|vmnet|bridge|u?tun|tap|wg)|virtual|vmware|vpn|tailscale", re.I
)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except (OSError, TypeError, ValueError) as error:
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


def urls_of(address: str, port: int) -> tuple[str, list[str]]:
    """How this machine reaches a listener, and how the home network might, likeliest first."""
    bound = ipaddress.ip_address(address)
    if bound.is_unspecified:
        loopback = "127.0.0.1" if bound.version == 4 else "::1"
        return url_of(loopback, port), [url_of(home, port) for home in _home_addresses()]
    return url_of(address, port), [] if bound.is_loopback else [url_of(address, port)]


def _home_addresses() -> list[str]:
    """Read from the machine's own interfaces; nothing is sent to find out."""
    import ifaddr

    ranks = {
        # Home routers hand out 192.168 and then 10; Docker and WSL take 172.
        address.ip: (
            bool(_VIRTUAL.search(adapter.nice_name)),
            not address.ip.startswith("192.168."),
            not address.ip.startswith("10."),
        )
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not address.ip.startswith(("127.", "169.254.", "0."))
    }
    return sorted(ranks, key=ranks.__getitem__)
