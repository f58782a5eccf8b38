"""How strong Dragonwood's bots are, and how long the expert thinks.

One bot plays against copies of another. Each deal is played once from every seat, so the 95%
intervals are taken over deals. A shared win is split. Exits 1 if a target is missed.

`released` is the expert of the last release. The home-made decks, which take turns, are those of
benchmarks/decks and the box with ten creatures more. No tuning has seen them.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from random import Random
from statistics import NormalDist
from typing import Any, NamedTuple, cast

import numpy as np
from harness.released import released_expert
from numpy.typing import NDArray

import dragontable as dt
from dragontable._games.dragonwood import kernel
from dragontable._games.dragonwood.bots.expert import warm_up
from dragontable._games.dragonwood.cards import Deck
from dragontable._games.dragonwood.options import PRESETS, spell_out
from dragontable._games.dragonwood.spec import SPEC

SEED = 700_000
TUNING_SEEDS = 1_000_000  # Tuning keeps to the seeds from here up.
Z = NormalDist().inv_cdf(0.975)
MOST_MS = 100
HERE = Path(__file__).parent
Choose = Callable[[Any, int], Any]


class Match(NamedTuple):
    bot: str
    rival: str
    players: int
    games: int
    least: float
    most: float = 1.0
    presets: tuple[str, ...] = tuple(PRESETS)
    home_made: bool = False

    def title(self, preset: str) -> str:
        decks = "home-made decks" if self.home_made else "the box"
        return f"{self.bot} against {self.players - 1} {self.rival}, {preset}, {decks}"


MATCHES = (
    Match("normal", "baseline", 2, 20_000, 0.90),
    Match("normal", "baseline", 4, 20_000, 0.52),
    Match("easy", "baseline", 2, 20_000, 0.25, 0.40),
    Match("expert", "normal", 2, 400, 0.60),
    Match("expert", "normal", 4, 400, 0.31),
    Match("expert", "baseline", 4, 2000, 0.68, presets=("standard",)),
    Match("expert", "released", 2, 1600, 0.55, presets=("standard",)),
    Match("expert", "released", 2, 400, 0.55, presets=("publisher",)),
    Match("expert", "released", 2, 120, 0.50, home_made=True),
)


def home_made_decks() -> list[Any]:
    decks = [SPEC.read_deck(file) for file in sorted(HERE.glob("decks/*.csv"))]
    return [*decks, SPEC.read_deck(None, [HERE.parent / "examples/decks/ten-creatures.csv"])]


def in_the_kernel(match: Match, preset: str, seeds: range) -> NDArray[np.float64]:
    """The bot's share of each win, by deal and seat."""
    deck, rules = cast("Deck", SPEC.built_in_deck), spell_out({"preset": preset}, match.players)
    shares, games = np.zeros((len(seeds), match.players)), np.arange(len(seeds))
    for seat in range(match.players):
        bots = [match.bot if place == seat else match.rival for place in range(match.players)]
        winners = kernel.Simulator(deck, rules, bots, seeds[0]).play(0, len(seeds), 100_000).winners
        # The kernel turns the bots by one seat with each game.
        shares[:, seat] = winners[games, (seat - games) % match.players] / winners.sum(axis=1)
    return shares


def on_the_rules(
    match: Match, preset: str, seeds: range, released: Callable[[], Choose], ms: list[float]
) -> NDArray[np.float64]:
    """The same through the public interface. The CPU time of the bot's moves goes into `ms`."""
    warm_up(dt.new_game("dragonwood", seed=0).view(0))
    decks = home_made_decks() if match.home_made else [None]
    shares = np.zeros((len(seeds), match.players))
    for deal, seat in np.ndindex(shares.shape):
        seed, rules, deck = seeds[deal], {"preset": preset}, decks[deal % len(decks)]
        game = dt.new_game("dragonwood", match.players, seed=seed, rules=rules, deck=deck)
        bot, luck = dt.new_bot("dragonwood", match.bot, seed=seed), Random(seed)
        rival = match.rival != "released" and dt.new_bot("dragonwood", match.rival, seed=seed)
        while not game.over:
            mover = game.to_move[0]
            view, start = game.view(mover), time.process_time()
            if mover == seat:
                move = bot.choose(view)
                ms.append(1000 * (time.process_time() - start))
            else:
                move = rival.choose(view) if rival else released()(view, luck.getrandbits(32))
            game.play(mover, move)
        shares[deal, seat] = (seat in game.winners) / len(game.winners)
    return shares


def measure(
    match: Match, preset: str, args: argparse.Namespace, released: Callable[[], Choose]
) -> dict[str, object]:
    deals, ms = max(2, round(args.scale * match.games / match.players)), list[float]()
    seeds = range(args.seed, args.seed + deals)
    if match.bot in kernel.BOTS:
        shares = in_the_kernel(match, preset, seeds)
    else:
        shares = on_the_rules(match, preset, seeds, released, ms)
    rate = float(shares.mean())
    margin = Z * float(shares.mean(axis=1).std(ddof=1)) / deals**0.5
    met = match.least <= rate <= match.most
    result = {"preset": preset, **match._asdict(), "games": shares.size, "win_rate": rate}
    del result["presets"]
    result["interval"] = [max(0.0, rate - margin), min(1.0, rate + margin)]
    line = (
        f"{match.title(preset):56} {shares.size:6} games  {rate:.1%} ± {margin:.1%}  "
        f"(target {match.least:.0%} to {match.most:.0%})"
    )
    if ms:
        result["mean_ms"] = mean = float(np.mean(ms))
        result["p95_ms"] = p95 = float(np.percentile(ms, 95))
        must_lead = match.least > 1 / match.players
        met = met and p95 <= MOST_MS and not (must_lead and rate - margin <= 1 / match.players)
        line += f"  {mean:.0f} ms a move, p95 {p95:.0f} (at most {MOST_MS})"
    return result | {"met": met, "summary": line + ("" if met else "  MISSED")}


def main() -> int:
    bots = sorted({match.bot for match in MATCHES})
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--bots", nargs="+", choices=bots, default=bots, help="measure only these")
    parser.add_argument(
        "--only", default="", help="measure only the matches with this in their line"
    )
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--seed", type=int, default=SEED, help=f"below {TUNING_SEEDS}")
    parser.add_argument("--keep", default="", help="a folder to keep the release in, for next time")
    args = parser.parse_args()
    results = []
    with ExitStack() as stack:
        released = cache(lambda: stack.enter_context(released_expert(args.keep)))
        for match, preset in ((each, preset) for each in MATCHES for preset in each.presets):
            if match.bot in args.bots and args.only in match.title(preset):
                results.append(measure(match, preset, args, released))
                out = sys.stderr if args.json else sys.stdout
                print(results[-1]["summary"], file=out, flush=True)
    if args.json:
        print(json.dumps(results, indent=2))
    return not all(result["met"] for result in results)


if __name__ == "__main__":
    sys.exit(main())
