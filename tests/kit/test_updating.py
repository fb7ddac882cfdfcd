"""A newer lesson reaches a learner who has the old one, with their work in it."""

import json
import os
import shutil
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_markdown_cell

from questbook import course
from questbook.authoring.carrying_over import CarryOver
from questbook.authoring.release import copy_missing
from questbook.authoring.updating import Update
from questbook.course import editions
from questbook.course.stubs import record_stubs
from questbook.hand_ins.documents import documents_in
from questbook.hand_ins.files import folder_entries, read_entries
from questbook.hand_ins.projects import project_in
from tests.support.classes import CASTLE, grade

RELEASED_WORK = Path(__file__).parents[1] / "samples/hand-in-1.zip"
FIRST, SECOND = (lesson.place for lesson in CASTLE.lessons[:2])
NEW_EXERCISE = "def moat_depth(rain):\n    ...\n\n\ncheck(moat_depth)"


@pytest.fixture
def released(home, tmp_path, monkeypatch):
    """Two lessons as version 0.2.0 gave them, with answers, outputs and notes of the learner's own."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    with ZipFile(RELEASED_WORK) as archive:
        archive.extractall(home)
    return home


@pytest.fixture
def newer(tmp_path):
    """A copy of the chapter for a test to edit, as a later release would."""
    return course.Chapter(
        CASTLE.name, shutil.copytree(CASTLE.folder, tmp_path / "notebooks" / CASTLE.folder.name)
    )


def edit(chapter, place, change):
    path = chapter.folder.parent / place
    notebook = nbformat.read(path, 4) if path.exists() else nbformat.v4.new_notebook()
    change(notebook.cells)
    nbformat.write(notebook, path)
    record_stubs(path)


def index_of(cells, text):
    return next(index for index, cell in enumerate(cells) if cell.cell_type == "code" and text in cell.source)


def sources(path):
    nbformat.validate(json.loads(path.read_bytes()))
    return [cell.source for cell in nbformat.read(path, 4).cells]


def update(folder, chapter):
    run = Update(folder)
    run.run([chapter])
    return run.news


def test_a_changed_lesson_arrives_with_their_work_in_it_and_the_old_file_is_kept(released, newer):
    def change(cells):
        cells[0].source += " Now with moats."
        cells.insert(index_of(cells, "check(judge)") + 1, new_code_cell(NEW_EXERCISE))
        cells[index_of(cells, "check(judge)")].source = "# New advice\n" + CASTLE.stub_cell("judge")

    edit(newer, FIRST, change)
    before = (released / FIRST).read_bytes()
    theirs = [each for each in sources(released / FIRST) if "\ncheck(" in each or "My own notes" in each]
    news = update(released, newer)

    after = sources(released / FIRST)
    assert [each for each in after if each in theirs] == theirs
    assert len(theirs) == 5
    assert after[0].endswith("Now with moats.")
    assert after[after.index(NEW_EXERCISE) - 1].startswith("def judge")
    for words in ("New to this lesson: `moat_depth`", "changed for `judge`", "1_who_wins.old-1.ipynb"):
        assert words in after[1]
        assert any(words in line for line in news)
    assert (released / FIRST).with_suffix(".old-1.ipynb").read_bytes() == before

    again = (released / FIRST).read_bytes()
    assert update(released, newer) == []
    assert (released / FIRST).read_bytes() == again


def test_released_work_earns_the_same_marks_before_and_after_an_update(released, tmp_path):
    update(released, CASTLE)
    (tmp_path / "class").mkdir()
    shutil.copytree(released, tmp_path / "class/updated")
    shutil.copy(RELEASED_WORK, tmp_path / "class/released.zip")
    rows = grade(tmp_path / "class", tmp_path / "out")
    for row in rows.values():
        assert [row[name] for name in ("status", "is_fallen", "judge", "create_peon")] == [
            "ok",
            "1",
            "2",
            "1",
        ]
    assert rows["updated"]["score"] == rows["released"]["score"]


def test_a_lesson_is_trusted_after_an_update_only_if_it_was_before(released):
    notary = NotebookNotary()
    notary.sign(nbformat.read(released / FIRST, 4))
    before = (released / FIRST).read_bytes()
    update(released, CASTLE)
    assert (released / FIRST).read_bytes() != before
    trusted = [notary.check_signature(nbformat.read(released / place, 4)) for place in (FIRST, SECOND)]
    assert trusted == [True, False]


def test_released_lessons_still_run(released, notebook):
    said = []
    for place in (FIRST, SECOND):
        for cell in nbformat.read(released / place, 4).cells:
            if cell.cell_type == "code":
                said.append(
                    notebook.run(cell.source, may_fail="raises-exception" in cell.metadata.get("tags", []))
                )
    verdicts = [each.partition(":")[0] for each in said if each.startswith(("Passed", "Not "))]
    assert verdicts == ["Passed"] * 5 + ["Not yet"] + ["Not attempted"] * 2


@pytest.mark.parametrize("target", [SECOND, f"{CASTLE.folder.name}/9_new.ipynb"])
def test_an_answer_follows_its_exercise_to_another_lesson(released, newer, target):
    answer = next(each for each in sources(released / FIRST) if each.startswith("def judge"))
    edit(newer, FIRST, lambda cells: cells.pop(index_of(cells, "check(judge)")))
    edit(newer, target, lambda cells: cells.append(new_code_cell(CASTLE.stub_cell("judge"))))
    update(released, newer)
    assert sources(released / target)[-1] == answer


def test_an_example_that_both_have_changed_is_there_twice(home, newer):
    copy_missing(home, [newer])
    notebook = nbformat.read(home / FIRST, 4)
    notebook.cells[2].source = "mine"
    nbformat.write(notebook, home / FIRST)
    edit(newer, FIRST, lambda cells: cells[2].update(source="ours"))
    update(home, newer)
    assert sources(home / FIRST)[3:5] == ["ours", "mine"]


def test_an_older_pack_and_a_solved_one_change_nothing(home, newer, tmp_path, monkeypatch):
    copy_missing(home, [CASTLE])
    before = (home / FIRST).read_bytes()
    copy_missing(tmp_path / "solved", [CASTLE], solved=True)
    update(home, course.Chapter(CASTLE.name, tmp_path / "solved" / CASTLE.folder.name))
    edit(newer, FIRST, lambda cells: cells.append(new_markdown_cell("From an earlier release")))
    monkeypatch.setattr(editions, "course_version", lambda: (0, 2, 9))
    update(home, newer)
    assert (home / FIRST).read_bytes() == before
    assert list(home.rglob("*.old-*")) == []


def test_a_damaged_lesson_is_named_and_stale_temporary_files_go(home):
    copy_missing(home, [CASTLE])
    (home / FIRST).write_text("{")
    stale = [home / ".questbook/progress.json.41.tmp", home / f"{SECOND}.7.tmp"]
    kept = [home / "my.notes.tmp", home / ".questbook/progress.json.42.tmp"]
    for path in stale + kept:
        path.touch()
    for path in [*stale, kept[0]]:
        os.utime(path, (1e9, 1e9))
    assert update(home, CASTLE) == [
        f"{FIRST} cannot be read, and is left as it is. For a new one, use --fresh."
    ]
    assert (home / FIRST).read_text() == "{"
    assert [path for path in stale + kept if path.exists()] == kept


TEXTS = st.sampled_from(["a", "b", "c", "x = 1\ncheck(x)", "y = 1\ncheck(y)"])
CELLS = st.lists(st.tuples(st.sampled_from("12345"), TEXTS), max_size=5, unique_by=lambda cell: cell[0])


@given(CELLS, CELLS, st.lists(st.tuples(st.sampled_from("12345678"), TEXTS, st.booleans()), max_size=7))
def test_no_cell_of_the_learners_is_ever_lost(first, second, saved):
    def cells(pairs):
        return [{"id": name, "cell_type": "code", "metadata": {}, "source": text} for name, text in pairs]

    def edition(pairs):
        return editions.edition_of({"cells": cells(pairs), "metadata": {}})

    old = cells(
        (name, f"{text}  # mine {n}" if is_edited else text)
        for n, (name, text, is_edited) in enumerate(saved)
    )
    result = CarryOver(old, edition(first), cells(second), edition(second)).cells(lambda name: None)
    own = sorted(cell["source"] for cell in old if "mine" in cell["source"])
    assert sorted(cell["source"] for cell in result if "mine" in cell["source"]) == own
    assert {cell["id"] for cell in result} >= {name for name, _ in second}
    assert len({cell["id"] for cell in result}) == len(result)


def test_the_words_of_an_older_edition_are_not_taken_for_a_project(released, home, tmp_path):
    project = course.chapter("your_own_game")
    older = course.Chapter(project.name, shutil.copytree(project.folder, tmp_path / project.folder.name))
    edit(older, project.lessons[1].place, lambda cells: cells.append(new_markdown_cell("Since reworded.")))
    copy_missing(home, [older])
    # Being in the project's folder makes a released lesson one of its files.
    shutil.copy(released / FIRST, home / project.folder.name)

    def found():
        return project_in(documents_in(read_entries(folder_entries(home)))[0], [project])

    assert "My own notes" in found()
    assert "Two castles" not in found()
    assert "Since reworded" not in found()
