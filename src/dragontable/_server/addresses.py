"""Where the server listens, and the address that others are given."""

import errno
import ipaddress
import re
import socket
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from dragontable._core.errors import InvalidSetting
from dragontable._core.text import quote

BACKLOG = 2048

_PATH = re.compile(r"(/(?!\.\.?(/|$))[A-Za-z0-9._~-]+)*")
_VIRTUAL = re.compile(
    # Linux and macOS name an adapter by its kind.
    r"^(docker|podman|cni|lx[cd]|br-|veth|virbr|vboxnet|vmnet|vnic|bridge|feth"
    r"|u?tun|tap|wg|ppp|ipsec|zt|ham)"
    # Windows describes it.
    r"|virtual|host-only|vmware|loopback|tunnel|vpn|wintun|\btap\b|miniport|wireguard|nordlynx"
    r"|tailscale|zerotier|hamachi|mullvad|proton|warp|anyconnect|pangp|forti|juniper|zscaler",
    re.I,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wlan|wireless|802\.11", re.I)
_WIRED = re.compile(r"^(en|eth)|ethernet|\bgbe\b", re.I)


class Address(NamedTuple):
    """One of this computer's IPv4 addresses."""

    ip: str
    network: str
    at_home: bool
    """Whether it seems to be on a private Wi-Fi or cable, and no VPN's or virtual machine's."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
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
    # Connections inherit it. Without uvloop nothing else sets it, and cards wait for Nagle.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def read_public_url(url: str) -> str:
    """The origin, spelled as a browser would send it, and then any path.

    >>> read_public_url("HTTPS://Games.Example.org:443/")
    'https://games.example.org'
    >>> read_public_url("https://example.org/Family/games/")
    'https://example.org/Family/games'
    """
    origin, path = _split(url)
    if not origin or not _PATH.fullmatch(path):
        raise InvalidSetting(
            "--public-url must be like https://games.example.org or https://example.org/games, "
            f"with only a-z, 0-9 and . _ ~ - in a path's parts, not {quote(url)}"
        )
    return origin + path


def read_node_url(url: str) -> str:
    origin, path = _split(url)
    if not origin or path:
        raise InvalidSetting(
            f"--node-url must be like http://10.0.0.5:8642, with no path, not {quote(url)}"
        )
    return origin


def _split(url: str) -> tuple[str | None, str]:
    """Its origin, if it is a plain web address, and its path."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        plain = not (parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and plain:
            name = parts.hostname.encode("idna").decode()
            usual = parts.port in (None, 443 if parts.scheme == "https" else 80)
            host = f"[{name}]" if ":" in name else name
            origin = f"{parts.scheme}://{host}{'' if usual else f':{parts.port}'}"
            return origin, parts.path.removesuffix("/")
    return None, ""


def read_metrics_address(address: str) -> tuple[str, int]:
    """Only this computer may read them, unless a host is given.

    >>> read_metrics_address("9642"), read_metrics_address("[::]:9642")
    (('127.0.0.1', 9642), ('::', 9642))
    """
    found = re.fullmatch(r"(?:\[(.+)\]:|([^:]+):)?([0-9]{1,5})", address.strip())
    if not found or not 0 < int(found[3]) < 2**16:
        raise InvalidSetting(f"--metrics must be like 9642 or 0.0.0.0:9642, not {quote(address)}")
    return found[1] or found[2] or "127.0.0.1", int(found[3])


def owner_link(url: str, key: str) -> str:
    return f"{url}/#owner={key}"  # After the #, so that it reaches no proxy's log.


def own_url(host: str, port: int) -> str:
    """How this computer reaches a listener of its own."""
    return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def own_names() -> set[str]:
    """What the home network may call this computer."""
    name = socket.gethostname().lower()
    return {name, f"{name.removesuffix('.local')}.local"}


def own_addresses() -> list[Address]:
    """Those that a phone is likeliest to reach come first. Nothing is sent to find out."""
    import ifaddr

    try:
        adapters = ifaddr.get_adapters()
    except OSError:  # Windows may fail in place of listing none.
        return []
    ranks = {}
    for adapter in adapters:
        for each in adapter.ips:
            if not isinstance(each.ip, str) or each.ip.startswith(("127.", "169.254.", "0.")):
                continue
            prefix = min(each.network_prefix, 32)  # Windows gives 255 when it does not know.
            network = ipaddress.ip_network((each.ip, prefix), strict=False)
            names = adapter.nice_name, each.nice_name
            # Whatever a tunnel is called, its network seldom has room for anybody else.
            virtual = network.num_addresses <= 4 or any(map(_VIRTUAL.search, names))
            ranks[Address(each.ip, str(network), not (virtual or network.is_global))] = (
                virtual,
                network.is_global,
                not any(map(_WIRELESS.search, names)),
                not any(map(_WIRED.search, names)),
                # Home routers hand out 192.168 and then 10; Docker and WSL take 172.
                not each.ip.startswith("192.168."),
                not each.ip.startswith("10."),
            )
    return sorted(ranks, key=ranks.__getitem__)
