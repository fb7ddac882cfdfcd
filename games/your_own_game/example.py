"""Lets the lessons handle the worked example just as learners handle a game of their own."""

import inspect
from textwrap import dedent

from games.your_own_game.content import GOAL
from games.your_own_game.engine import Hoard
from questbook.checking.annotations import without_annotations
from questbook.keeping.record import learner_rules


def new_hoard(seed: int, goal: int = GOAL) -> Hoard:
    """A game on the learner's own rules, where they have passed."""
    return Hoard(learner_rules("your_own_game"), seed, goal)


def read(*methods: str) -> None:
    """Print some of the example's methods."""
    sources = [dedent(inspect.getsource(getattr(Hoard, name))) for name in methods]
    print("\n".join(map(without_annotations, sources)).rstrip())
