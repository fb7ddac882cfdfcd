"""The command line, short of opening JupyterLab."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from questbook import cli, course
from questbook.authoring import release
from questbook.cli import long_simulation
from questbook.core.errors import QuestbookError
from questbook.course.lesson import Lesson
from tests.support.cli import environment, questbook

LESSON = "01_castle_battle/2_peons.ipynb"


@pytest.fixture
def start(monkeypatch):
    """Runs `questbook start`, and returns what JupyterLab would have been given."""
    launches = []
    monkeypatch.setattr("jupyterlab.labapp.main", launches.append)
    monkeypatch.setenv("JUPYTER_PREFER_ENV_PATH", "1")
    monkeypatch.setenv("PATH", "elsewhere")
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")

    def run(*words):
        cli.app(["start", *map(str, words)], standalone_mode=False)
        return launches[-1]

    return run


def test_start_copies_only_what_is_missing(start, home):
    assert "--LabApp.default_url=/lab/tree/welcome.ipynb" in start(home)
    (home / LESSON).write_text("my work")
    (home / "welcome.ipynb").unlink()
    assert start(home, "--", "--no-browser")[-1] == "--no-browser"
    assert (home / LESSON).read_text() == "my work"
    assert (home / "welcome.ipynb").exists()


def test_jupyterlabs_terminal_finds_this_environments_commands(start, home):
    start(home)
    assert shutil.which("questbook").startswith(sys.prefix)


def test_start_needs_no_folder(start, tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert start("--", "--port=0")[-1] == "--port=0"
    assert (tmp_path / "questbook-work" / LESSON).exists()


def test_a_fresh_lesson_keeps_every_old_copy(start, home):
    start(home)
    for attempt in ("first", "second"):
        (home / LESSON).write_text(attempt)
        assert f"--LabApp.default_url=/lab/tree/{LESSON}" in start(home, "--fresh", "2_Peons")
    assert [path.read_text() for path in sorted(home.glob("01*/*.old-*"))] == ["first", "second"]
    assert "def create_peon" in (home / LESSON).read_text(encoding="utf-8")
    with pytest.raises(QuestbookError, match="more than one lesson"):
        start(home, "--fresh", "castle")


def test_start_in_a_place_that_cannot_be_written_says_so(home):
    (home / "file").write_text("")
    assert "Choose a folder you can write to" in questbook("start", home / "file/work", fails=True)


def test_doctor_finds_nothing_wrong_until_something_is(home):
    assert "FIX" not in questbook("doctor", home)
    (home / ".questbook").mkdir()
    (home / ".questbook/progress.json").write_text("{")
    assert "FIX  Your saved progress: progress.json was damaged" in questbook("doctor", home, fails=True)


def test_exercises_as_json():
    rows = json.loads(questbook("exercises", "--json"))
    assert len(rows) == len(course.exercise_names())
    expected = {"chapter": "castle_battle", "notebook": LESSON, "points": 1, "hints": 2, "mistakes": 3}
    assert {"name": "create_peon", **expected} in rows
    assert len(json.loads(questbook("exercises", "--chapter", "first_steps", "--json"))) == 10


def test_simulate_repeats_for_a_seed():
    words = ["simulate", "castle_battle", "--games", 50, "--bot", "rush", "--json", "--seed"]
    first, again, other = (json.loads(questbook(*words, seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert list(first) == ["games", "wins", "ties", "mean_rounds"]
    assert first["wins"]["player"] + first["wins"]["computer"] + first["ties"] == first["games"] == 50


def test_a_simulation_gives_the_same_tally_on_one_core_or_many(monkeypatch):
    alone = long_simulation.simulate_chapter("arena_duel", None, 45, 3)
    monkeypatch.setattr(long_simulation, "SECONDS_ALONE", 0)
    monkeypatch.setattr(long_simulation.workers, "cores", lambda: 2)
    assert long_simulation.simulate_chapter("arena_duel", None, 45, 3) == alone
    assert alone.wins["wally"] + alone.wins["ralph"] + alone.ties == 45


def test_the_first_page_leads_to_the_chapters_that_are_there(tmp_path):
    def first_page(*chapters):
        page = json.loads(release.first_page(chapters, graded=False))
        return "".join(line for cell in page["cells"] for line in cell["source"])

    whole = Lesson(course.LESSONS / course.FIRST_PAGE).cells
    assert first_page(*course.chapters().values()) == "".join(cell["source"] for cell in whole)
    (folder := tmp_path / "07_arena_duel").mkdir()
    shutil.copy(course.LESSONS / LESSON, folder / "1_my own.ipynb")
    text = first_page(course.chapter("color_defense"), course.Chapter("arena_duel", folder))
    assert re.findall(r"\[(.*?)\]\((.*?)\)", text) == [
        ("Begin here: Color Defense →", "05_color_defense/1_the_grid.ipynb"),
        ("Color Defense", "05_color_defense/1_the_grid.ipynb"),
        ("Arena Duel", "07_arena_duel/1_my%20own.ipynb"),
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["simulate", "castle"], "The chapters are"),
        (["simulate", "castle_battle", "--bot", "masn"], "Did you mean `mason`?"),
        (["simulate", "castle_battle", "--games", 0], "--games"),
        (["release", "."], "already has files"),
        (["release", "new", "--graded", "--solved"], "Choose one"),
    ],
)
def test_a_wrong_command_gets_a_clear_error(tmp_path, words, message):
    assert message in questbook(*words, cwd=tmp_path, fails=True)


def test_a_pack_holds_only_its_chapters_and_runs_by_itself(tmp_path):
    questbook("release", pack := tmp_path / "pack", "--chapter", "castle_battle")
    assert {row["chapter"] for row in json.loads(questbook("exercises", "--json", root=pack))} == {
        "castle_battle"
    }
    assert "first_steps" not in (pack / "notebooks/welcome.ipynb").read_text(encoding="utf-8")
    assert '    return {\\"name\\": ...' in (pack / "notebooks" / LESSON).read_text(encoding="utf-8")


def test_a_pack_links_only_to_what_it_has_and_its_lessons_are_still_untouched(tmp_path):
    questbook("release", pack := tmp_path / "class/pack", "--chapter", "your_own_game", "--graded")
    assert "for graded work" in (pack / "notebooks/welcome.ipynb").read_text(encoding="utf-8")
    lessons = [*pack.glob("notebooks/*/*.ipynb")]
    links = [
        path.parent / link
        for path in lessons
        for link in re.findall(r"\]\((\S+\.ipynb)\)", path.read_text("utf-8"))
    ]
    assert len(links) >= 2 * len(lessons) and all(link.exists() for link in links)
    said = questbook("grade", "class", "--chapter", "your_own_game", cwd=tmp_path)
    assert "pack: untouched starter" in said


def test_work_saved_over_the_courses_own_lessons_is_still_an_attempt(tmp_path, home):
    """Someone who runs plain `jupyter lab` in a checkout or pack edits the lessons in place."""
    questbook("release", pack := tmp_path / "pack", "--chapter", "first_steps", "--solved")
    (home / "cell.py").write_text("from questbook import check\nTOLL = (2 + 4) * 3 + 5\ncheck(TOLL)")
    said = subprocess.check_output([sys.executable, home / "cell.py"], env=environment(pack), text=True)
    assert said.startswith("Passed")
