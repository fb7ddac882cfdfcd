"""The record of untouched cells, when somebody works straight in the course's own lessons."""

import shutil

import nbformat
import pytest

from questbook import course
from questbook.authoring.release import copy_missing
from questbook.core.errors import QuestbookError
from questbook.course.stubs import record_stubs

CASTLE = course.chapter("castle_battle")
FIRST = "1_who_wins.ipynb"
FIRST_EXERCISES = ["is_fallen", "work_amount", "health_color", "judge"]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(CASTLE.folder, tmp_path / "notebooks" / CASTLE.folder.name)


def reopened(folder):
    return course.Chapter(CASTLE.name, folder)


def save_with(path, *sources):
    """Replaces every cell, and saves as Jupyter does."""
    notebook = nbformat.read(path, 4)
    notebook.cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(notebook, path)


def test_edited_and_deleted_cells_copies_and_scratch_notebooks_change_nothing(folder):
    save_with(folder / FIRST, "def judge(a, b):\n    return 'tie'\ncheck(judge)")
    for name in ("1_who_wins-Copy1.ipynb", "0_mine.ipynb", "9 again.ipynb"):
        shutil.copy(folder / FIRST, folder / name)
    scratch = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("check(judge)\ncheck(mine)")])
    nbformat.write(scratch, folder / "0_scratch.ipynb")
    chapter = reopened(folder)
    assert list(chapter.lesson_of) == list(CASTLE.exercises)
    assert chapter.lesson_of["judge"].path.name == FIRST
    assert chapter.stub_cell("judge") == CASTLE.lessons[0].exercise_cells["judge"]


@pytest.mark.parametrize(
    "content", [b"", b'{"cells": [', b"[]", b"\xff\xfe", b'{"metadata": {"questbook": 1}}']
)
def test_a_damaged_lesson_loses_only_its_own_exercises(folder, content):
    (folder / FIRST).write_bytes(content)
    chapter = reopened(folder)
    assert list(chapter.lesson_of) == list(CASTLE.exercises)[len(FIRST_EXERCISES) :]
    with pytest.raises(QuestbookError, match="damaged or missing"):
        chapter.stub_cell("judge")
    with pytest.raises(QuestbookError, match=f"{FIRST} is damaged"):
        record_stubs(folder / FIRST)
    assert (folder / FIRST).read_bytes() == content


def test_a_damaged_lesson_does_not_stop_the_course_opening_in_its_own_folder(folder):
    (folder / FIRST).write_bytes(b"{")
    copy_missing(folder.parent, [reopened(folder)])
    assert (folder.parent / course.FIRST_PAGE).exists()
    assert (folder / FIRST).read_bytes() == b"{"


def test_a_renamed_lesson_keeps_its_place_and_one_saved_by_notepad_is_read(folder):
    renamed = (folder / FIRST).rename(folder / "8_mine.ipynb")
    renamed.write_bytes(b"\xef\xbb\xbf" + renamed.read_bytes().replace(b"\n", b"\r\n"))
    chapter = reopened(folder)
    assert list(chapter.lesson_of)[:4] == FIRST_EXERCISES
    assert chapter.lesson_of["judge"].path == renamed


def test_recording_takes_the_cells_as_they_stand_in_their_order(folder):
    save_with(folder / FIRST, "zebra = ...\ncheck(zebra)", "ant = ...\ncheck(ant)")
    assert record_stubs(folder / FIRST)
    assert not record_stubs(folder / FIRST)
    save_with(folder / FIRST)
    assert list(reopened(folder).lesson_of)[:2] == ["zebra", "ant"]
    assert reopened(folder).stub_cell("ant") == "ant = ...\ncheck(ant)"
