"""Breaks busy servers again and again, and then looks for every move that they told of.

First, one server on SQLite is killed --kills times with SIGKILL. Twenty tables of both games play
as fast as they can, and their players return after each kill.

lost           moves that a player was told of, and that the final records lack or tell differently
unseated       times that a player came back to another seat, or to none
in_flight      commands that were on their way at a fault, which shows how busy the server was

Then three nodes behind Caddy, on deploy/Caddyfile, meet --faults kills, freezes and restarts of
their PostgreSQL, and some orderly stops as well. Eight tables play flat out as each fault comes.
Their players come back as the page does, and each then sends its last command a second time.

nodes_lost           as above, with any confirmed move or position that was later taken back
nodes_doubled        moves in the records for which their player gave no command of its own
nodes_two_histories  tables with two different scenes for one position, as told or as recorded
nodes_stuck          faults after which some table made no moves within a minute
nodes_not_told_why   times that a player was not told that the database was away
nodes_seconds        until the last table takes moves again, with Feed my Dragon!'s count of three.
                     A short freeze and the database's faults are timed from their end

With 0, --kills or --faults is left out. The faults take 40 minutes, mostly in waiting.
--flaw early, stale or behind gives the nodes a flaw, to show that the counts find it.
A killed process leaves its writes with the kernel, so this does not test a power cut.
"""

import asyncio
import statistics
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any

from harness.client import run
from harness.faults import Faults
from harness.ledger import Audit, Ledger, read_game
from harness.party import GAMES, Party
from harness.report import at_least, at_most, options, report
from harness.returning_party import ReturningParty, until

from dragontable._stores.postgres.schema import prepare
from tests.helpers.flawed_node import FLAWS, FlawedNode
from tests.helpers.postgres import Postgres
from tests.helpers.reverse_proxies import Caddy
from tests.helpers.server import Server

NAMES = ["Ann", "Ben", "Cy"]
SPEED = 200
BUSY_SECONDS = 0.1, 0.5

NODES, NODE_TABLES = 3, 8
NODE_BUSY_SECONDS = 0.05, 0.3
MIX = {
    "kill": 7,
    "freeze": 4,
    "short_freeze": 3,
    "database_restart": 5,
    "database_freeze": 1,
    "stop": 2,
}
LONGEST_SECONDS = {"kill": 5, "freeze": 15, "stop": 4}
"""A stop may cost the count of three, and a second in which to reconnect."""
PATIENCE_SECONDS = 60
SETTLING_SECONDS = 0.1
HEALTH_CHECK_SECONDS = 1


async def audit(port: int, party: Party, ledger: Ledger) -> Audit:
    await party.gather(port)
    await party.clients[0].ask({"type": "end"})
    party.leave()
    return ledger.audit(partial(read_game, port, party.code))


async def kill_one_server(server: Server, kills: int, tables: int) -> dict[str, Any]:
    rng, unseated, in_flight = Random(1), 0, 0
    moving = asyncio.Event()

    def hear(ledger: Ledger, seat: int, message: Any) -> None:
        if message["type"] == "game":
            ledger.told(seat, message)

    parties = {Party(server.port, GAMES[n % 2], NAMES): Ledger() for n in range(tables)}
    for _ in range(kills):
        await asyncio.gather(*(party.gather(server.port) for party in parties))
        for party, ledger in parties.items():
            for seat, client in enumerate(party.clients):
                client.heard = partial(hear, ledger, seat)
                client.heard(client.game)
                unseated += [own["seat"] for own in client.game["seats"]] != [seat]
        moving.clear()
        playing = [party.play(lambda _: 0, lambda _: moving.set()) for party in parties]
        stopped = asyncio.gather(*playing, return_exceptions=True)
        await moving.wait()
        await asyncio.sleep(rng.uniform(*BUSY_SECONDS))
        in_flight += sum(party.sent_at is not None for party in parties)
        server.kill()
        for error in await stopped:  # What was already sent is still heard, and so counts.
            if not isinstance(error, ConnectionError):
                raise error
        server.start()

    audits = [await audit(server.port, *each) for each in parties.items()]
    return {
        "kills": kills,
        "acknowledged": sum(each.told for each in audits),
        "in_flight": in_flight,
        "unseated": unseated,
        "lost": sum(each.lost for each in audits),
    }


def schedule(faults: int, rng: Random) -> list[str]:
    """In the shares of MIX. Orderly stops come on top."""
    kinds, mix = [], cycle(rng.sample([*MIX], sum(MIX.values()), counts=MIX.values()))
    while len(kinds) - kinds.count("stop") < faults:
        kinds.append(next(mix))
    return rng.sample(kinds, len(kinds))


async def seat(port: int, game: str) -> tuple[Party, ReturningParty]:
    await (party := Party(port, game, NAMES)).gather(port)
    party.leave()
    return party, ReturningParty(port, party.code, [client.key for client in party.clients])


async def break_nodes(port: int, faults: Faults, kinds: list[str], rng: Random) -> dict[str, Any]:
    seated = [await seat(port, GAMES[n % 2]) for n in range(NODE_TABLES)]
    parties = [returning for _, returning in seated]
    players = [player for party in parties for player in party.players]
    visits = asyncio.gather(*(player.run() for player in players))
    counts, seconds = Counter(stuck=0, not_told_why=0, in_flight=0), defaultdict(list)

    def play_on(moves: int | None) -> None:
        for party in parties:
            party.play_on(moves)

    def all_moved() -> bool:
        return visits.done() or all(party.is_done() for party in parties)

    await until(all_moved, PATIENCE_SECONDS)
    for number, kind in enumerate(kinds, 1):
        await until(faults.all_ready, PATIENCE_SECONDS)
        await asyncio.sleep(HEALTH_CHECK_SECONDS)  # Else the proxy has two nodes down at once.
        faults.choose_victim()
        play_on(None)
        await asyncio.sleep(rng.uniform(*NODE_BUSY_SECONDS))
        play_on(3)
        for player in players:
            counts["in_flight"] += len(player.unanswered)
            player.farewells.clear()
        async with getattr(faults, kind)() as began:
            await asyncio.sleep(SETTLING_SECONDS)
            play_on(2)  # One may have been made before the fault.
            counts["stuck"] += not await until(all_moved, PATIENCE_SECONDS)
            waits = [p.running_since - began for p in parties if p.running_since is not None]
            seconds[kind].append(max([0, *waits]))
        if kind == "database_restart":
            counts["not_told_why"] += sum("database-away" not in p.farewells for p in players)
        if visits.done():
            visits.result()
        print(f"{number}/{len(kinds)} {kind} {seconds[kind][-1]:.1f} s", file=sys.stderr)
    visits.cancel()
    await asyncio.gather(visits, return_exceptions=True)

    await until(faults.all_ready, PATIENCE_SECONDS)
    audits = [await audit(port, party, returning.ledger) for party, returning in seated]
    return {
        "faults": len(kinds) - kinds.count("stop"),
        "acknowledged": sum(each.told for each in audits),
        **{name: sum(getattr(each, name) for each in audits) for name in Audit._fields[1:]},
        **counts,
        "seconds": {
            kind: {"times": len(each), "median": statistics.median(each), "longest": max(each)}
            for kind, each in seconds.items()
        },
        **{f"{kind}_seconds": max(seconds[kind]) for kind in LONGEST_SECONDS if kind in seconds},
    }


def on_sqlite(data: Path, kills: int, tables: int) -> dict[str, Any]:
    with Server(data, speed=SPEED, seed=None) as server:
        return run(kill_one_server(server, kills, tables))


def on_nodes(data: Path, faults: int, flaw: str) -> dict[str, Any]:
    rng, kind = Random(1), partial(FlawedNode, flaw=flaw) if flaw else Server
    with Postgres(fsync=True) as postgres, ExitStack() as stack:
        prepare(url := postgres.url())
        nodes = [stack.enter_context(kind(data, database=url, seed=None)) for _ in range(NODES)]
        port = stack.enter_context(Caddy(node.port for node in nodes)).port
        figures = run(break_nodes(port, Faults(postgres, nodes, rng), schedule(faults, rng), rng))
    return {f"nodes_{name}": figure for name, figure in figures.items()}


def main() -> int:
    given = options(__doc__, kills=50, tables=20, faults=200, flaw="")
    if given.flaw not in ("", *FLAWS):
        sys.exit(f"--flaw is one of: {', '.join(FLAWS)}")
    figures: dict[str, Any] = {}
    with tempfile.TemporaryDirectory() as data:
        if given.kills:
            figures |= on_sqlite(Path(data), given.kills, given.tables)
        if given.faults:
            figures |= on_nodes(Path(data), given.faults, given.flaw)
    never = "lost", "doubled", "two_histories", "stuck", "not_told_why"
    targets = {
        "kills": at_least(50),
        "unseated": at_most(0),
        "lost": at_most(0),
        "nodes_faults": at_least(200),
        **{f"nodes_{name}": at_most(0) for name in never},
        **{f"nodes_{kind}_seconds": at_most(most) for kind, most in LONGEST_SECONDS.items()},
    }
    return report(figures, {name: targets[name] for name in targets if name in figures}, given.json)


if __name__ == "__main__":
    sys.exit(main())
