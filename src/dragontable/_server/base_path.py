"""Serving under a path, such as /games, whether or not the proxy takes it off each request."""

from starlette.types import ASGIApp, Receive, Scope, Send


class BasePath:
    def __init__(self, app: ASGIApp, base: str) -> None:
        self._app, self._base = app, base

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            # As ASGI has it: routes match what follows the root, and redirects and cookies keep it.
            scope["root_path"] = self._base
            if not f"{scope['path']}/".startswith(f"{self._base}/"):
                scope["path"] = self._base + scope["path"]
        await self._app(scope, receive, send)
