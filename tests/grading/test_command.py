"""`questbook grade` as a real process: on many cores, interrupted, and on a cluster."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager, suppress
from random import Random

import psutil
import pytest

from questbook import course
from questbook.authoring.sample import made_up_answers, notebooks_with
from tests.support.classes import grade, grades, write_files, zip_of
from tests.support.classroom import wait_until
from tests.support.cli import command, environment, questbook

pytestmark = pytest.mark.xdist_group("big class")
CHAPTER = course.chapter("first_steps")
STUDENTS = 120
PATIENCE = 120


@pytest.fixture(scope="module")
def big_class(tmp_path_factory):
    """A zip, and the grades.csv that one worker gives for it."""
    folder = tmp_path_factory.mktemp("big")
    files = {
        f"student {number}/{name}": content
        for number in range(STUDENTS)
        for name, content in notebooks_with(CHAPTER, made_up_answers(CHAPTER, Random(number), 0.6)).items()
    }
    path = write_files(folder, {"class.zip": zip_of(files)}) / "class.zip"
    rows = grade(path, folder / "out", chapters=[CHAPTER.name])
    assert len({row["score"] for row in rows.values()}) > 5
    return path, rows


@contextmanager
def started(words, **options):
    process = psutil.Popen(words, env=environment(), stdout=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            process.kill()
        process.wait()


def results_kept(out):
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"file:{out / 'marks.sqlite'}?mode=ro", uri=True)) as database,
    ):
        return database.execute("SELECT count(*) FROM results").fetchone()[0]
    return 0


def test_the_sample_class_can_be_marked_at_once(tmp_path):
    questbook("sample", tmp_path / "sample")
    said = questbook(
        "grade",
        "submissions",
        "--chapter",
        "castle_battle",
        "--roster",
        "roster.csv",
        cwd=tmp_path / "sample",
    )
    assert "Marked 11 of 11" in said
    assert "Sample Absent: missing" in said
    assert grades(tmp_path / "sample/marks")["Sample Copied Solutions"]["score"] == "36"
    report = (tmp_path / "sample/marks/report.html").read_text(encoding="utf-8")
    assert "<b>Sample Copied Solutions</b> and <b>the reference solution</b>" in report


def test_gradescope_is_told_which_points_are_marked_by_hand(tmp_path):
    said = questbook("gradescope", tmp_path / "a.zip", "--chapter", "your_own_game")
    assert "autograder's points to 6." in said
    assert "manual grading for the 94 points" in said


def test_many_workers_on_a_busy_machine_give_the_same_marks(big_class, tmp_path):
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(started([sys.executable, "-c", "for _ in range(10**10): pass"]))
        questbook("grade", big_class[0], "--chapter", CHAPTER.name, "--out", tmp_path / "out", "--workers", 4)
    assert grades(tmp_path / "out") == big_class[1]


@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
@pytest.mark.skipif(os.name != "posix", reason="Sends POSIX signals.")
def test_an_interrupted_run_resumes_and_leaves_no_process(big_class, tmp_path, how):
    words = [
        "grade",
        big_class[0],
        "--chapter",
        CHAPTER.name,
        "--out",
        out := tmp_path / "out",
        "--workers",
        2,
    ]
    with started(
        command(*words), preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler)
    ) as run:
        wait_until(lambda: results_kept(out) >= 5)
        family = run.children(recursive=True)
        run.send_signal(getattr(signal, how))
        assert run.wait(PATIENCE) != 0
    kept = results_kept(out)
    assert 5 <= kept < STUDENTS
    assert f"Marked {STUDENTS - kept} of {STUDENTS}" in questbook(*words)
    assert grades(out) == big_class[1]
    wait_until(lambda: not any(each.is_running() and each.status() != "zombie" for each in family))


def test_a_cluster_gives_the_same_marks_though_a_worker_is_killed(big_class, tmp_path):
    dask, found = [sys.executable, "-m", "dask"], tmp_path / "scheduler.json"
    local = [
        "--host",
        "127.0.0.1",
        "--dashboard-address",
        "127.0.0.1:0",
        "--no-dashboard",
        "--scheduler-file",
        found,
    ]
    with ExitStack() as stack:
        stack.enter_context(started([*dask, "scheduler", "--port", "0", *local], cwd=tmp_path))
        wait_until(lambda: found.exists() and found.read_text().endswith("}"))
        address = json.loads(found.read_text())["address"]
        worker = [*dask, "worker", "--nthreads", "1", "--no-nanny", *local]
        workers = [stack.enter_context(started(worker, cwd=tmp_path)) for _ in range(2)]
        words = ["grade", big_class[0], "--chapter", CHAPTER.name, "--out", out := tmp_path / "out"]
        run = stack.enter_context(started(command(*words, "--scheduler", address)))
        wait_until(lambda: results_kept(out) >= 10 and any(each.children() for each in workers))
        next(each for each in workers if each.children()).kill()
        assert results_kept(out) < STUDENTS
        assert run.wait(PATIENCE) == 0
    assert grades(out) == big_class[1]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["nowhere", "--chapter", "castle_battle"], "no folder or zip at nowhere"),
        (["empty.zip", "--chapter", "castle_battle"], "is empty"),
        (["broken.zip", "--chapter", "castle_battle"], "is not a zip"),
        (["one.zip", "--chapter", "castle-batle"], "Did you mean `castle_battle`?"),
        (["one.zip"], "--chapter"),
        (["one.zip", "--chapter", "castle_battle", "--weight", "juge=3"], "Did you mean `judge`?"),
        (["one.zip", "--chapter", "castle_battle", "--roster", "none.csv"], "no file at"),
    ],
)
def test_a_wrong_command_gets_a_clear_error(tmp_path, words, message):
    write_files(tmp_path, {"empty.zip": zip_of({}), "broken.zip": b"half", "one.zip": zip_of({"a.py": b""})})
    assert message in questbook("grade", *words, cwd=tmp_path, fails=True)
