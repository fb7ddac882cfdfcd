"""The kernels that `questbook start` gives to lessons, and to other notebooks."""

import os
from contextlib import contextmanager
from functools import partial

import nbformat
import pytest
from anyio.from_thread import start_blocking_portal
from jupyter_client import BlockingKernelClient

from questbook import course
from questbook.checking.statements import readable_statements
from questbook.jupyter.kernel_manager import LessonKernelManager
from questbook.jupyter.lesson_imports import lesson_imports
from questbook.jupyter.taken_names import TakenNames
from tests.support.lab import ROOT

FIRST_CELL = """\
import matplotlib.pyplot as plt
from games import castle_battle
from questbook import check, hint, predict
from questbook.my_rules import SPELLBOOK, is_fallen
"""


def write_notebook(path, *sources):
    nbformat.write(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources))), path)
    return path


@contextmanager
def kernel_for(notebook):
    """Gives a function that runs a cell, and returns the text that it showed."""
    manager = LessonKernelManager(root_dir=str(notebook.parent), connection_dir=str(notebook.parent))
    environment = os.environ | {"JPY_SESSION_NAME": str(notebook), "PYTHONPATH": str(ROOT)}
    client = BlockingKernelClient()

    def run(source):
        shown = []
        client.execute_interactive(source, output_hook=lambda each: shown.append(each["content"]), timeout=60)
        texts = [
            each.get("text") or each.get("ename") or each.get("data", {}).get("text/plain") for each in shown
        ]
        return "\n".join(filter(None, texts)).strip()

    # On a thread, as Playwright keeps an event loop running on this one.
    with start_blocking_portal() as loop:
        name = loop.call(partial(manager.start_kernel, path="", env=environment))
        try:
            client.load_connection_info(manager.get_connection_info(name))
            client.start_channels()
            client.wait_for_ready(timeout=60)
            yield run
        finally:
            client.stop_channels()
            loop.call(partial(manager.shutdown_all, now=True))


def test_any_cell_can_be_the_first_and_the_learners_own_names_stand(home):
    lesson = write_notebook(home / "lesson.ipynb", "from questbook import join", FIRST_CELL)
    with kernel_for(lesson) as run:
        assert "no `is_fallen` of yours" in run("check(is_fallen)")
        assert "no `SPELLBOOK` of yours" in run("check(SPELLBOOK)")
        assert "Passed" in run("def is_fallen(hit_points):\n    return hit_points <= 0\n\ncheck(is_fallen)")
        assert "Not yet" in run("def is_fallen(hit_points):\n    return hit_points < 0\n\ncheck(is_fallen)")
        assert run("is_fallen(0)") == "False"
        run("hint = 'mine'")
        assert run("hint") == "'mine'"
        run("%reset -f")
        assert "Hint 1" in run("hint('is_fallen')")
        assert run("castle_battle.__name__, callable(join)") == "('games.castle_battle', True)"
        assert run("import sys\n'matplotlib' in sys.modules") == "False"
        assert "NameError" in run("quiz")


def test_another_notebook_gets_jupyters_own_kernel(home):
    (home / "typer.py").write_text("TITLE = 'mine'")
    with kernel_for(write_notebook(home / "other.ipynb", "import json", "# Not questbook")) as run:
        assert run("import sys\n'questbook' in sys.modules") == "False"
        assert run("json") == "NameError"
        assert run("import typer\ntyper.TITLE") == "'mine'"


def test_files_with_the_names_of_modules_are_named_and_break_nothing(home):
    taken = ["games.py", "questbook.py", "random.py", "types.py", "time.py", "matplotlib.py"]
    for name in taken:
        (home / name).write_text("raise SystemExit('This file was imported')")
    (home / "manners.py").write_text("GREETING = 'Hail'")
    with kernel_for(write_notebook(home / "lesson.ipynb", FIRST_CELL)) as run:
        shown = run(FIRST_CELL + "6 * 7")
        assert shown.endswith("42")
        assert [file.name for file in sorted(home.glob("*.py")) if f"`{file.name}`" in shown] == sorted(taken)
        assert run("from manners import GREETING\nGREETING") == "'Hail'"
        assert "`random.py`" in run("from random import choice")
        (home / "json.py").touch()
        assert "`json.py`" in run("1")
        assert run("import os\n'PYTHONSAFEPATH' in os.environ") == "False"


@pytest.mark.parametrize("chapter", course.chapters().values(), ids=lambda chapter: chapter.name)
def test_each_first_cell_is_supplied_whole_and_no_file_of_the_course_has_a_taken_name(chapter, capsys):
    for lesson in chapter.lessons:
        first = next(cell["source"] for cell in lesson.cells if cell["cell_type"] == "code")
        supplied = [each.source for each in lesson_imports(lesson.path)]
        assert supplied == [each.source for each in readable_statements(first)]
    TakenNames(chapter.folder).warn("")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b'{"cells": [1]}', b'{"cells": [{}]}', b"\xff\xfe\0"])
def test_a_damaged_notebook_is_no_lesson(home, content):
    (home / "lesson.ipynb").write_bytes(content)
    assert lesson_imports(home / "lesson.ipynb") == []
