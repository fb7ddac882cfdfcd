"""Whatever a notebook has been through, the live call, `check`, the game and the grader agree."""

import os
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from questbook.keeping import record
from tests.support.notebook import Notebook
from tests.support.student import Student, mark_of

FIRST_CELL = "LOW = 0\nFLOORS = [0]\ndef clamp(n):\n    return max(n, LOW)"
ANSWERS = [
    "def coins_needed(coins, toll):\n    return max(toll - coins, 0)",
    "def coins_needed(coins, toll):\n    return toll - coins",
    "def coins_needed(coins, toll):\n    return max(toll - coins, LOW)",
    "def coins_needed(coins, toll, low=LOW):\n    return max(toll - coins, low)",
    "def coins_needed(coins, toll):\n    return max(toll - coins, sum(FLOORS))",
    "def coins_needed(coins, toll):\n    return clamp(toll - coins)",
    "coins_needed = lambda coins, toll: clamp(toll - coins)",
    "coins_needed = (lambda low: lambda coins, toll: max(toll - coins, low))(LOW)",
    "class Purse:\n    low = LOW\n"
    "    def short(self, coins, toll):\n        return max(toll - coins, self.low)\n"
    "coins_needed = Purse().short",
]
OTHER_LINES = [
    "LOW = 0",
    "LOW = 3",
    "LOW += 1",
    "del LOW",
    "%time LOW = 0",
    "%xdel LOW",
    "FLOORS = []",
    "FLOORS.append(2)",
    "FLOORS.clear()",
    "def raise_floor():\n    FLOORS.append(1)\nraise_floor()",
    "def clamp(n):\n    return n if n > 0 else 0",
    "def clamp(n):\n    return abs(n)",
    "Purse.low = 0",
    "Purse.low = 2",
    "max = min",
    "del max",
    "sum = 0",
    "del sum",
    "from numpy import *",
    "from math import *",
    "del coins_needed",
    "%precision 2",
    "1 / 0",
    "print(",
]
LINES = st.sampled_from(ANSWERS) | st.sampled_from(OTHER_LINES)
CELLS = st.tuples(
    st.sampled_from(["", "", "", "%%time\n", "%%capture\n"]), st.lists(LINES, min_size=1, max_size=3)
)
# Each step types into one of five cells and runs it or, with None, runs what is there again.
STEPS = st.lists(st.tuples(st.integers(0, 4), CELLS | CELLS | st.none()), min_size=1, max_size=7)


def is_right(rule):
    """The task's own words: the coins still needed, and never below 0."""
    try:
        pairs = [(coins, toll) for coins in range(0, 51, 2) for toll in range(1, 51, 3)]
        return all(rule(coins, toll) == (toll - coins if toll > coins else 0) for coins, toll in pairs)
    except Exception:
        return False


@settings(max_examples=100)
@given(st.sampled_from(ANSWERS), STEPS)
def test_the_live_call_check_the_game_and_the_grader_agree(first_answer, steps):
    with (
        TemporaryDirectory() as home,
        patch.dict(os.environ, QUESTBOOK_HOME=home),
        chdir(home),
        Notebook() as notebook,
    ):
        student = Student(notebook, Path(home))
        student.run(FIRST_CELL, at=0)
        student.run(first_answer, at=2)
        for place, cell in steps:
            if cell:
                student.run(cell[0] + "\n".join(cell[1]), at=place)
            elif place in student.cells:
                student.run(student.cells[place]["source"], at=place)

        if "coins_needed" not in notebook.shell.user_ns:
            assert "There is no `coins_needed`" in notebook.run("check('coins_needed')")
            return
        live = is_right(notebook.shell.user_ns["coins_needed"])
        said = notebook.run("check(coins_needed)")
        assert said.startswith("Passed" if live else "Not yet"), said

        rules = record.learner_rules("first_steps", drafts=True)
        assert rules.yours == {"coins_needed"}, said
        assert is_right(rules.coins_needed) == live
        assert (mark_of("coins_needed", student.hand_in()).share == 1) == live

        # Saved cells may hold a better version, but can never take a pass away.
        student.save()
        assert mark_of("coins_needed", student.hand_in()).share >= live
