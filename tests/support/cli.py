"""Runs the `questbook` command as a user does."""

import os
import subprocess
import sys

from tests.support.lab import ROOT


def command(*words):
    return [sys.executable, "-m", "questbook", *map(str, words)]


def environment(root=ROOT):
    return os.environ | {"PYTHONPATH": str(root), "COLUMNS": "200", "NO_COLOR": "1"}


def questbook(*words, cwd=None, root=ROOT, fails=False):
    """What the command printed. It must succeed, or with `fails`, fail with a message and no traceback."""
    run = subprocess.run(
        command(*words), cwd=cwd or root, env=environment(root), capture_output=True, text=True
    )
    assert bool(run.returncode) == fails, run.stdout + run.stderr
    assert "Traceback" not in run.stderr, run.stderr
    return run.stdout + run.stderr if fails else run.stdout
