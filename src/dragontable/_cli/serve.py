from typing import Annotated

import typer

from .arguments import DATABASE, USUAL_PORT, Data, NoBrowser, Port, option, require_postgres


def serve(
    host: Annotated[
        str | None, option("H", "The address to listen on [default: 127.0.0.1].")
    ] = None,
    port: Port = USUAL_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones join, whatever the lobby's switch says.")
    ] = False,
    public_url: Annotated[
        str | None, option("URL", "The address that players use, behind a tunnel or proxy.")
    ] = None,
    no_pictures: Annotated[
        bool, typer.Option("--no-pictures", help="Show no pictures of home-made cards at tables.")
    ] = False,
    data: Data = None,
    database: Annotated[str | None, DATABASE] = None,
    node_url: Annotated[
        str | None, option("URL", "Where other servers on that database reach this one.")
    ] = None,
    no_browser: NoBrowser = False,
) -> None:
    """Start a table, and open it in the browser."""
    from dragontable._server.launch import launch

    if database:
        require_postgres()
    launch(
        host,
        port,
        lan,
        public_url,
        data,
        open_browser=not no_browser,
        pictures=not no_pictures,
        database=database,
        node_url=node_url,
    )
