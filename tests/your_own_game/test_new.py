"""`questbook new`, and every command that must then find the chapter from outside the checkout."""

import json
import re
import shutil
import subprocess
import sys
from http.cookiejar import CookieJar
from textwrap import dedent
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import nbformat
import pytest

from questbook.authoring import scaffold
from questbook.core import roots
from questbook.core.errors import QuestbookError
from tests.support.classes import grades
from tests.support.classroom import ClassServer, wait_until
from tests.support.cli import environment, questbook
from tests.support.lab import ROOT

LESSON = "07_moon_race/1_the_rules.ipynb"
ANSWER = "def moon_race_dragon_wakes(noise, roll):\n    return 3 <= noise >= roll\n"
RUN_CELLS = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config
shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
for cell in json.load(sys.stdin):
    shell.run_cell(cell, store_history=True).raise_error()
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside") / "my games"
    questbook("new", "moon_race", "--in", folder)
    questbook("new", "moon", cwd=folder / "games")
    return folder


def python(*words, cwd, path=ROOT, typed=None):
    run = subprocess.run(
        [sys.executable, *words], cwd=cwd, env=environment(path), input=typed, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def run_lesson(path, *more, kit=ROOT):
    cells = ["".join(c["source"]) for c in json.loads(path.read_bytes())["cells"] if c["cell_type"] == "code"]
    return python("-c", RUN_CELLS, cwd=path.parent, path=kit, typed=json.dumps([*cells, *more]))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_game_is_listed_simulates_and_passes_its_own_tests(root):
    rows = json.loads(questbook("exercises", "--json", cwd=root))
    assert len({row["name"] for row in rows}) == len(rows)
    assert [(row["hints"], row["mistakes"]) for row in rows if row["notebook"] == LESSON] == [(2, 3)] * 3
    assert rows[-1]["notebook"] == "08_moon/1_the_rules.ipynb"
    assert "Moon race: 20 games" in questbook("simulate", "moon_race", "--games", 20, cwd=root)
    assert "14 passed" in python("-m", "pytest", "-q", "-p", "no:cacheprovider", cwd=root)
    assert not any(b"your_own_game" in content for content in contents(root).values())


def test_a_learner_checks_an_answer_and_the_class_page_shows_it(root, home, tmp_path, monkeypatch):
    questbook("start", home, "--copy-only", cwd=root)
    # `start` hands this to JupyterLab, and so to each kernel.
    monkeypatch.setenv(roots.VARIABLE, str(root))
    monkeypatch.delenv("QUESTBOOK_HOME")
    wrong = ANSWER.replace(">=", ">")
    with ClassServer(tmp_path / "class") as room:
        checks = [f"{code}check(moon_race_dragon_wakes)" for code in (wrong, ANSWER)]
        panel = "panel = moon_race.play()\nprint(panel.errors, panel.heading.value)"
        sent = "from questbook.sharing.client import classroom\nimport time\n"
        sent += "while any(classroom().outbox.iterdir()): time.sleep(0.05)"
        said = run_lesson(home / LESSON, room.join_line("Ann"), *checks, panel, sent)
        wait_until(lambda: "moon_race_dragon_wakes" in room.view())
        teacher = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
        with teacher.open(room.link, timeout=60) as page:
            assert b"Moon race" in page.read()
    for words in (
        "Not attempted",
        "equals the noise wakes him",
        "Passed",
        "[] <div",
        "1 of 3 rules are yours",
    ):
        assert words in said


def test_packs_stand_alone_and_a_class_is_graded(root, tmp_path):
    for student, option in (("plain", []), ("graded", ["--graded"]), ("solved", ["--solved"])):
        pack = tmp_path / student
        questbook("release", pack, "--chapter", "moon_race", *option, cwd=root)
        assert (pack / "solutions/moon_race").exists() == (student != "graded")
        if student != "solved":
            answer = f"{ANSWER}check(moon_race_dragon_wakes)"
            assert "Passed" in run_lesson(pack / "notebooks" / LESSON, answer, kit=pack)
        (tmp_path / "class").mkdir(exist_ok=True)
        (tmp_path / "class" / f"{student}.ipynb").write_bytes((pack / "notebooks" / LESSON).read_bytes())
    questbook("grade", tmp_path / "class", "--chapter", "moon_race", "--out", tmp_path / "marks", cwd=root)
    scores = {name: (row["score"], row["max_score"]) for name, row in grades(tmp_path / "marks").items()}
    assert scores == {"plain": ("0", "6"), "graded": ("0", "6"), "solved": ("6", "6")}
    refusal = questbook("new", "more", "--in", tmp_path / "more", root=tmp_path / "graded", fails=True)
    assert "full course" in refusal


def test_an_exercise_is_added_as_the_manual_says(root, tmp_path):
    manual = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    rule, exercise, stub = map(dedent, re.findall(r"```python\n(.*?) *```", manual, re.DOTALL))
    folder = shutil.copytree(root, tmp_path / "games")
    for name, code in (
        ("solutions/moon_race/fuel_left.py", rule),
        ("games/moon_race/exercises.py", exercise),
    ):
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(f"\n\n{code}")
    lesson = nbformat.read(folder / "notebooks" / LESSON, 4)
    lesson.cells.append(nbformat.v4.new_code_cell(stub.strip()))
    nbformat.write(lesson, folder / "notebooks" / LESSON)
    questbook("stubs", "--chapter", "moon_race", cwd=folder)
    assert "15 passed" in python("-m", "pytest", "-q", "-p", "no:cacheprovider", cwd=folder)
    questbook("sample", "trial", "--chapter", "moon_race", cwd=folder)
    questbook("grade", "trial/submissions", "--chapter", "moon_race", "--out", "trial/marks", cwd=folder)
    rows = grades(folder / "trial/marks")
    assert [rows["Sample Copied Solutions"][each] for each in ("fuel_left", "score")] == ["1", "7"]
    assert rows["Sample Untouched"]["score"] == "0"


def test_a_chapter_with_no_declaration_says_so_and_the_others_carry_on(root, home, tmp_path):
    folder = shutil.copytree(root, tmp_path / "games")
    (folder / "games/moon_race/chapter.py").unlink()
    advice = "CHANGELOG.md gives the steps"
    assert advice in questbook("start", home, "--copy-only", cwd=folder)
    assert (home / "08_moon").exists()
    assert advice in questbook("grade", home, "--chapter", "moon_race", cwd=folder, fails=True)
    assert "moon_dragon_wakes" in questbook("exercises", cwd=folder)
    cells = ["from questbook import progress\nprogress()", "from games import moon_race"]
    with pytest.raises(AssertionError, match=f"(?s)Moon: .*{advice}"):
        python("-c", RUN_CELLS, cwd=folder, typed=json.dumps(cells))


def test_slides(root, tmp_path):
    questbook("slides", tmp_path, "--chapter", "moon_race", cwd=root)
    deck = (tmp_path / LESSON).with_suffix(".html").read_text(encoding="utf-8")
    assert "moon_race_time_to_leave" in deck
    assert "data:image/jpeg" in deck


@pytest.mark.parametrize(
    ("name", "why"),
    [
        *((name, "will not do") for name in ("Moon Race", "2048", "../up", "", "é", "a" * 31, "x\n")),
        *((name, "its own use") for name in ("class", "check", "nul")),
        ("castle_battle", "already a chapter"),
        ("moon_race", "already has a chapter"),
    ],
)
def test_bad_and_taken_names_are_refused_and_nothing_changes(root, name, why):
    before = contents(root)
    with pytest.raises(QuestbookError, match=why):
        scaffold.write_chapter(name, root)
    assert contents(root) == before


def test_nothing_is_overwritten_half_written_or_put_in_the_checkout(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/test_chess.py").write_text("mine")
    (tmp_path / "notebooks").write_text("a file in the way")
    before = contents(tmp_path)
    assert "there already" in questbook("new", "chess", "--in", tmp_path, fails=True)
    assert "Could not use" in questbook("new", "go", "--in", tmp_path, fails=True)
    assert contents(tmp_path) == before
    assert "inside Questbook's own folder" in questbook("new", "go", "--in", ROOT / "mine", fails=True)
