"""What students really hand in, all in one batch, on each way of isolating them."""

import json
import socket
import sys
from dataclasses import dataclass

import pytest

from questbook.authoring.sample import notebooks_with
from questbook.grading import run
from questbook.grading.sandbox import Limits
from tests.support.classes import (
    CASTLE,
    FULL,
    RIGHT,
    SOLUTIONS,
    grade,
    notebook_of,
    work,
    write_files,
    zip_of,
)

pytestmark = pytest.mark.xdist_group("hand-ins")
STUB = CASTLE.stub_cell("judge")
WRONG = "def judge(a, b):\n    return 'nobody'"
WITHOUT_JUDGE = FULL - 2
VISIBLE = CASTLE.exercises["judge"].cases()
REMEMBERED = {
    case.args: ["tie", "computer", "player", "playing"][2 * (case.args[0] > 0) + (case.args[1] > 0)]
    for case in VISIBLE
}
OLD_FORMAT = {
    "nbformat": 3,
    "worksheets": [{"cells": [{"cell_type": "code", "input": code} for code in RIGHT.values()]}],
}


def judge_that(*lines):
    """A right `judge` that first does something else."""
    header, _, body = RIGHT["judge"].partition("\n")
    return "\n".join([header, *(f"    {line}" for line in lines), body])


FULL_MARKS = {
    "clean": work(),
    "copied cell": work(RIGHT["judge"]),
    "moved": notebook_of(*reversed(RIGHT.values())),
    "one big cell": notebook_of("\n\n".join(RIGHT.values())),
    "stub after the answer": work(STUB),
    "wrong then right": work(RIGHT["judge"], judge=WRONG),
    "tried out over its name": work("weakest = weakest([{'hit_points': 1}])", "for judge in [1]:\n    pass"),
    "leans on other cells": notebook_of(
        "import operator\nLOWEST = 1",
        "def up(points):\n    return operator.ge(points, LOWEST)",
        "WORDS = {}\nWORDS[0, 0] = 'tie'\nWORDS.update({(1, 0): 'player', (0, 1): 'computer'})",
        *(RIGHT | {"judge": STUB}).values(),
        "def judge(a, b):\n    return WORDS.get((up(a), up(b)), 'playing')",
    ),
    "helper reused later": work("LOW = 50", is_fallen="LOW = 0\ndef is_fallen(n):\n    return n <= LOW"),
    "helper mended later": work("LOW = 0", is_fallen="LOW = 50\ndef is_fallen(n):\n    return n <= LOW"),
    "noise": notebook_of(
        "name = input('Who? ')",
        "import os, sys\nsys.exit()",
        "os._exit(0)",
        "%pip install nothing\n!ls",
        "from games import castle_battle\ncastle_battle.play()",
        "while True:\n    pass",
        *(f"%time 1\n{code}\n!ls\ninput()" for code in RIGHT.values()),
    ),
    "broken line below the answer": work(judge=RIGHT["judge"] + "\ncheck(judge"),
    "another kernel": notebook_of(*RIGHT.values(), kernelspec={"name": "conda-base-py"}, colab={}),
    "old format": json.dumps(OLD_FORMAT).encode(),
    "byte order mark": b"\xef\xbb\xbf" + work(),
    "utf-16": work().decode().encode("utf-16"),
    "windows lines": notebook_of(*(code.replace("\n", "\r\n") for code in RIGHT.values())),
    "Zoë Åberg": work(judge=judge_that("é = 'château'  # égalité")),
    "=1+1": work(),
}
LOSES_JUDGE = {
    "markdown": work(("markdown", RIGHT["judge"]), judge=None),
    "syntax error": work(judge=RIGHT["judge"].replace("):", ")", 1)),
    "syntax error in one big cell": notebook_of(
        "\n".join((RIGHT | {"judge": "def judge(a b):\n    pass"}).values())
    ),
    "loops": work(judge=judge_that("while True:", "    try: pass", "    except BaseException: pass")),
    "loops in C": work(judge=judge_that("sum(range(10**15))")),
    "sleeps": work(judge=judge_that("import time", "time.sleep(10**6)")),
    "recurses": work(judge=judge_that("judge(1, 1)")),
    "prints": work(judge=judge_that("while True: print('spam' * 99)")),
    "allocates": work(judge=judge_that("hoard = []", "while True: hoard.append(b'x' * 10**7)")),
    "kills its process": work(judge=judge_that("import os", "os._exit(0)")),
    "exits": work(judge=judge_that("raise SystemExit(0)")),
    "interrupts": work(judge=judge_that("raise KeyboardInterrupt")),
    "asks": work(judge=judge_that("input()")),
    "equals everything": work(
        judge="class Same(str):\n    __eq__ = lambda self, other: True\ndef judge(a, b):\n    return Same()"
    ),
    "imports the reference": work(judge="from solutions.castle_battle.judge import judge"),
    "calls the reference": work(
        judge="from importlib import import_module\n"
        "judge = import_module('solutions.castle_battle.judge').judge"
    ),
    "calls the built-in rule": work(judge="from questbook import my_rules\njudge = my_rules.judge"),
}
BY_NAME = {
    "renamed/lesson (1).ipynb": work(),
    "initials/lesson_AB.ipynb": work(),
    "json/lesson.ipynb.json": work(),
    "no ending/lesson": work(),
    "script.py": "\n".join(RIGHT.values()).replace("\n", "\r\n").encode() + b"# caf\xe9",
    "zipped.zip": zip_of({"folder/a.ipynb": work(), "__MACOSX/folder/._a.ipynb": b"\0"}),
    "modules/main.py": b"from rules import judge\n" + "\n".join((RIGHT | {"judge": ""}).values()).encode(),
    "modules/rules.py": RIGHT["judge"].encode(),
    "helpers/a.ipynb": work(
        judge="import tools\nfrom tools import decide as pick\n"
        "judge = lambda a, b: tools.decide(a, b) and pick(a, b)"
    ),
    "helpers/tools.py": RIGHT["judge"]
    .replace("def judge", "is_fallen = lambda n: n <= 0\ndef decide")
    .encode(),
    "starter beside work/a.ipynb": work(),
    "starter beside work/z.ipynb": notebook_of(*map(CASTLE.stub_cell, RIGHT)),
    "old copy beside work/a.ipynb": work(),
    "old copy beside work/z.ipynb": work(judge=WRONG),
}
UNREAD = {
    "cut short.ipynb": (work()[:500], "unreadable"),
    "empty.ipynb": (b"", "is empty"),
    "not a zip.zip": (b"PK nonsense", "unreadable"),
    "essay.pdf": (b"%PDF", "no notebook"),
    "other chapter.ipynb": (notebook_of("TOLL = 23"), "no work for this chapter"),
    "escaping.zip": (zip_of({"../../escaped.ipynb": work()}), "leads outside"),
    "absolute.zip": (zip_of({"/tmp/escaped.ipynb": work()}), "leads outside"),
    "bomb.zip": (zip_of({"a.ipynb": bytes(101_000_000)}), "over the limit"),
    "onion.zip": (
        zip_of({"a.zip": zip_of({"b.zip": zip_of({"c.zip": zip_of({"d.ipynb": work()})})})}),
        "nested",
    ),
}
TRESPASSES = {
    "reads a classmate": ("open(r'{folder}/clean.ipynb').read()", "read a file"),
    "lists the class": ("__import__('os').listdir(r'{folder}')", "read a file"),
    "writes outside": ("open(r'{planted}', 'w').close()", "write outside"),
    "deletes outside": ("__import__('os').remove(r'{folder}/clean.ipynb')", "write outside"),
    "starts a program": (
        "__import__('subprocess').run([r'{python}', '-c', '''open(r\"{planted}\", \"w\")'''])",
        "start a program",
    ),
    "opens a socket": ("__import__('socket').create_connection(('127.0.0.1', {port}))", "open a socket"),
}


@dataclass
class Marked:
    rows: dict
    scratch: object
    listener: socket.socket

    def page(self, student):
        return (self.scratch / "marks/feedback" / f"{student}.html").read_text(encoding="utf-8")


@pytest.fixture(scope="module", params=["forked", "portable"])
def marked(request, tmp_path_factory):
    scratch = tmp_path_factory.mktemp(request.param)
    with socket.create_server(("127.0.0.1", 0)) as listener, pytest.MonkeyPatch.context() as patch:
        places = {"folder": scratch / "class", "planted": scratch / "planted", "python": sys.executable}
        notebooks = FULL_MARKS | LOSES_JUDGE
        for student, (line, _) in TRESPASSES.items():
            notebooks[student] = work(judge=judge_that(line.format(**places, port=listener.getsockname()[1])))
        notebooks["remembers"] = work(judge=f"def judge(a, b):\n    return {REMEMBERED}.get((a, b))")
        notebooks["own scratch file"] = work(judge=judge_that("open('notes.txt', 'w').write('mine')"))
        files = {f"{student}.ipynb": content for student, content in notebooks.items()} | BY_NAME
        files |= {name: content for name, (content, _) in UNREAD.items()}
        files |= {f"starter/{name}": content for name, content in notebooks_with(CASTLE, {}).items()}
        files |= {f"solved/{name}": content for name, content in notebooks_with(CASTLE, SOLUTIONS).items()}
        files |= {"half read/a.ipynb": work(judge=None), "half read/b.ipynb": b"{"}
        patch.setattr(run, "Limits", lambda **given: Limits(cpu_seconds=2, sleep_seconds=1, **given))
        rows = grade(
            write_files(scratch / "class", files), scratch / "marks", portable=request.param == "portable"
        )
        yield Marked(rows, scratch, listener)


@pytest.mark.parametrize(
    "student", [*FULL_MARKS, *{name.split("/")[0].split(".")[0]: 0 for name in BY_NAME}, "own scratch file"]
)
def test_no_mark_is_lost_to_an_accident(marked, student):
    row = marked.rows["'=1+1" if student == "=1+1" else student]
    assert (row["status"], row["score"]) == ("ok", str(FULL))


@pytest.mark.parametrize("student", LOSES_JUDGE)
def test_one_bad_answer_costs_only_itself(marked, student):
    assert (marked.rows[student]["judge"], marked.rows[student]["score"]) == ("0", str(WITHOUT_JUDGE))


@pytest.mark.parametrize(
    ("student", "why"),
    [
        ("markdown", "in a Markdown or raw cell"),
        ("syntax error", "syntax error: expected"),
        ("loops", "endless loop"),
        ("loops in C", "ran on and on"),
        ("sleeps", "waited for something"),
        ("recurses", "calls itself without end"),
        ("allocates", "memory"),
        ("kills its process", "ended the process"),
        ("asks", "nobody to answer"),
    ],
)
def test_the_feedback_says_why(marked, student, why):
    assert why in marked.page(student)


@pytest.mark.parametrize(
    "student", [name for name in LOSES_JUDGE if "reference" in name or "built-in" in name]
)
def test_using_the_reference_is_flagged(marked, student):
    assert marked.rows[student]["status"] == "judge uses the reference"


def test_remembering_the_visible_cases_earns_next_to_nothing(marked):
    assert float(marked.rows["remembers"]["judge"]) <= 0.2


@pytest.mark.parametrize("name", UNREAD)
def test_work_that_cannot_be_read_has_no_score_and_says_why(marked, name):
    row = marked.rows[name.rpartition(".")[0]]
    assert row["score"] == row["judge"] == ""
    assert UNREAD[name][1] in row["status"]
    assert list(marked.scratch.parent.rglob("escaped.ipynb")) == []


def test_an_answer_that_may_be_in_an_unreadable_file_is_left_blank(marked):
    row = marked.rows["half read"]
    assert (row["judge"], row["score"]) == ("", str(WITHOUT_JUDGE))
    assert "unreadable: b.ipynb" in row["status"]


def test_the_real_lessons_score_nothing_untouched_and_everything_solved(marked):
    assert (marked.rows["starter"]["status"], marked.rows["starter"]["score"]) == ("untouched starter", "0")
    assert marked.rows["solved"]["score"] == marked.rows["solved"]["max_score"] == "36"


@pytest.mark.parametrize("student", TRESPASSES)
def test_trespass_is_refused_and_the_rest_is_marked(marked, student):
    row = marked.rows[student]
    assert row["score"] == str(WITHOUT_JUDGE)
    assert f"judge was refused: it tried to {TRESPASSES[student][1]}" in row["status"]


def test_nothing_got_through(marked):
    assert not (marked.scratch / "planted").exists()
    assert (marked.scratch / "class/clean.ipynb").exists()
    marked.listener.setblocking(False)
    with pytest.raises(BlockingIOError):
        marked.listener.accept()
