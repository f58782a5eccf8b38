"""One server under load. Half of the tables play each game, and a player takes about a second.

--cases chooses among these, each on a new server. --connections gives them another size.

people      2,000 connections, four to a table
people-full 4,800 of them
bots        2,000 connections, each at a table of its own with two easy bots, as Play now sets it
bots-full   4,800 of them
postgres    `people` on one node, with a PostgreSQL of its own that syncs to the disk
relay       `postgres`, with three of each table's four players coming in through a second node
memory      `people` with ten times the connections, or as many as the limit on open files allows,
            who take ten times as long over a move

cpu_ms_per_move     the server's user and system time, with its pings and its workers, over all the
                    moves of its case. A move goes to four connections in `people` and to one in
                    `bots`, so cores_per_1000 (connections) is the figure to compare between those
workers_ms_per_move the workers' part of that. Easy bots need none, and nobody asks for a hint
database_ms_per_move, relay_ms_per_move
                    the same for PostgreSQL's processes, and for the second node
cpu_ms_per_arrival  the server's, to make the tables and seat everybody, for each connection
cpu_ms_per_file     likewise, to send one of the page's scripts, compressed
p99_ms              from a command until the last player at its table has the outcome. Players press
                    after the reach has passed, so no deliberate wait is in it
clients_cores       what the scripted players take, who decode no events or story. Near 1, the
                    times are theirs, not the server's
against_people      CPU a move for `postgres`, and memory for `memory`, over that of `people`
kib_per_connection  the server's resident memory at the end, less that before the first table
lost                moves that a player was told of, and that are not stored after kill -9
skipped             moves that a player never heard of, though it heard of a later one
unanswered          commands that had no outcome 5 s after the end
cut_off             tables at which a connection ended
"""

import asyncio
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import psutil
from harness.client import run
from harness.party import GAMES, Party
from harness.report import at_least, at_most, options, report

from dragontable._host.config import Limits
from dragontable._server.app import WEB
from dragontable._server.open_files import allow_many_files, fit_limits
from dragontable._stores.postgres.schema import prepare
from dragontable._stores.sqlite.database import FILE_NAME
from tests.helpers.postgres import Postgres, query
from tests.helpers.scripted_player import Command
from tests.helpers.server import Server

NAMES = ["Ann", "Ben", "Cy", "Di"]
THINK_SECONDS = 0.45, 1.45
DEMAND_SECONDS = 0.8
WARM_UP_SECONDS, LAST_REPLIES_SECONDS = 5, 5
JOINING_AT_ONCE = 20
COUNT_MOVES = "SELECT code, round, count(*) FROM moves GROUP BY code, round"
FAULTS = "lost", "skipped", "unanswered", "cut_off"


class Case(NamedTuple):
    connections: int
    targets: dict[str, tuple[float, float]]
    with_bots: bool = False
    nodes: int = 0
    """On PostgreSQL. With none, there is one server on SQLite."""
    slowness: float = 1


CHEAP, PROMPT = {"cpu_ms_per_move": at_most(0.5)}, {"p99_ms": at_most(50)}
SMALL = {"kib_per_connection": at_most(100)}
# Players wait for each answer, so a server that falls behind would be sent less.
KEEPS_UP = {"moves_per_table_second": at_least(0.9)}
CASES = {
    "people": Case(2_000, CHEAP | PROMPT | SMALL | KEEPS_UP),
    "people-full": Case(4_800, PROMPT | KEEPS_UP),
    "bots": Case(2_000, CHEAP | PROMPT, with_bots=True),
    "bots-full": Case(4_800, PROMPT, with_bots=True),
    "postgres": Case(2_000, {"cpu_ms_per_move": at_most(1)} | KEEPS_UP, nodes=1),
    "relay": Case(2_000, KEEPS_UP, nodes=2),
    "memory": Case(20_000, SMALL, slowness=10),
}
AGAINST_PEOPLE = {"postgres": ("cpu_ms_per_move", 2), "memory": ("kib_per_connection", 1)}


class Tally:
    def __init__(self) -> None:
        self.latencies: list[float] = []
        self.moves = self.skipped = 0
        self._reached: dict[tuple[str, int], int] = {}
        self._seen: dict[tuple[str, int, int], int] = {}

    def joined(self, code: str, seat: int, game: Any) -> None:
        """A bot may have moved already."""
        self._seen[code, game["round"], seat] = game["at"]

    def hear(self, code: str, seat: int, message: Any) -> None:
        if message["type"] != "game":
            return
        game, at = (code, message["round"]), message["at"]
        self.skipped += max(0, at - self._seen.get((*game, seat), 0) - 1)
        self._seen[*game, seat] = at
        if at > (before := self._reached.get(game, 0)):
            self.moves += at - before
            self._reached[game] = at

    def missing_from(self, counts: list[Any]) -> int:
        stored = {(code, number): moves for code, number, moves in counts}
        return sum(max(0, at - stored.get(game, 0)) for game, at in self._reached.items())


class Servers:
    """The first runs all the tables, and a second only relays. `processes` are by their figures."""

    def __init__(self, data: Path, nodes: int, stack: ExitStack) -> None:
        self._data, self._url = data, None
        self.processes: dict[str, psutil.Process] = {}
        if nodes:
            database = stack.enter_context(Postgres(fsync=True))
            self._url = database.url()
            prepare(self._url)
            self.processes["database"] = psutil.Process(database.process.pid)
        self._servers = []
        for name in ("cpu", "relay")[: max(1, nodes)]:
            self._servers.append(stack.enter_context(Server(data, seed=None, database=self._url)))
            self.processes[name] = psutil.Process(self._servers[-1].process.pid)
        self.ports = [self._servers[0].port] + [self._servers[-1].port] * (len(NAMES) - 1)

    def kill_and_count_moves(self) -> list[Any]:
        for server in self._servers:
            server.kill()
        if self._url:
            return query(self._url, COUNT_MOVES)
        with closing(sqlite3.connect(self._data / FILE_NAME)) as sql:
            return sql.execute(COUNT_MOVES).fetchall()

    def database_figures(self) -> dict[str, float]:
        if not self._url:
            return {}
        [[size]] = query(self._url, "SELECT pg_total_relation_size('moves') / count(*) FROM moves")
        return {"stored_bytes_per_move": size}


@contextmanager
def servers_for(case: Case) -> Iterator[Servers]:
    with ExitStack() as stack:
        yield Servers(Path(stack.enter_context(tempfile.TemporaryDirectory())), case.nodes, stack)


def cpu_seconds(process: psutil.Process) -> float:
    """With its children, living or ended."""
    return sum(process.cpu_times()[:2]) + childrens_cpu_seconds(process)


def childrens_cpu_seconds(process: psutil.Process) -> float:
    seconds = sum(process.cpu_times()[2:4])
    for child in process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:2])
    return seconds


def cpu_ms_per_file(server: psutil.Process, port: int) -> float:
    paths = [f"/static/{script.relative_to(WEB).as_posix()}" for script in WEB.rglob("*.js")]
    before = cpu_seconds(server)
    with closing(HTTPConnection("127.0.0.1", port)) as browser:
        for path in paths:
            browser.request("GET", path, headers={"accept-encoding": "gzip"})
            assert (answer := browser.getresponse()).read() and answer.status == 200
    return (cpu_seconds(server) - before) * 1000 / len(paths)


async def seat_everybody(case: Case, ports: list[int], tally: Tally) -> list[Party]:
    joining = asyncio.Semaphore(JOINING_AT_ONCE)
    names = NAMES[:1] if case.with_bots else NAMES

    def new_table(game: str) -> Party:
        if not case.with_bots:
            return Party(ports[0], game, names)
        settings = {"pace": "gentle"} if game == "feed-my-dragon" else {}
        return Party(ports[0], game, names, ["easy", "easy"], settings=settings, start=True)

    async def seat(number: int) -> Party:
        async with joining:
            party = await asyncio.to_thread(new_table, GAMES[number % len(GAMES)])
            await party.gather(*ports)
        for seat, client in enumerate(party.clients):
            client.reads_events = False
            client.heard = partial(tally.hear, party.code, seat)
            tally.joined(party.code, seat, client.game)
        return party

    return await asyncio.gather(*map(seat, range(case.connections // len(names))))


async def measure(case: Case, servers: Servers, seconds: float) -> dict[str, float]:
    rng, tally, server = Random(1), Tally(), servers.processes["cpu"]

    def think(command: Command) -> float:
        pause = rng.uniform(*THINK_SECONDS) * case.slowness
        return min(pause, DEMAND_SECONDS) if command.get("button") == "demand" else pause

    def read_meters() -> dict[str, float]:
        used = {name: cpu_seconds(process) for name, process in servers.processes.items()}
        used["workers"] = childrens_cpu_seconds(server)
        sent = sum(client.received_bytes for party in parties for client in party.clients)
        return used | {"moves": tally.moves, "clients": time.process_time(), "bytes": sent}

    file_ms = cpu_ms_per_file(server, servers.ports[0])
    empty, seating = server.memory_info().rss, -cpu_seconds(server)
    parties = await seat_everybody(case, servers.ports, tally)
    seating += cpu_seconds(server)
    playing = [asyncio.create_task(p.play(think, tally.latencies.append)) for p in parties]
    await asyncio.sleep(WARM_UP_SECONDS)

    tally.latencies.clear()
    before, start = read_meters(), time.perf_counter()
    await asyncio.sleep(seconds)
    used = {name: now - before[name] for name, now in read_meters().items()}
    end, full = time.perf_counter(), server.memory_info().rss

    def unanswered() -> int:
        return sum((party.sent_at or end) < end for party in parties)

    while unanswered() and time.perf_counter() < end + LAST_REPLIES_SECONDS:
        await asyncio.sleep(0.1)
    faults = {"unanswered": unanswered(), "cut_off": sum(task.done() for task in playing)}
    stored = servers.kill_and_count_moves()
    for task in playing:
        task.cancel()
    await asyncio.gather(*playing, return_exceptions=True)
    for party in parties:
        party.leave()
    percentiles, moves = statistics.quantiles(tally.latencies, n=100), used["moves"]
    return {
        "connections": case.connections,
        "moves_per_second": moves / (end - start),
        "moves_per_table_second": moves / (end - start) / len(parties),
        **{f"{n}_ms_per_move": used[n] * 1000 / moves for n in (*servers.processes, "workers")},
        "cores_per_1000": used["cpu"] / (end - start) * 1000 / case.connections,
        "cpu_ms_per_arrival": seating * 1000 / case.connections,
        "cpu_ms_per_file": file_ms,
        "sent_kb_per_move": used["bytes"] / 1000 / moves,
        **servers.database_figures(),
        "clients_cores": used["clients"] / (end - start),
        "p50_ms": percentiles[49] * 1000,
        "p99_ms": percentiles[98] * 1000,
        "kib_per_connection": (full - empty) / 1024 / case.connections,
        "refused": sum(len(party.refused) for party in parties),
        "lost": tally.missing_from(stored),
        "skipped": tally.skipped,
        **faults,
    }


def most_connections() -> int:
    """Each is an open file, of which a process may have only so many."""
    limits, _ = fit_limits(allow_many_files(), Limits(connections=10**6))
    return limits.connections


def main() -> int:
    given = options(__doc__, cases=",".join(CASES), seconds=30.0, connections=0)
    if unknown := set(names := given.cases.split(",")) - CASES.keys():
        sys.exit(f"--cases takes some of {','.join(CASES)}, not {','.join(unknown)}")
    figures, targets = {}, {}
    for name in names:
        connections = min(given.connections or CASES[name].connections, most_connections())
        case = CASES[name]._replace(connections=connections)
        with servers_for(case) as servers:
            measured = run(measure(case, servers, given.seconds))
        wanted = case.targets | dict.fromkeys(FAULTS, at_most(0))
        figures |= {f"{name}.{figure}": value for figure, value in measured.items()}
        targets |= {f"{name}.{figure}": target for figure, target in wanted.items()}
    for name, (figure, most) in AGAINST_PEOPLE.items():
        if name in names and "people" in names:
            ratio = f"{name}.against_people"
            figures[ratio] = figures[f"{name}.{figure}"] / figures[f"people.{figure}"]
            targets[ratio] = at_most(most)
    return report(figures, targets, given.json)


if __name__ == "__main__":
    sys.exit(main())
