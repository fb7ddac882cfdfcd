"""Finds out why setting up failed, by looking at the computer and not at a tool's words."""

import errno
import shutil
import sys
import sysconfig
from collections.abc import Callable
from pathlib import Path

NEWEST_TESTED_PYTHON = (3, 14)
NEEDED_MEGABYTES = 600
ELSEWHERE = "To install somewhere else, set QUESTBOOK_DATA to a folder of your own."


class SetupError(Exception):
    """Shown as one message, with no traceback."""


def explain_file_error(error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return f"The disk is full. Questbook needs {NEEDED_MEGABYTES} MB. {ELSEWHERE}"
    return f"Could not use {error.filename or 'a file'}: {error.strerror}. {ELSEWHERE}"


def explain_failed_install(
    folder: Path, wheels: Path, *, no_index: bool, index_answers: Callable[[], bool]
) -> str:
    free = shutil.disk_usage(folder).free // 10**6
    if free < NEEDED_MEGABYTES:
        return f"The disk has {free} MB free, and Questbook needs {NEEDED_MEGABYTES} MB. {ELSEWHERE}"
    version = sysconfig.get_python_version()
    computer = f"Python {version} on {sysconfig.get_platform()}"
    causes = []
    if wheels.is_dir():
        causes.append(f"The wheels folder does not have all that {computer} needs.")
    if no_index:
        causes.append("pip is set to download nothing: see no-index in `python -m pip config list`.")
    elif not index_answers():
        causes.append(
            "pip cannot reach its package index. Check your connection, and start again. "
            "A school's network may need its proxy or certificate in pip's settings."
        )
    elif sys.maxsize < 2**32:
        causes.append("The libraries are not made for a 32-bit Python. Get the 64-bit one at python.org.")
    elif sys.version_info[:2] > NEWEST_TESTED_PYTHON:
        causes.append(f"Python {version} is newer than this Questbook. Get Python 3.14 at python.org.")
    else:
        causes.append(
            f"The package index answers now. The lines above name what could not be had for {computer}. "
            "If a download broke off, starting again carries on from there."
        )
    return " ".join(causes)
