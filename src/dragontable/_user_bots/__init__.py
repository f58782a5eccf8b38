"""Users' own bots: finding and naming them, and keeping their faults from stopping anything else.

No server imports this package.
"""

from dragontable._core.bots import AnyBot

from .entrants import Entrant, read_bots, reading_bots, stop_bots
from .lineup import Fault, Lineup

__all__ = ["AnyBot", "Entrant", "Fault", "Lineup", "read_bots", "reading_bots", "stop_bots"]
