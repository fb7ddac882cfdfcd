"""The project from the learner's folder to the instructor's marks."""

import json
import shutil

import pytest

from games.your_own_game.rubric import RUBRIC
from questbook import course
from questbook.authoring import release
from questbook.grading.review import review
from tests.support.classes import grades
from tests.support.cli import questbook
from tests.support.lab import ROOT

CHAPTER = course.chapter("your_own_game")


def as_table():
    """The rubric in Markdown, as the lessons and the teacher's notes show it."""
    rows = [
        f"| `{name}` | {line.points:g} | {line.full} | {line.half} | {line.none} |"
        for name, line in RUBRIC.items()
    ]
    return "\n".join(
        ["| Line | Points | Full marks | Half marks | No marks |", "|---|---|---|---|---|", *rows]
    )


def test_the_learner_the_teacher_and_the_grader_have_one_rubric():
    assert as_table() in CHAPTER.lessons[0].cells[-1]["source"]
    assert as_table() in (ROOT / "docs/teaching/your_own_game.md").read_text(encoding="utf-8")
    assert (
        sum(line.points for line in RUBRIC.values()) + sum(each.points for each in CHAPTER.exercises.values())
        == 100
    )


def test_no_lesson_and_no_restart_writes_over_the_project(project, notebook, home):
    project("Race the sunset", "Mine")
    before = {path: path.read_bytes() for path in home.glob("*.py")}
    for lesson in reversed(CHAPTER.lessons):
        notebook.restart()
        for cell in lesson.cells:
            if cell["cell_type"] == "code":
                notebook.run(cell["source"])
    assert {path: path.read_bytes() for path in home.glob("*.py")} == before
    mine = home / CHAPTER.folder.name / "my_game.py"
    mine.parent.mkdir()
    mine.write_text("mine")
    release.copy_missing(home, [CHAPTER])
    assert mine.read_text() == "mine"


@pytest.fixture
def hand_ins(tmp_path):
    """Nobody did the exercises. Ann wrote a game, Bo sent his alone, Cy only designed, Di did nothing."""
    folder = tmp_path / "class"
    for student in ("Ann", "Cy", "Di"):
        release.copy_missing(folder / student, [CHAPTER])
    game = folder / "Ann" / CHAPTER.folder.name / "my_game.py"
    game.write_text(game.read_text().replace("leap", "<pounce>"))
    (folder / "Bo").mkdir()
    shutil.copy(game, folder / "Bo/cats.py")
    page = folder / "Cy" / CHAPTER.lessons[0].place
    page.write_text(json.dumps(json.loads(page.read_bytes())).replace("**Name:**", "**Name:** Yeti"))
    starter = folder / "Di" / CHAPTER.folder.name / "my_game.py"
    starter.write_bytes(starter.read_bytes().replace(b"\n", b"\r\n"))
    return folder


def test_projects_wait_for_the_instructor_and_then_add_up(hand_ins, tmp_path):
    out = tmp_path / "marks"
    words = ["grade", hand_ins, "--chapter", "your_own_game", "--out", out]
    assert "3 projects" in questbook(*words)
    rows = grades(out)
    assert (rows["Di"]["status"], rows["Di"]["score"]) == ("untouched starter", "0")
    for student in ("Ann", "Bo", "Cy"):
        assert rows[student]["status"].startswith("to mark: project_design")
        assert [rows[student][name] for name in ["score", *RUBRIC]] == [""] * 7

    panel = review(out)
    panel.exercise.value = "project_rules"
    assert {"Ann", "Bo", "Cy"} <= {name for name, _ in panel.student.options}
    assert "&lt;pounce&gt;" in panel.answer.value
    panel.score.value = "12"
    with (out / "manual.csv").open("a") as file:
        file.writelines(f"Bo,{name},{line.points / 2},Half\n" for name, line in RUBRIC.items())
    questbook(*words)
    rows = grades(out)
    assert [rows["Ann"][name] for name in ("project_rules", "project_bot", "score")] == ["12", "", ""]
    assert [rows["Bo"][name] for name in ("status", "score", "max_score")] == ["ok", "47", "100"]


def test_hand_in_says_that_the_project_is_in_the_zip(project, notebook):
    project("leap", "pounce")
    assert "your project is in the zip" in notebook.run("from questbook import hand_in\nhand_in('Ann')")
