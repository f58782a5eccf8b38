from typing import Annotated

import typer

from .arguments import (
    DATABASE,
    USUAL_PORT,
    Data,
    NoBrowser,
    Port,
    PublicUrl,
    option,
    require,
    require_postgres,
)


def serve(
    host: Annotated[
        str | None, option("H", "The address to listen on [default: 127.0.0.1].")
    ] = None,
    port: Port = USUAL_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones join, whatever the lobby's switch says.")
    ] = False,
    public_url: PublicUrl = None,
    no_pictures: Annotated[
        bool, typer.Option("--no-pictures", help="Show no pictures of home-made cards at tables.")
    ] = False,
    data: Data = None,
    database: Annotated[str | None, DATABASE] = None,
    node_url: Annotated[
        str | None, option("URL", "Where other servers on that database reach this one.")
    ] = None,
    metrics: Annotated[
        str | None,
        option(
            "[H:]P",
            "Serve Prometheus metrics on this port, at 127.0.0.1 unless H is given.",
            "DRAGONTABLE_METRICS",
        ),
    ] = None,
    expire_days: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=36_500,
            envvar="DRAGONTABLE_EXPIRE_DAYS",
            help="Delete each table, with its games, once it has been unused for so long.",
            show_default=False,
        ),
    ] = None,
    no_browser: NoBrowser = False,
) -> None:
    """Start a table, and open it in the browser."""
    from dragontable._server.launch import launch

    if database:
        require_postgres()
    if metrics is not None:
        require(
            "prometheus_client",
            "--metrics needs the `metrics` extra: pip install prometheus-client",
        )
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
        metrics=metrics,
        expire_days=expire_days,
    )
