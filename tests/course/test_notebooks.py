"""Runs every notebook under nbval twice: as it is stored, and solved."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from questbook import course
from questbook.authoring import release
from questbook.keeping import record

each_chapter = pytest.mark.parametrize(
    "chapter", course.chapters().values(), ids=lambda chapter: chapter.name
)


def nbval(*paths):
    # Loading nbval alone spares each run the start-up of every other plugin.
    environment = os.environ | {
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        "PYTHONPATH": str(course.LESSONS.parent),
    }
    options = ["-p", "nbval.plugin", "-p", "no:cacheprovider", "--nbval", "--nbval-current-env", "-q"]
    command = [sys.executable, "-m", "pytest", *options, *paths]
    return subprocess.run(command, cwd=paths[0].parent, env=environment, capture_output=True, text=True)


def test_the_first_page_runs(home):
    run = nbval(Path(shutil.copy(course.LESSONS / course.FIRST_PAGE, home)))
    assert run.returncode == 0, run.stdout


@each_chapter
def test_untouched_lessons_run_and_match_their_stored_outputs(chapter, home):
    run = nbval(shutil.copytree(chapter.folder, home / chapter.folder.name))
    assert run.returncode == 0, run.stdout
    assert not any(work.passed or work.draft for work in record.load().exercises.values())


@each_chapter
def test_solved_lessons_pass_every_check(chapter, home):
    release.copy_missing(home, [chapter], solved=True)
    run = nbval(home / chapter.folder.name)
    assert run.returncode == 0, run.stdout
    assert {name for name, work in record.load().exercises.items() if work.passed} == set(chapter.lesson_of)


def test_nbval_notices_a_stored_output_that_is_wrong(home):
    lesson = course.chapter("first_steps").lessons[0].path
    (home / lesson.name).write_bytes(lesson.read_bytes().replace(b'"42"', b'"43"'))
    assert "1 failed" in nbval(home / lesson.name).stdout
