"""Partial credit, regrading, and the instructor's own judgement."""

import shutil
import sqlite3
from datetime import datetime
from pathlib import Path

import pytest

from games.your_own_game.rubric import RUBRIC
from questbook import course
from questbook.authoring.pack import write_pack
from questbook.authoring.release import copy_missing
from questbook.checking.reference import other_answers
from questbook.core.errors import QuestbookError
from questbook.grading import batch
from questbook.grading.review import review
from questbook.grading.run import grade_class
from questbook.grading.text import write_table
from tests.support.classes import CASTLE, FULL, RIGHT, grade, grades, notebook_of, table, work, write_files

SAMPLES = Path(__file__).parents[1] / "samples"
TIE_IS_A_WIN = RIGHT["judge"].replace('"tie"', '"player"')
MANUAL_HEADER = "student,exercise,score,comment\n"


@pytest.fixture
def small_class(tmp_path):
    return write_files(tmp_path / "class", {"Ann.ipynb": work(), "Bo Å.ipynb": work(judge=TIE_IS_A_WIN)})


def test_credit_follows_how_much_of_the_rule_is_right(tmp_path):
    judges = {
        "constant": "def judge(a, b):\n    return 'playing'",
        "two of four": "def judge(a, b):\n    return 'playing' if b > 0 else 'player'",
        "three of four": TIE_IS_A_WIN,
        "all but an edge": "def judge(a, b):\n    return 'playing' if a == b == 0 else right(a, b)\n"
        + RIGHT["judge"].replace("def judge", "def right"),
    }
    files = {f"{name}.ipynb": work(judge=code) for name, code in judges.items()}
    rows = grade(write_files(tmp_path / "class", files), tmp_path / "out")
    marks = [float(rows[name]["judge"]) for name in judges]
    assert 0 == marks[0] < marks[1] < marks[2] < marks[3] == 1.8


def test_one_bug_costs_marks_once(tmp_path):
    files = {"Ann.ipynb": work(is_fallen="def is_fallen(points):\n    return False")}
    row = grade(write_files(tmp_path / "class", files), tmp_path / "out")["Ann"]
    assert (row["is_fallen"], row["judge"], row["still_standing"]) == ("0", "2", "2")


def test_the_whole_course_scores_everything_solved_and_nothing_untouched(tmp_path):
    chapters, folder, out = [*course.chapters().values()], tmp_path / "class", tmp_path / "out"
    copy_missing(folder / "solved", chapters, solved=True)
    copy_missing(folder / "untouched", chapters)
    game = folder / "solved/06_your_own_game/my_game.py"
    game.write_bytes(game.read_bytes().replace(b"leap", b"pounce"))
    for chapter in chapters:
        others = [other_answers(chapter, name)[0] for name in chapter.exercises]
        write_files(folder / "another way", {f"{chapter.name}.py": "\n".join(others).encode()})
    names = [each.name for each in chapters]
    points = {name: each.points for chapter in chapters for name, each in chapter.exercises.items()}

    rows = grade(folder, out, chapters=names)
    for student in ("solved", "another way"):
        assert {name: float(rows[student][name]) for name in points} == points
    assert rows["another way"]["status"] == "no project found"
    assert (rows["solved"]["score"], "by hand, in manual.csv" in rows["solved"]["status"]) == ("", True)
    assert "Projects for you to mark: 1" in (out / "report.html").read_text(encoding="utf-8")

    header, *form = table(out / "manual.csv")
    assert form == [["solved", name, "", ""] for name in RUBRIC]
    write_table(
        out / "manual.csv", [header, *(["solved", name, str(RUBRIC[name].points), ""] for name in RUBRIC)]
    )
    rows, most = grade(folder, out, chapters=names), f"{sum(points.values()) + 94:g}"
    assert [rows["solved"][each] for each in ("status", "score", "max_score")] == ["ok", most, most]
    assert (rows["untouched"]["status"], rows["untouched"]["score"]) == ("untouched starter", "0")


@pytest.mark.parametrize(
    ("student", "chapter", "message"),
    [("Ann", "first_steps", "the marks for castle_battle"), ("Cy", "castle_battle", "of other students")],
)
def test_one_assignment_never_overwrites_another(small_class, tmp_path, student, chapter, message):
    before = grade(small_class, out := tmp_path / "out", late_penalty=10)
    with pytest.raises(QuestbookError, match=message):
        grade(write_files(tmp_path / "next", {f"{student}.ipynb": work()}), out, chapters=[chapter])
    assert grades(out) == before
    assert review(out).book.settings.chapters == ["castle_battle"]


def test_the_wrong_chapter_at_first_does_not_use_the_folder_up(small_class, tmp_path):
    grade(small_class, tmp_path / "out", chapters=["first_steps"])
    assert grade(small_class, tmp_path / "out")["Ann"]["score"] == str(FULL)


def test_a_rerun_marks_only_what_changed_and_a_new_seed_marks_all(small_class, tmp_path):
    def marked(**settings):
        return grade_class(small_class, tmp_path / "out", {"chapters": ["castle_battle"]} | settings, [], 1)[
            1
        ]

    assert [marked(seed=7), marked()] == [2, 0]
    assert "Seed 7" in (tmp_path / "out/report.html").read_text(encoding="utf-8")
    write_files(small_class, {"Bo Å.ipynb": work(), "Cy.ipynb": work()})
    (small_class / "Ann.ipynb").unlink()
    assert marked() == 2
    assert {name: row["score"] for name, row in grades(tmp_path / "out").items()} == {
        "Bo Å": "27",
        "Cy": "27",
    }
    assert marked(seed=8) == 2


def test_the_output_folder_may_be_inside_the_class(small_class):
    grade(small_class, small_class / "marks")
    assert list(grade(small_class, small_class / "marks")) == ["Ann", "Bo Å"]


def test_weights_manual_marks_and_comments_survive_a_regrade(small_class, tmp_path):
    out = tmp_path / "out"
    assert grade(small_class, out, weights=["judge=10", "my_bot = 0"])["Ann"]["max_score"] == "40"
    rows = 'Bo Å,judge,9.5,"Close, <i>so</i> close"\nAnn,,-2,See me\nAnn,late,yes,\n'
    (out / "manual.csv").write_text(MANUAL_HEADER + rows, encoding="utf-8")
    grade(small_class, out, late_penalty=10)
    after = grade(small_class, out, seed=2)
    assert (after["Bo Å"]["judge"], after["Bo Å"]["score"]) == ("9.5", "34.5")
    assert after["Ann"]["score"] == "29.7"  # (35 - 2) less a tenth
    assert "Close, &lt;i&gt;so&lt;/i&gt; close" in (out / "feedback/Bo Å.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "saved",
    [
        'Marks;;;\r\n;;;\r\nStudent ;EXERCISE;Score;Comment\r\nbo å;Judge;1,5;"a; b"\r\n;;;\r\n'.encode(
            "cp1252"
        ),
        "student\texercise\tscore\tcomment\r\nBo Å\tjudge\t1.5\t\r\n".encode("utf-16"),
        "sep=,\ncomment,score,exercise,student,mine\n,1.50,judge,Bo Å,x\n".encode("utf-8-sig"),
    ],
)
def test_a_marks_file_as_excel_saves_it(small_class, tmp_path, saved):
    write_files(tmp_path / "out", {"manual.csv": saved})
    assert grade(small_class, tmp_path / "out")["Bo Å"]["judge"] == "1.5"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Anne,judge,1,", "line 2: no one student is called 'Anne'. Did you mean `Ann`?"),
        ("Ann,jugde,1,", "Did you mean `judge`?"),
        ("Ann,judge,lots,", "'lots' is not a number"),
        ("Ann,judge,nan,", "'nan' is not a number"),
        ("Ann,judge,3,", "from 0 to 2"),
        ("Ann,judge,1,\nAnn,judge,2,", "line 3: Ann has another row"),
        ("Ann,judge,1,5,Nearly", "line 2: there are more cells than columns"),
        ("Ann,judge,1,Good, but see me", 'Put "quotes" around a comment'),
    ],
)
def test_a_bad_manual_mark_names_its_line(small_class, tmp_path, row, message):
    write_files(tmp_path / "out", {"manual.csv": (MANUAL_HEADER + row).encode()})
    with pytest.raises(QuestbookError) as error:
        grade(small_class, tmp_path / "out")
    assert message in str(error.value)


def test_grades_edited_by_hand_are_kept(small_class, tmp_path):
    grade(small_class, out := tmp_path / "out")
    (out / "grades.csv").write_text("my careful edits")
    grade(small_class, out)
    assert (out / "grades.edited-1.csv").read_text() == "my careful edits"


def test_lateness_comes_from_the_download(tmp_path):
    files = {
        "ann_LATE_1_9_a.ipynb": work(),
        "Essay_bo_attempt_2027-03-01-17-00-01_a.ipynb": work(),
        "Essay_cy_attempt_2027-03-01-17-00-00_a.ipynb": work(),
    }
    rows = grade(
        write_files(tmp_path / "in", files), tmp_path / "out", late_penalty=50, due=datetime(2027, 3, 1, 17)
    )
    assert [row["score"] for row in rows.values()] == ["13.5", "13.5", str(FULL)]
    assert [row["status"] for row in rows.values()] == ["late: 13.5 off", "late: 13.5 off", "ok"]


def test_the_review_panel_pages_through_answers_and_saves_marks(small_class, tmp_path):
    grade(small_class, out := tmp_path / "out")
    panel = review(out)
    panel.exercise.value = "judge"
    assert "Ann (1 of 2): passed" in panel.answer.value
    panel.next.click()
    assert "gives the player the win" in panel.answer.value
    panel.score.value = "9"
    assert "Not saved" in panel.notice.value
    panel.score.value, panel.comment.value = "1,75", "=Nearly"
    panel.previous.click()
    assert panel.score.value == ""
    panel.filter.value = "wrong answers"
    assert (panel.student.label, panel.score.value) == ("Bo Å", "1.75")
    panel.publish.click()
    assert grades(out)["Bo Å"]["judge"] == grade(small_class, out)["Bo Å"]["judge"] == "1.75"
    assert "'=Nearly" in (out / "manual.csv").read_text(encoding="utf-8")
    assert "</b> =Nearly" in (out / "feedback/Bo Å.html").read_text(encoding="utf-8")


def test_the_panel_changes_a_row_however_its_name_was_typed(small_class, tmp_path):
    write_files(out := tmp_path / "out", {"manual.csv": f"{MANUAL_HEADER}bo a,Judge,1,\n".encode()})
    grade(small_class, out)
    panel = review(out)
    panel.exercise.value, panel.filter.value, panel.score.value = "judge", "wrong answers", "0.5"
    panel.publish.click()
    assert grades(out)["Bo Å"]["judge"] == "0.5"


def test_the_stored_sample_of_marks_opens(tmp_path):
    shutil.copy(SAMPLES / "marks-1.sqlite", tmp_path / "marks.sqlite")
    book = review(tmp_path).book
    assert (book.settings.seed, book.points["judge"], book.settings.late_penalty) == (5, 4, 10)
    (ann,) = book.grades
    assert (ann.student, ann.is_late, ann.result.marks["judge"].failure.mistake) == (
        "ann",
        True,
        "call-a-tie-a-win",
    )


def test_a_damaged_or_newer_ledger_is_left_alone(small_class, tmp_path):
    path = write_files(tmp_path / "out", {"marks.sqlite": b"not a database at all" * 20}) / "marks.sqlite"
    with pytest.raises(QuestbookError, match="is damaged"):
        grade(small_class, path.parent)
    assert path.read_bytes() == b"not a database at all" * 20
    path.unlink()
    sqlite3.connect(path).execute("PRAGMA user_version = 99").connection.close()
    with pytest.raises(QuestbookError, match="newer Questbook"):
        grade(small_class, path.parent)


def test_names_and_code_stay_text_in_every_page(tmp_path):
    code = "def judge(a, b):\n    return '</pre><script>alert(1)</script>\\ud800'"
    files = {"<img src=x onerror=y>/a.ipynb": work(judge=code), "@cmd.ipynb": notebook_of("x = 1")}
    rows = grade(write_files(tmp_path / "class", files), out := tmp_path / "out")
    assert list(rows) == ["<img src=x onerror=y>", "'@cmd"]
    pages = "".join(path.read_text(encoding="utf-8") for path in out.rglob("*.html"))
    assert "&lt;script&gt;alert" in pages
    assert "<script" not in pages
    assert "<img" not in pages


def test_the_solutions_inside_a_whole_pack_are_not_the_students_answers(tmp_path):
    write_pack(tmp_path / "class/untouched", [CASTLE])
    write_pack(tmp_path / "class/solved", [CASTLE], solved=True)
    rows = grade(tmp_path / "class", tmp_path / "out")
    assert [(row["status"], row["score"]) for row in rows.values()] == [
        ("ok", "36"),
        ("untouched starter", "0"),
    ]


@pytest.mark.parametrize(
    "file",
    [
        "questbook/checking/rules.py",
        "questbook/game.py",
        "questbook/simulation.py",
        "games/castle_battle/bots.py",
    ],
)
def test_a_change_to_any_code_behind_a_mark_brings_a_regrade(file, monkeypatch):
    digest = batch.course_digest.__wrapped__
    before = digest(("castle_battle",))
    read = Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read(path) + b"#" * path.match(file))
    assert digest(("castle_battle",)) != before
