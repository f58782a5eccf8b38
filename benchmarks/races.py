"""Whether reaction, and not ping, decides a race: real clients, a real server, delaying proxies.

Each table has one player on a 20 ms round trip and one on 250 ms, with up to 20 ms of jitter each
way. Its deck is all dragons, so that every card starts a race of demand against flip, or all wheat,
so that every third starts one of claim against claim. In half of the first kind the flip is pressed
early, and waits for its reach. In half of all races, the players' reactions are equal.

faster_wins        how often the player who is 20 ms quicker wins: the worst of each kind and link
slow_link_share    how often the slow link wins with equal reactions: the kind furthest from a half
first_packet_wins  the same, had the first press to reach the server won (a flip after its reach)
pages_faster_wins  how often the quicker player wins between two real pages in Chromium
mistimed           the share of races in which a press came over 10 ms off its plan. They count all
                   the same, so if it is well above 0, the machine was too busy to measure on

All of it is run on one server with SQLite, and then on two nodes with PostgreSQL, where the figures
begin with nodes_. There each link leads to a node of its own, and a table runs on the first seat's.
So one rival is always relayed: the slow one at half of the tables, and always between pages.

--only sqlite or --only nodes runs one half, which takes about 8 minutes. --races counts each kind.
With 0, --races or --pages is left out. --tables says how many race at once: every player and link
is in this one process, whose own delays grow with them.
"""

import asyncio
import json
import statistics
import sys
import tempfile
import time
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from harness.client import Client, run
from harness.party import Party
from harness.report import at_least, options, report
from playwright.async_api import async_playwright

from dragontable._core.race import PACES
from dragontable._stores.postgres.schema import prepare
from tests.helpers import chromium
from tests.helpers.deals import piles
from tests.helpers.postgres import Postgres
from tests.helpers.proxy import Proxy
from tests.helpers.scripted_player import press
from tests.helpers.server import Server

ROUND_TRIP_MS = {"fast": 20, "slow": 250}
JITTER_MS, EDGE_MS = 20, 20
SETTING_UP_MS = 200
RACES_A_TABLE = 16
PATIENCE_SECONDS = 600

CARDS = {
    "demand": {"name": "Dragon 1", "kind": "dragon", "count": 500, "appetite": 1},
    "claim": {"name": "Wheat", "kind": "wheat", "count": 500},
}
DEALS = {
    kind: piles(*[[card["name"]] * 250] * 2, sandwiches="everyone") | {"deck": [card]}
    for kind, card in CARDS.items()
}


@dataclass
class Race:
    kind: str
    quicker: str | None
    """The link of the player who is quicker, if one is."""
    ms: dict[str, float]
    buttons: dict[str, str]
    cue: int | None = None
    winner: str | None = None
    first_packet: str | None = None
    error_ms: float = 0


class Contest:
    """One table's races. `links` says how each seat is connected."""

    def __init__(self, kind: str, links: list[str], pace: str, proxies: dict[str, Proxy]) -> None:
        self.kind, self.links, self.pace, self.proxies = kind, links, pace, proxies
        self.races: list[Race] = []
        self._reach = PACES[pace].reach_ms

    def plan(self, quicker: str | None, rng: Random) -> None:
        owner = len(self.races) % 2
        edge = {link: -EDGE_MS * (link == quicker) for link in self.links}
        if self.kind == "claim":
            base, buttons = rng.uniform(400, 700), dict.fromkeys(self.links, "claim")
            ms = {link: base + edge[link] for link in self.links}
        else:
            caller, flipper = self.links[owner], self.links[1 - owner]
            buttons = {caller: "demand", flipper: "flip"}
            if rng.random() < 0.5:
                demand = self._reach + edge[caller] - edge[flipper]
                ms = {caller: demand, flipper: rng.uniform(300, self._reach - EDGE_MS)}
            else:
                base = self._reach + rng.uniform(EDGE_MS, 300)
                ms = {link: base + edge[link] for link in self.links}
        self.races.append(Race(self.kind, quicker, ms, buttons))

    def race_in(self, game: Any) -> Race | None:
        scene = game["scene"]
        if scene["phase"] == "race":
            number = scene["flips"]
        elif self.kind == "claim" and len(scene["top"]) == 3:
            number = scene["flips"] // 3
        else:
            return None
        return self.races[number - 1] if number <= len(self.races) else None

    async def seat(self, port: int) -> Party:
        party = Party(port, "feed-my-dragon", [self.kind, "Ben"], settings={"pace": self.pace})
        await party.gather(*(self.proxies[link].port for link in self.links))
        return party

    def player(self, client: Client, seat: int) -> Callable[[Any], None]:
        link, cues, pending = self.links[seat], {None}, set()

        async def press_after(ms: float, game: Any, button: str, seen_at: float) -> None:
            await asyncio.sleep(ms / 1000)
            await client.ask(press(game, seat, button, (time.perf_counter() - seen_at) * 1000))

        def see(game: Any) -> None:
            if game["type"] != "game" or game["race"]["cue"] in cues or self.races[-1].winner:
                return
            cues.add(game["race"]["cue"])
            if race := self.race_in(game):
                deed = press_after(race.ms[link], game, race.buttons[link], client.game_at)
            elif game["scene"]["turn"] == seat:
                deed = press_after(SETTING_UP_MS, game, "flip", client.game_at)
            else:
                return
            pending.add(asyncio.create_task(deed))

        return see

    async def watch(self, port: int, code: str) -> None:
        """A spectator notes who won each race, from what happened on the table."""
        running: Race | None = None

        def see(game: Any) -> None:
            nonlocal running
            if game["type"] != "game":
                return
            for event in game["events"]:
                if running and event["type"] in ("demanded", "claimed", "flipped"):
                    running.winner, running = self.links[event["seat"]], None
            if running := self.race_in(game):
                running.cue = game["race"]["cue"]

        spectator = await Client.join(port, code)
        spectator.heard = see
        async with asyncio.timeout(PATIENCE_SECONDS):
            await spectator.until(lambda: self.races[-1].winner)
        await asyncio.sleep(1)  # The loser's press may still be on its way.
        spectator.close()
        for race in self.races:
            race.first_packet = min(self.links, key=lambda link, race=race: self._came(race, link))

    def _came(self, race: Race, link: str) -> float:
        proxy, button = self.proxies[link], race.buttons[link]
        reach = self._reach / 1000 * (button == "flip")
        if (seen := proxy.presses.get((race.cue, button))) is None:
            return float("inf")  # The race was over on that screen before the press.
        race.error_ms = max(race.error_ms, abs(seen.reaction_ms - race.ms[link]))
        return max(seen.came_at, proxy.cue_left_at[race.cue] + reach)


async def between_clients(
    port: int, proxies: dict[str, Proxy], count: int, tables: int
) -> list[Race]:
    rng, contests, watches, room = Random(1), [], [], asyncio.Semaphore(tables)
    for table in range(-(-count // RACES_A_TABLE)):
        for kind in CARDS:
            contest = Contest(kind, ["fast", "slow"][:: 1 if table % 2 else -1], "normal", proxies)
            size = min(RACES_A_TABLE, count - table * RACES_A_TABLE)
            for quicker in rng.sample((["slow", "fast", None, None] * size)[:size], size):
                contest.plan(quicker, rng)
            contests.append(contest)

    async def hold(contest: Contest) -> None:
        party = await contest.seat(port)
        for seat, client in enumerate(party.clients):
            client.heard = contest.player(client, seat)
        await contest.watch(port, party.code)
        party.leave()

    for contest in contests:
        await room.acquire()
        watches.append(watch := asyncio.create_task(hold(contest)))
        watch.add_done_callback(lambda _: room.release())
        await asyncio.sleep(0.03)  # So that the tables do not all race in step.
    await asyncio.gather(*watches)
    return [race for contest in contests for race in contest.races]


async def between_pages(port: int, proxies: dict[str, Proxy], count: int) -> list[Race]:
    rng, races = Random(2), []
    racer = (Path(__file__).parent / "harness" / "racer.js").read_text(encoding="utf-8")
    async with async_playwright() as playwright:
        browser = await chromium.launch(playwright, as_users_have_it=True)
        for kind, size in zip(CARDS, (count - count // 2, count // 2), strict=True):
            contest = Contest(kind, ["fast", "slow"], "quick", proxies)
            for quicker in rng.sample((["slow", "fast"] * size)[:size], size):
                contest.plan(quicker, rng)
            party = await contest.seat(port)
            party.leave()
            watch = asyncio.create_task(contest.watch(port, party.code))
            pages = [await browser.new_page(viewport={"width": 390, "height": 844}) for _ in "12"]
            for seat, (page, link) in enumerate(zip(pages, contest.links, strict=True)):
                keys = json.dumps({party.code: party.clients[seat].key})
                part = {"seat": seat, "kind": kind, "times": [r.ms[link] for r in contest.races]}
                await page.add_init_script(
                    f"localStorage.setItem('dragontable.keys', {json.dumps(keys)});"
                    f"globalThis.racer = {json.dumps(part)}; {racer}"
                )
                await page.goto(f"http://127.0.0.1:{proxies[link].port}/t/{party.code}")
            await watch
            for page in pages:
                await page.close()
            races += contest.races
        await browser.close()
    return races


def shares(races: list[Race], winner: Callable[[Race], str | None]) -> dict[str, Any]:
    def share(kind: str, quicker: str | None) -> float:
        alike = [race for race in races if (race.kind, race.quicker) == (kind, quicker)]
        return statistics.fmean(winner(race) == (quicker or "slow") for race in alike)

    faster = {f"{kind}_{link}": share(kind, link) for kind in CARDS for link in ROUND_TRIP_MS}
    equal = {f"{kind}_equal": share(kind, None) for kind in CARDS}
    return {
        "faster_wins": min(faster.values()),
        "slow_link_share": max(equal.values(), key=lambda share: abs(share - 0.5)),
        "by_case": faster | equal,
    }


def mistimed(races: list[Race]) -> float:
    return statistics.fmean(race.error_ms > EDGE_MS / 2 for race in races)


async def measure(fast: Server, slow: Server, given: Namespace) -> dict[str, Any]:
    port, ports = fast.port, {"fast": fast.port, "slow": slow.port}
    proxies = {
        link: await Proxy(ports[link], ms, JITTER_MS).start() for link, ms in ROUND_TRIP_MS.items()
    }
    figures: dict[str, Any] = {}
    if given.races:
        held = await between_clients(port, proxies, given.races, given.tables)
        figures |= {"races": len(held), **shares(held, lambda race: race.winner)}
        figures["mistimed"] = mistimed(held)
        figures["first_packet_wins"] = shares(held, lambda race: race.first_packet)
    if given.pages:
        held = await between_pages(port, proxies, given.pages)
        figures |= {
            "pages_races": len(held),
            "pages_faster_wins": statistics.fmean(race.winner == race.quicker for race in held),
            "pages_mistimed": mistimed(held),
            "pages_first_packet": statistics.fmean(r.first_packet == r.quicker for r in held),
        }
    return figures


def on_sqlite(data: Path, given: Namespace) -> dict[str, Any]:
    with Server(data, deals=DEALS) as server:
        return run(measure(server, server, given))


def on_nodes(data: Path, given: Namespace) -> dict[str, Any]:
    with Postgres(fsync=True) as postgres:
        prepare(url := postgres.url())
        node = partial(Server, data, deals=DEALS, database=url)
        with node(seed=1) as fast, node(seed=2) as slow:
            figures = run(measure(fast, slow, given))
    return {f"nodes_{name}": figure for name, figure in figures.items()}


def main() -> int:
    given = options(__doc__, races=2000, pages=50, tables=40, only="")
    halves = {"sqlite": on_sqlite, "nodes": on_nodes}
    if given.only not in ("", *halves):
        sys.exit(f"--only is one of: {', '.join(halves)}")
    figures: dict[str, Any] = {}
    with tempfile.TemporaryDirectory() as data:
        for half in [given.only] if given.only else halves:
            figures |= halves[half](Path(data), given)
    targets = {
        "faster_wins": at_least(0.95),
        "slow_link_share": (0.45, 0.55),
        "pages_faster_wins": at_least(0.95),
    }
    targets |= {f"nodes_{name}": target for name, target in targets.items()}
    return report(figures, {name: targets[name] for name in targets if name in figures}, given.json)


if __name__ == "__main__":
    sys.exit(main())
