"""The kit for a game of one's own: `load` it, `inspect` it, test it, play it on a `Table`, try its bot.

A game is a class that is called with a seed, and has the parts of `questbook.game.Game`, bar `state`.
"""

from questbook.core.errors import IllegalMove
from questbook.tabletop.conformance import inspect
from questbook.tabletop.files import load, run_tests
from questbook.tabletop.table import Table
from questbook.tabletop.trials import trial

__all__ = ["IllegalMove", "Table", "inspect", "load", "run_tests", "trial"]
