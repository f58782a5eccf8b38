"""A Dragonwood bot of your own, in a tournament against one of ours."""

import dragontable as dt
from dragontable.dragonwood import Attack, View


class Greedy:
    def choose(self, view: View) -> dt.Move:
        def worth(move: dt.Move) -> float:
            if not isinstance(move, Attack):
                return 0  # A reload, unless some attack is better.
            points = view.cards[move.target].points or 2  # An Enchantment has none.
            return view.chance(move) * (points + 1) - 1 - 0.4 * len(move.cards)

        return max(view.legal_moves(), key=worth)


if __name__ == "__main__":
    result = dt.simulate("dragonwood", 50, bots=[Greedy, "baseline"], seed=1, jobs=1)
    print("Greedy wins {:.0%} and baseline {:.0%}".format(*result["win_rate_by_bot"]))
