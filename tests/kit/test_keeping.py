"""Answers and progress are kept, whatever goes wrong."""

import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from games import castle_battle
from questbook import course
from questbook.core import store
from questbook.core.store import DamagedFile, Store
from questbook.course.folder import learner_folder
from questbook.keeping import record
from tests.support.classes import RIGHT
from tests.support.cli import environment

SAMPLES = Path(__file__).parents[1] / "samples"


def test_an_answer_is_kept_with_what_it_needs_and_nothing_else(notebook):
    notebook.run("import math, os\nLOW = 0\nsecret = 'not needed'")
    notebook.run("def floor(n):\n    return math.floor(n)")
    notebook.check("is_fallen", "def is_fallen(n):\n    return floor(n) <= LOW")
    notebook.restart()
    assert notebook.run("from questbook.my_rules import is_fallen\nprint(is_fallen(0.5))").strip() == "True"
    kept = record.load().of("is_fallen").passed
    assert "secret" not in kept
    assert "os" not in kept


def test_a_later_wrong_try_does_not_undo_a_pass_but_can_be_played(notebook):
    notebook.check("work_amount", RIGHT["work_amount"])
    notebook.check("work_amount", "def work_amount(a, b):\n    return 50")
    panel = castle_battle.play(seed=1)
    assert panel.rules.work_amount(False, 3) == 1
    panel.use_drafts.value = True
    panel.create_button.click()
    panel.attack.click()
    assert panel.game.winner == "player"


def test_export_writes_a_module_that_runs_and_keeps_an_edited_one(notebook, home):
    notebook.check("is_fallen", "LIMIT = 0\ndef is_fallen(n):\n    return n <= LIMIT")
    notebook.check("name_problem", "LIMIT = 12\n" + RIGHT["name_problem"].replace("12", "LIMIT"))
    notebook.check("enlist", RIGHT["enlist"])
    (home / "my_castle_battle.py").write_text("# my own edits")
    assert "Wrote 3 of your rules" in notebook.run("from games import castle_battle\nexport(castle_battle)")
    mine = runpy.run_path(str(home / "my_castle_battle.py"))
    mine["enlist"](barracks := [], "Ada")
    assert (mine["is_fallen"](5), mine["name_problem"]("Ada", []), len(barracks)) == (False, "fine", 1)
    assert (home / "my_castle_battle.old-1.py").read_text() == "# my own edits"


def test_the_map_counts_and_says_what_is_next(notebook):
    notebook.check("HERO_NAME", "HERO_NAME = 'Sam'")
    said = notebook.run("progress()")
    assert "First steps: 1 of 10" in said
    assert "Next: `TUNIC_COLOR`" in said
    assert "data:image/png" in notebook.html


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"format": "questb',
        b"\xff\x00",
        b"[]",
        b'{"format": "questbook progress", "version": 1, "data": 3}',
    ],
)
def test_a_damaged_progress_file_is_kept_and_nothing_is_lost(notebook, home, damage):
    notebook.check("is_fallen", RIGHT["is_fallen"])
    (home / ".questbook/progress.json").write_bytes(damage)
    said = notebook.check("judge", RIGHT["judge"])
    assert "progress.damaged-1.json" in said
    assert "2 of 19 rules" in said
    assert (home / ".questbook/progress.damaged-1.json").read_bytes() == damage


def test_progress_from_a_newer_version_is_left_untouched(notebook, home):
    (path := home / ".questbook/progress.json").parent.mkdir()
    path.write_text(newer := json.dumps({"format": "questbook progress", "version": 99, "data": "?"}))
    said = notebook.check("is_fallen", RIGHT["is_fallen"])
    assert "newer Questbook" in said
    assert "Passed" in said
    assert path.read_text() == newer


def test_in_a_read_only_folder_a_pass_still_counts_and_is_saved_once_it_can_be(notebook, monkeypatch):
    def refuse(*args, **keywords):
        raise PermissionError(13, "Permission denied")

    # File modes do not stop root, who runs these tests in CI.
    with monkeypatch.context() as patch:
        patch.setattr(store, "write_atomically", refuse)
        said = notebook.check("is_fallen", RIGHT["is_fallen"])
        assert "copy the folder somewhere you can write" in said
        assert "1 of 19" in castle_battle.play().heading.value
    notebook.check("judge", RIGHT["judge"])
    assert set(record.progress_store().read().exercises) == {"is_fallen", "judge"}


def test_kernels_that_save_at_once_lose_nothing():
    program = (
        "import sys\nfrom questbook.keeping import record\nfor n in range(30):\n"
        "    record.change(f'{sys.argv[1]}{n}', lambda work: setattr(work, 'passed', 'code'))"
    )
    kernels = [subprocess.Popen([sys.executable, "-c", program, name], env=environment()) for name in "abc"]
    assert [kernel.wait() for kernel in kernels] == [0, 0, 0]
    assert len(record.load().exercises) == 90


def test_the_stored_sample_of_progress_opens(home):
    (home / ".questbook").mkdir()
    shutil.copy(SAMPLES / "progress-1.json", home / ".questbook/progress.json")
    assert record.load().of("judge").help_taken == 2
    assert record.learner_rules("castle_battle").yours == {"is_fallen"}
    assert record.learner_rules("castle_battle", drafts=True).judge(0, 0) == "player"


def test_an_old_file_is_migrated_and_one_with_no_spare_starts_anew(home):
    Store(home / "a.json", "counts", list[int]).write([1, 2])
    newer = Store(home / "a.json", "counts", dict[str, int], [lambda old: {"total": sum(old)}])
    assert newer.read() == {"total": 3}
    newer.spare.unlink()
    newer.path.write_text("{")
    with pytest.raises(DamagedFile, match="no sound spare"):
        newer.read()
    assert newer.read() is None


def test_every_lesson_finds_the_same_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("QUESTBOOK_HOME")
    for place in ("00_first_steps", "01_castle_battle/pictures"):
        (tmp_path / place).mkdir(parents=True)
        monkeypatch.chdir(tmp_path / place)
        assert learner_folder() == tmp_path.resolve()


CONFLICT_NAMES = [
    "progress-LAPTOP-7.json",
    "progress 2.json",
    "progress (Sam's conflicted copy 2027-01-04).json",
    "progress.sync-conflict-20270104-101500-ABCDEFG.json",
]


@pytest.mark.parametrize("renamed", [*CONFLICT_NAMES, "../elsewhere.json"])
def test_progress_that_a_sync_renamed_is_recovered(notebook, home, renamed):
    notebook.check("is_fallen", RIGHT["is_fallen"])
    (home / ".questbook/progress.json").rename(home / ".questbook" / renamed)
    assert "2 of 19 rules" in notebook.check("judge", RIGHT["judge"])


@pytest.mark.parametrize("copy", CONFLICT_NAMES)
def test_work_from_two_laptops_is_merged(home, tmp_path, copy):
    def work(**answers):
        return record.Progress({name: record.ExerciseRecord(*fields) for name, fields in answers.items()})

    other = record.progress_store(tmp_path)
    other.write(work(a=["old pass", None, 2], b=["pass"], c=[None, "try"]))
    os.utime(other.path, (1e9, 1e9))
    record.progress_store().write(work(a=["new pass"], b=[None, "try"], d=["pass"]))
    other.path.rename(home / ".questbook" / copy)
    (home / ".questbook/progress (1).json").write_text("{")

    both = work(a=["new pass", None, 2], b=["pass", "try"], c=[None, "try"], d=["pass"])
    assert record.load() == both
    assert len(list(home.glob(".questbook/merged/*"))) == 2
    assert record.load() == both


def test_a_passed_answer_can_be_got_back_and_the_card_says_how(notebook):
    notebook.run("LOW = 0")
    notebook.check("is_fallen", "def is_fallen(n):\n    return n <= LOW  # mine")
    notebook.restart()
    stub = course.chapter("castle_battle").stub_cell("is_fallen")
    for cell in ("check('is_fallen')", stub, "is_fallen = lambda n: n\ncheck(is_fallen)"):
        assert 'my_answer("is_fallen")' in notebook.run(cell)
    notebook.restart()
    assert "# mine" in notebook.run('from questbook import my_answer\nmy_answer("is_fallen")')
    assert notebook.run(notebook.shell.rl_next_input).startswith("Passed")
