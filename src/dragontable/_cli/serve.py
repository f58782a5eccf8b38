from typing import Annotated

import typer

from .arguments import Data, option


def serve(
    host: Annotated[
        str | None, option("H", "The address to listen on [default: 127.0.0.1].")
    ] = None,
    port: Annotated[
        int, typer.Option(metavar="P", min=0, max=65535, help="The port; 0 picks a free one.")
    ] = 8642,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on the home network join.")
    ] = False,
    public_url: Annotated[
        str | None, option("URL", "The address that players use, behind a tunnel or proxy.")
    ] = None,
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Start a table, and open it in the browser."""
    from dragontable._server.launch import launch

    launch(host, port, lan, public_url, data, open_browser=not no_browser)
