"""A picture for each card of the tin, by its id, and one for each kind of home-made card."""

from textwrap import dedent
from typing import get_args

from dragontable._games.feed_my_dragon.cards import Card, Kind

_PICTURES = {
    "dragon": r"""
   /\_/\    /\/\
  ( o o )  / / /
 <(_o_o_)\/ / /
   \vvv/    \__/>
    (__/\___/
""",
    "double-headed": r"""
 /\_/\     /\_/\
( o o )   ( o o )
 \vvv/ <-> \vvv/
   \ \_____/ /
    \__/ \__/
""",
    "jester": r"""
  o   o   o
   \_/ \_/
   ( ^ ^ )
    \ w /
   <>/^\<>
""",
    "outlaw": r"""
     ___
  __/___\__
   (#o#o#)
    \ - /  ($)
    /| |\_/
""",
    "wheat": r"""
  \|/ \|/ \|/
  \|/ \|/ \|/
    \  |  /
     =====
     / | \
""",
    "food": r"""
     ) ) )
     ( ( (
  ___________
  \         /
   \_______/
""",
    "chicken": r"""
    ww
  <(o )    /|
   (  \___/ )
    \__\_)_/
      _| _|
""",
    "sheep": r"""
     @@@@@@@
 ,-.@@@@@@@@@
(o o)@@@@@@@@@
 \_/ @@@@@@@
      ||  ||
""",
    "pig": r"""
  /\_____/\
 (  o   o  )
 (  ( oo ) )~
  \_______/
   |_| |_|
""",
    "cow": r"""
  \_______/
 <| o  ##o|>
  |##     |
  ( o   o )
   \_____/
""",
    "carrot": r"""
  \\|//
  (===)
   \=/
   \=/
    V
""",
    "cabbage": r"""
    .-~~~-.
  /( \ | / )\
 ( (  \|/  ) )
  \ \  |  / /
   `-~~~~~-'
""",
    "turnip": r"""
   \\ | //
   .-'''-.
  (~~~~~~~)
   `.   .'
     `v'
""",
    "villager": r"""
    ___   |||
   /___\  \|/
   (o o)   |
   /\_/\___|
   |___|   |
""",
    "nobleman": r"""
   ___ _/
  (___(/
  (o O)
  ~\_/~
 /|-o-|\
""",
}


def picture(card: Card) -> list[str]:
    """Five rows of one width."""
    known = card.kind == "food" and card.id in _PICTURES and card.id not in get_args(Kind)
    rows = dedent(_PICTURES[card.id if known else card.kind]).strip("\n").splitlines()
    return [row.ljust(max(map(len, rows))) for row in rows]
