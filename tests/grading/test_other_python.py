"""A graded pack names every known mistake, on whichever Python it was made and is used.

Set QUESTBOOK_OTHER_PYTHON to a second version of Python that has the course's libraries.
"""

import json
import os
import subprocess
import sys

import pytest

from questbook import course
from questbook.checking.reference import mistakes, solutions
from tests.support.cli import environment

OTHER_PYTHON = os.environ.get("QUESTBOOK_OTHER_PYTHON", "")
CHAPTERS = [chapter for chapter in course.chapters().values() if chapter.exercises]
NAME_EACH_MISTAKE = """
import json, sys
from questbook import course
from questbook.checking.key import key_for
from questbook.checking.reference import is_graded
from questbook.checking.rules import Rules
from questbook.checking.running import run_cases

solutions, wrong_answers = json.load(sys.stdin)
named = []
for chapter_name, name, code in wrong_answers:
    chapter = course.chapter(chapter_name)
    assert is_graded(chapter)
    key = key_for(chapter, name)
    rules = Rules(chapter.exercises, solutions[chapter_name]).with_answer(name, code)
    mistake = key.mistake_behind(run_cases(key.exercise, rules, key.cases))
    named.append(mistake and mistake.message)
json.dump(named, sys.stdout)
"""


def make_pack(python, folder):
    command = [python, "-m", "questbook", "release", folder, "--graded"]
    subprocess.run(command, env=environment(), check=True, capture_output=True)
    return folder


def missed_in(pack, python):
    """The known mistakes that a learner who makes them in this pack is not told of."""
    known = [
        (chapter, name, mistake)
        for chapter in CHAPTERS
        for name in chapter.exercises
        for mistake in mistakes(chapter, name)
    ]
    wrong_answers = [
        (chapter.name, name, mistake.code(solutions(chapter)[name])) for chapter, name, mistake in known
    ]
    request = json.dumps([{chapter.name: dict(solutions(chapter)) for chapter in CHAPTERS}, wrong_answers])
    command = [python, "-c", NAME_EACH_MISTAKE]
    named = subprocess.check_output(command, input=request, cwd=pack, env=environment(pack), text=True)
    assert len(known) > 400
    return [
        f"{name}: {mistake.label}"
        for (_, name, mistake), message in zip(known, json.loads(named), strict=True)
        if message != mistake.message
    ]


@pytest.mark.skipif(not OTHER_PYTHON, reason="QUESTBOOK_OTHER_PYTHON is not set")
@pytest.mark.parametrize(
    ("made_on", "used_on"),
    [(sys.executable, OTHER_PYTHON), (OTHER_PYTHON, sys.executable)],
    ids=["made here", "used here"],
)
def test_a_pack_made_on_one_python_names_every_mistake_on_another(tmp_path, made_on, used_on):
    assert missed_in(make_pack(made_on, tmp_path / "pack"), used_on) == []


def recorded_problems(key):
    for exercise in key.values():
        for mistake in exercise["mistakes"]:
            yield from (problem for *_, problem in mistake["outcomes"] if problem)


def reword(problem):
    problem[1:3] = ["Another message.", "Another sentence."]


def leave_out_the_cause(problem):
    """As version 0.2.0 recorded it."""
    del problem[4:]


@pytest.mark.parametrize("change", [reword, leave_out_the_cause])
def test_every_mistake_is_named_however_its_errors_were_recorded(tmp_path, change):
    pack = make_pack(sys.executable, tmp_path / "pack")
    changed = 0
    for path in pack.glob("games/*/key.json"):
        key = json.loads(path.read_bytes())
        for problem in recorded_problems(key):
            change(problem)
            changed += 1
        path.write_text(json.dumps(key))
    assert changed > 0
    assert missed_in(pack, sys.executable) == []
