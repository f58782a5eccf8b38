"""Information-set Monte Carlo tree search for Dragonwood, on the public interface alone.

python examples/mcts_bot.py [GAMES]
"""

import sys
from math import log, sqrt
from random import Random
from statistics import fmean

import dragontable as dt
from dragontable.dragonwood import Attack, Spell, View

HORIZON = 6  # Moves that are played beyond the tree.
EXPLORATION = 2.0  # In points.
CARD, LASTING, ONE_USE, WIN = 0.4, 3.0, 1.0, 10.0  # What each is worth, in points.

Node = dict[dt.Move, list[float]]  # The results that each move has had.


class Mcts:
    """A node is one of this seat's views: all the games that it cannot tell apart."""

    def __init__(self, seed: int | None = None, iterations: int = 60) -> None:
        self.rng, self.iterations = Random(seed), iterations
        self.model = dt.new_bot("dragonwood", "baseline")  # Plays the rivals, and the rollouts.

    def choose(self, view: View) -> dt.Move:
        root: Node = {move: [] for move in candidates(view)}
        tree: dict[View, Node] = {view: root}
        seed = self.rng.getrandbits(32)
        for _ in range(self.iterations if len(root) > 1 else 1):
            # Each move's nth try has the same cards and dice, so luck favours none.
            game = view.sample(seed + len(root[select(root)]))
            self.descend(game, view, tree)
        return max(root, key=lambda move: (len(root[move]), sum(root[move])))

    def descend(self, game: dt.Game[View], view: View, tree: dict[View, Node]) -> float:
        assert view.seat is not None
        if game.over or view not in tree:
            tree[view] = {}
            dt.play_out(game, [self.model] * len(view.players), max_moves=HORIZON)
            return lead(game.view(None), view.seat)
        # Listing moves is slow, so it waits for a node's second visit.
        node = tree[view] = tree[view] or {move: [] for move in candidates(view)}
        move = select(node)
        game.play(view.seat, move)
        while not game.over and view.seat not in game.to_move:
            rival = game.to_move[0]
            game.play(rival, self.model.choose(game.view(rival)))
        node[move].append(self.descend(game, game.view(view.seat), tree))
        return node[move][-1]


def select(node: Node) -> dt.Move:
    """UCB1."""
    for move, results in node.items():
        if not results:
            return move
    spread = log(sum(map(len, node.values())))
    return max(node, key=lambda m: fmean(node[m]) + EXPLORATION * sqrt(spread / len(node[m])))


def candidates(view: View) -> list[dt.Move]:
    """Of up to thousands of attacks, one for each target: good odds for few cards."""
    moves: list[dt.Move] = []
    best: dict[str, tuple[float, dt.Move]] = {}
    for move in view.legal_moves():
        if not isinstance(move, Attack | Spell):
            moves.append(move)
        elif (chance := view.chance(move)) > 0.35:
            merit = chance - 0.15 * (len(move.cards) + len(move.boosts))
            if move.target not in best or merit > best[move.target][0]:
                best[move.target] = merit, move
    return moves + [move for _, move in best.values()]


def lead(view: View, seat: int) -> float:
    """How far the seat is ahead of its best rival, in points."""
    if view.over:
        worth = [score + WIN * (s in view.winners) for s, score in enumerate(view.scores)]
    else:
        worth = [
            score + CARD * cards + sum(ONE_USE if view.cards[e].once else LASTING for e in held)
            for score, cards, held in zip(
                view.scores, view.hand_sizes, view.enchantments, strict=True
            )
        ]
    return worth.pop(seat) - max(worth)


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    result = dt.simulate("dragonwood", games, bots=[Mcts, "baseline"], seed=1, jobs=1)
    print("Mcts wins {:.0%} and baseline {:.0%}".format(*result["win_rate_by_bot"]))
