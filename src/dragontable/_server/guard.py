"""Only requests meant for this server get in, and every page gets a strict policy."""

import ipaddress
from urllib.parse import urljoin, urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .listeners import listener_of
from .relay import admit_relayed
from .sharing import Sharing

HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    # Not no-referrer, under which some browsers send their own requests with a null Origin.
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}
NOTHING_ALLOWED = "default-src 'none'"
"""Scripts and style sheets obey their page's policy, and repeating it would cost a table 20 KB."""
READY_PATH = "/readyz"
"""It answers to any name, since a load balancer asks by whatever it calls this server."""


class Guard:
    def __init__(self, app: ASGIApp, sharing: Sharing, node_key: str | None) -> None:
        self._app, self._sharing, self._node_key = app, sharing, node_key

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                if headers.get("content-type", "").startswith(("text/css", "text/javascript")):
                    headers["content-security-policy"] = NOTHING_ALLOWED
                if target := headers.get("location"):
                    # Only the browser knows for sure by which scheme and name it came.
                    headers["location"] = urlsplit(target)._replace(scheme="", netloc="").geturl()
            await send(message)

        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif not (objection := self._objection(scope)):
            if self._sharing.came_by_tunnel(scope):
                # It comes from loopback. Cloudflare says who sent it, whatever the sender claims.
                scope["client"] = Headers(scope=scope).get("cf-connecting-ip", "tunnel"), 0
            await self._app(scope, receive, send_with_policy if scope["type"] == "http" else send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await PlainTextResponse(objection, 403)(scope, receive, send_with_policy)

    def _objection(self, scope: Scope) -> str | None:
        if (listener := listener_of(scope)) and not listener.is_open:
            return "Dragon Table no longer lets anybody in this way."
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._answers_to(host) and scope["path"] != READY_PATH:
            return "Dragon Table does not answer to this name. To allow it, use --public-url."
        own = (f"http://{host}", f"https://{host}", urljoin(self._sharing.link, "/")[:-1])
        if origin is not None and origin.lower() not in own:
            return "Dragon Table takes requests only from its own pages."
        if not admit_relayed(scope, self._node_key):
            return "Dragon Table takes relayed players only from its own nodes."
        return None

    def _answers_to(self, host: str) -> bool:
        """Another site can point its own name at this machine, but it cannot own an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name != "localhost" and name not in self._sharing.host_names():
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return True
