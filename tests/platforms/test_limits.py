"""The grader's limit on sleep, which Linux can see and other systems can only infer."""

import os

import psutil
import pytest

from questbook.grading import run
from questbook.grading.sandbox import Limits
from tests.support.classes import FULL, SOLUTIONS, grade, work, write_files

# If nothing stops it, it ends its process, which is told in other words.
WAITS = """
import os, queue
def judge(a, b):
    try:
        queue.Queue().get(timeout=30)
    finally:
        os._exit(0)
"""
BUSY = """
import time
def busy():
    while time.process_time() < 4:
        sum(range(100_000))
"""
WORKS = BUSY + SOLUTIONS["judge"].replace(":\n", ":\n    busy()\n", 1)


@pytest.fixture(autouse=True)
def true_cpu_times(monkeypatch):
    """Asked for another process's CPU time, Wine 8 gives the asker's own. Its threads' times are right."""

    def of_threads(process):
        threads = process.threads()
        return sum(each.user_time for each in threads), sum(each.system_time for each in threads)

    if os.name == "nt" and "WINEPREFIX" in os.environ:
        monkeypatch.setattr(psutil.Process, "cpu_times", of_threads)


@pytest.mark.parametrize("portable", [True, False] if hasattr(os, "fork") else [True])
def test_waiting_is_stopped_and_working_is_not(tmp_path, monkeypatch, portable):
    monkeypatch.setattr(run, "Limits", lambda **given: Limits(sleep_seconds=1, **given))
    write_files(tmp_path / "class", {"Ann.ipynb": work(judge=WAITS), "Bo.ipynb": work(judge=WORKS)})
    rows = grade(tmp_path / "class", tmp_path / "marks", portable=portable)
    assert "waited for something" in (tmp_path / "marks/feedback/Ann.html").read_text(encoding="utf-8")
    assert rows["Bo"]["score"] == str(FULL)
