"""However a right answer came to be, it passes, plays, exports and earns full marks."""

import runpy

import pytest

from questbook import course
from questbook.checking.reference import solutions
from questbook.keeping import record
from tests.support.classes import write_files
from tests.support.student import mark_of

FALLEN = "def is_fallen(n):\n    return {}\n"
# Each is a notebook's cells, in which `is_fallen` ends up right. A file's name and text is a pair.
HISTORIES = {
    "a built-in hidden and then deleted": ["sum = 0", "del sum", FALLEN.format("sum([n]) <= 0")],
    "a list filled by a helper": [
        "LOW = []\ndef add(n):\n    LOW.append(n)",
        "add(0)",
        FALLEN.format("n <= LOW[0]"),
    ],
    "a list filled through a parameter": [
        "def fill(items):\n    items.append(0)\nLOW = []\nfill(LOW)",
        FALLEN.format("n <= LOW[0]"),
    ],
    "a list filled through another name": [
        "LOW = []\nsame = LOW\nsame.append(0)",
        FALLEN.format("n <= LOW[0]"),
    ],
    "a global set by a function": [
        "def set_up():\n    global LOW\n    LOW = 0\nset_up()",
        FALLEN.format("n <= LOW"),
    ],
    "a default whose name has changed since": [
        "LOW = 0\ndef is_fallen(n, low=LOW):\n    return n <= low",
        "LOW = 50",
    ],
    "a closure": ["def rule(low):\n    return lambda n: n <= low", "is_fallen = rule(0)"],
    "two lambdas on a line": ["wrong, is_fallen = (lambda n: n > 0), (lambda n: n <= 0)"],
    "a decorator of their own": [
        "from functools import wraps\ndef opposite(rule):\n    @wraps(rule)\n    def flipped(n):\n"
        "        return not rule(n)\n    return flipped",
        "@opposite\n" + FALLEN.format("n > 0"),
    ],
    "a cached function": ["from functools import cache\n@cache\n" + FALLEN.format("n <= 0")],
    "a partial": ["import operator\nfrom functools import partial\nis_fallen = partial(operator.ge, 0)"],
    "another name for a helper": ["def down(n):\n    return n <= 0\nis_fallen = down"],
    "an older version kept to call": [
        FALLEN.format("n > 0"),
        "up = is_fallen\n" + FALLEN.format("not up(n)"),
    ],
    "a method of an object": [
        "class Limit:\n    def __init__(self, low):\n        self.__low = low\n"
        "    def test(self, n):\n        return n <= self.__low",
        "is_fallen = Limit(0).test",
    ],
    "a class changed afterwards": [
        "class Rule:\n    low = 9",
        "Rule.low = 0",
        FALLEN.format("n <= Rule.low"),
    ],
    "a dataclass, an enum and a named tuple": [
        "from dataclasses import dataclass, field\nfrom enum import Enum\nfrom collections import namedtuple",
        "@dataclass(frozen=True)\nclass Limit:\n    low: int = 5\n"
        "    notes: list = field(default_factory=list)",
        "class Side(Enum):\n    DOWN = 1\nPair = namedtuple('Pair', 'limit side')",
        "BOTH = Pair(Limit(0), Side.DOWN)",
        FALLEN.format("n <= BOTH.limit.low and BOTH.side is Side.DOWN"),
    ],
    "a class that names itself in an annotation": [
        "from __future__ import annotations\nclass Limit:\n    def copy(self) -> Limit:\n        return 0",
        FALLEN.format("n <= Limit().copy()"),
    ],
    "library data": [
        "import re, numpy as np\nfrom collections import Counter, defaultdict, deque",
        "A, B, C = np.array([0, 1]), Counter('aab'), deque([1])\nD, E = defaultdict(int), re.compile('a+')",
        FALLEN.format("bool(n <= A[0] + B['z'] + D[n] + C[0] - len(E.match('ab')[0]))"),
    ],
    "data that is shared, and holds itself": [
        "A = [0]\nB = {'a': A, 'end': float('inf')}\nB['b'] = B",
        FALLEN.format("B['b']['a'] is A and n <= A[0] < B['end']"),
    ],
    "a table of functions": [
        "def down(n):\n    return n <= 0\nWAYS = {'down': down, 'up': lambda n: n > 0}",
        FALLEN.format("WAYS['down'](n) and not WAYS['up'](n)"),
    ],
    "a star import that hides nothing in use": ["from math import *", FALLEN.format("floor(n) <= 0")],
    "a submodule": [
        "import os.path, matplotlib.colors",
        FALLEN.format("n <= matplotlib.colors.to_rgb('k')[0]"),
    ],
    "a timed cell": ["%%time\n" + FALLEN.format("n <= 0")],
    "magics round it": ["%precision 3\n%time LOW = 0\n" + FALLEN.format("n <= LOW") + "%who"],
    "a cell that failed below it": [FALLEN.format("n <= 0") + "1 / 0"],
    "a module of their own": [
        ("tools.py", "LOW = 0\ndef down(n):\n    return n <= LOW"),
        "import tools\nLOW = 50",
        FALLEN.format("tools.down(n) and LOW == 50"),
    ],
    "a helper whose module uses the same names": [
        ("tools.py", "LOW = 0\ndef down(n):\n    return sum([n]) <= LOW"),
        "from tools import down\nLOW = 50",
        FALLEN.format("down(n) and LOW == 50"),
    ],
    "their module imported inside the function": [
        ("tools.py", "def down(n):\n    return n <= 0"),
        "def is_fallen(n):\n    from tools import down\n    return down(n)",
    ],
    "a class with slots, a property and a parent since replaced": [
        "class A:\n    __slots__ = ('_x',)\n    def __init__(self):\n        self._x = 0\n"
        "    @property\n    def x(self):\n        return self._x\n"
        "    @x.setter\n    def x(self, value):\n        self._x = value",
        "class B(A):\n    def __init__(self):\n        super().__init__()\nb = B()",
        "class A:\n    pass",
        FALLEN.format("n <= b.x + B().x"),
    ],
    "a dataclass with a class variable": [
        "from dataclasses import dataclass\nfrom typing import ClassVar",
        "@dataclass\nclass Limit:\n    low: ClassVar[int] = 0\n    extra: int",
        FALLEN.format("n <= Limit.low + Limit(0).extra"),
    ],
    "a rule of another chapter": [
        "from questbook.my_rules import sell_logs",
        FALLEN.format("sell_logs(n, 0) <= 0"),
    ],
    "a rule of another chapter, imported inside": [
        "def is_fallen(n):\n    from questbook.my_rules import coins_needed\n"
        "    return coins_needed(0, n) == 0"
    ],
    "a package of their own": [
        ("tools/__init__.py", ""),
        ("tools/low.py", "def lowest():\n    return 0"),
        "from tools.low import lowest",
        FALLEN.format("n <= lowest()"),
    ],
    "a pause": ["import time\ndef is_fallen(n):\n    time.sleep(0.2)\n    return n <= 0"],
    "a pause under another name": [
        "from time import sleep as wait\ndef is_fallen(n):\n    wait(0.2)\n    return n <= 0"
    ],
    "something displayed": ["def is_fallen(n):\n    display(n)\n    return n <= 0"],
    "IPython's own tools": [
        "from IPython.display import HTML, clear_output, display",
        "def is_fallen(n):\n    clear_output()\n    display(HTML('<b>'))\n    return n <= 0",
    ],
    "a figure of its own": [
        "import matplotlib.pyplot as plt",
        "def is_fallen(n):\n    if n == 0:\n        plt.plot([n])\n        plt.close()\n    return n <= 0",
    ],
    "a scratch file": [
        "def is_fallen(n):\n    with open('log.txt', 'w') as log:\n        log.write('x')\n    return n <= 0"
    ],
}
# The saved cells alone do not say what these did.
ONLY_WHEN_KEPT = {
    "data read from a file": [
        ("low.txt", "0"),
        "LOW = int(open('low.txt').read())",
        FALLEN.format("n <= LOW"),
    ],
    "a value from a random roll": [
        "import random\nLOW = random.random()\nHIGH = LOW",
        FALLEN.format("n <= LOW - HIGH"),
    ],
    "a name inside eval": ["LOW = 0", FALLEN.format("eval('n <= LOW')")],
}


def work_through(student, cells):
    for cell in cells:
        if isinstance(cell, tuple):
            write_files(student.home, {cell[0]: cell[1].encode()})
        else:
            student.run(cell)
    return student.run("check(is_fallen)")


@pytest.mark.parametrize("history", HISTORIES | ONLY_WHEN_KEPT)
def test_what_passes_is_kept_whole_and_earns_full_marks(student, history):
    said = work_through(student, (HISTORIES | ONLY_WHEN_KEPT)[history])
    assert said.startswith("Passed: `is_fallen`"), said
    if history in HISTORIES:
        saved = mark_of("is_fallen", student.saved_files())
        assert (saved.share, saved.trouble) == (1, ""), saved

    for path in student.home.glob("*.*"):
        if path.is_file():
            path.unlink()
    student.notebook.restart()
    kept = mark_of("is_fallen", student.hand_in())
    assert (kept.share, kept.trouble, kept.file) == (1, "", "the answer that `check` kept"), kept

    student.run("export('castle_battle')")
    exported = runpy.run_path("my_castle_battle.py")["is_fallen"]
    for rule in (record.learner_rules("castle_battle").is_fallen, exported):
        assert [rule(0), rule(1)] == [True, False]


OWN_HELPER = """
def is_fallen(castle):
    return castle["hit_points"] <= 0
def still_standing(castles):
    return [castle for castle in castles if not is_fallen(castle)]
"""
JUDGE = """
def judge(a, b):
    {}
    words = {{(1, 1): "tie", (0, 1): "player", (1, 0): "computer", (0, 0): "playing"}}
    return words[down(a), down(b)]
"""
OTHER_EXERCISES = {
    "a built-in hidden in a later cell": (
        "count_job",
        ["def count_job(peons, job):\n    return sum(each['job'] == job for each in peons)"],
        ["sum = 0"],
    ),
    "bands filled by a helper": (
        "health_color",
        [
            "BANDS = []\ndef band(low, color):\n    BANDS.append((low, color))",
            "band(7, 'green')\nband(4, 'orange')",
            "def health_color(n):\n    return next((color for low, color in BANDS if n >= low), 'red')",
        ],
        [],
    ),
    "an older try further down": (
        "judge",
        [JUDGE.format("down = is_fallen")],
        ["def judge(a, b):\n    return 'tie'"],
    ),
    "a rule imported inside the function": (
        "judge",
        [JUDGE.format("from questbook.my_rules import is_fallen as down")],
        [],
    ),
    "a rule under another name": (
        "judge",
        ["from questbook.my_rules import is_fallen as down", JUDGE.format("pass")],
        [],
    ),
    "a rule reached with a dot": (
        "judge",
        ["from questbook import my_rules", JUDGE.format("down = my_rules.is_fallen")],
        [],
    ),
    "their own helper with an exercise's name": ("still_standing", [OWN_HELPER], []),
    "a variable with an exercise's name": (
        "is_fallen",
        ["weakest = 0\ndef is_fallen(n):\n    return n <= weakest"],
        [],
    ),
    "one helper of theirs, and a wrong one": (
        "still_standing",
        [
            "def health_color(n):\n    return 'blue'",
            OWN_HELPER.replace("if not", "if health_color(1) == 'red' and not"),
        ],
        [],
    ),
    "a button that is displayed": (
        "make_button",
        [
            "from ipywidgets import Button\ndef make_button(label, clicked):\n"
            "    button = Button(description=label)\n    button.on_click(clicked)\n"
            "    display(button)\n    return button"
        ],
        [],
    ),
    "a hero called after an exercise": ("HERO_NAME", ["HERO_NAME = 'Player'"], []),
    "a value built up in steps": ("TOLL", ["legs = 6\nTOLL = legs * 3", "TOLL += 5"], ["TOLL = 1"]),
    "a tower whose numbers have changed since": (
        "GunTower",
        [
            "from games.color_defense.state import Tower\nPRICE = 25",
            "class GunTower(Tower):\n    name = 'Gun'\n    price = PRICE\n    damage = 6\n    reach = 3",
            "GunTower.reload = 0.5\nPRICE = 1",
        ],
        [],
    ),
}


@pytest.mark.parametrize("history", OTHER_EXERCISES)
def test_a_pass_means_full_marks_whatever_comes_after(student, history):
    name, before, after = OTHER_EXERCISES[history]
    for cell in before:
        student.run(cell)
    said = student.run(f"check({name})")
    assert said.startswith(f"Passed: `{name}`"), said
    for cell in after:
        student.run(cell)
    for files in (student.saved_files(), student.hand_in()):
        mark = mark_of(name, files)
        assert (mark.share, mark.trouble) == (1, ""), mark


def test_their_own_helper_goes_with_the_answer_into_the_game_and_the_export(student):
    student.run("def is_fallen(n):\n    return n <= 0\ncheck(is_fallen)")
    student.run(OWN_HELPER + "check(still_standing)")
    student.run("export('castle_battle')")
    rules = record.learner_rules("castle_battle")
    exported = runpy.run_path("my_castle_battle.py")
    castles = [{"hit_points": 0}, {"hit_points": 3}]
    assert rules.still_standing(castles) == exported["still_standing"](castles) == castles[1:]
    assert rules.is_fallen(0) is exported["is_fallen"](0) is True


def test_a_part_added_to_a_class_in_an_earlier_lesson_can_be_used(student):
    calendar = (
        "class Calendar:\n    def __init__(self, year, month):\n        self.year, self.month = year, month\n"
        "    def months_left(self):\n        return 12 - self.month\n"
        "    def advance(self):\n        self.year += self.month // 12\n"
        "        self.month = self.month % 12 + 1\n"
        "    def lower(self, text):\n        return text.lower()\n"
    )
    assert student.run(calendar + "check(Calendar)").startswith("Passed")
    student.save("earlier.ipynb")
    student.cells.clear()
    student.notebook.restart()
    student.run("from questbook.my_rules import Calendar")
    solution = solutions(course.chapter("rajans_conquest"))["save_file_name"]
    code = solution.replace("name.lower()", "Calendar(1, 1).lower(name)")
    assert "Calendar" in code
    assert student.run(code + "check(save_file_name)").startswith("Passed")
    assert mark_of("save_file_name", student.saved_files()).share == 1


def test_cells_are_read_in_the_order_that_they_ran(student):
    student.run("def is_fallen(n):\n    return sum([n]) <= 0\ncheck(is_fallen)", at=1)
    student.run("sum = 0", at=0)
    assert mark_of("is_fallen", student.saved_files()).share == 1


def test_a_value_is_kept_as_it_was_written(student):
    student.run("TOLL = (2 + 4) * 3 + 5\ncheck(TOLL)")
    assert record.load().of("TOLL").passed == "TOLL = (2 + 4) * 3 + 5\n"
