"""Holds an answer in a notebook to the grader's rules on files, so that the two cannot disagree."""

import inspect
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from questbook.checking.access import AccessRules, empty_folder
from questbook.checking.guard import YOURS, meter

NOT_THE_ANSWER = ("importlib.", "questbook.checking.")


def _is_the_answers_doing() -> bool:
    """The kernel has other threads, and unlike the grader it loads libraries and solutions as it goes."""
    if not meter.is_running:
        return False
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__name__") in (__name__, AccessRules.__module__):
        frame = frame.f_back
    while frame:
        if frame.f_code.co_filename.startswith(YOURS):
            return True
        if str(frame.f_globals.get("__name__")).startswith(NOT_THE_ANSWER):
            return False
        frame = frame.f_back
    return False


@cache
def _access_rules() -> tuple[AccessRules, "tempfile.TemporaryDirectory[str]"]:
    """An audit hook cannot be removed, so there is one for the life of the kernel."""
    access = AccessRules()
    access.install(_is_the_answers_doing)
    return access, tempfile.TemporaryDirectory(prefix="questbook-", ignore_cleanup_errors=True)


@contextmanager
def confined() -> Iterator[AccessRules]:
    """Run in an empty folder, with no way to the files beside the notebook."""
    access, scratch = _access_rules()
    folder = os.getcwd()
    usual_scratch = tempfile.tempdir
    os.makedirs(scratch.name, mode=0o700, exist_ok=True)
    access.move_to(scratch.name)
    access.reset()
    access.is_on = True
    try:
        yield access
    finally:
        access.is_on = False
        tempfile.tempdir = usual_scratch
        os.chdir(folder)
        empty_folder(scratch.name)
