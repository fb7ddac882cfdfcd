"""Runs the words given to `start.py` in the right environment."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from questbook_setup.environment import Environment
from questbook_setup.failures import SetupError, explain_file_error

COURSE = Path(__file__).resolve().parents[1]
LIBRARIES = COURSE / "questbook_setup/pins.txt"
LIBRARIES_AND_TOOLS = COURSE / "questbook_setup/tool_pins.txt"


def main(words: list[str]) -> None:
    try:
        _put_course_on_path()
        if words[:1] == ["test"]:
            _test(words[1:])
        elif words[:1] == ["shell"]:
            _shell(words[1:])
        else:
            _questbook(words)
    except SetupError as error:
        sys.exit(f"\n{error}")
    except OSError as error:
        sys.exit(f"\n{explain_file_error(error)}")
    except KeyboardInterrupt:
        sys.exit("\nStopped. Start it again to carry on.")


def _put_course_on_path() -> None:
    """Packs share an environment, so none is installed in it. Kernels and workers inherit this instead."""
    if os.pathsep in str(COURSE):
        raise SetupError(
            f'Python cannot load the course from {COURSE}, because of the "{os.pathsep}" in it. '
            "Rename that folder, or move the course out of it."
        )
    folders = [str(COURSE), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))


def _prepared(pins: Path, *, compiled: bool = False) -> Environment:
    environment = Environment(pins, compiled)
    environment.prepare(COURSE / "wheels")
    return environment


def _questbook(words: list[str]) -> NoReturn:
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words = ["start", *words]
    # A learner's libraries are compiled as they are first used. If that is not kept, every start is slow.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Without -P, another pack in the current folder would be run in place of this one.
    _hand_over([str(_prepared(LIBRARIES).python), "-P", "-m", "questbook", *words])


def _test(words: list[str]) -> NoReturn:
    if not (COURSE / "tests").is_dir():
        raise SetupError("A pack has no tests. To check this computer, run `python start.py doctor`.")
    python = _prepared(LIBRARIES_AND_TOOLS, compiled=True).python
    os.chdir(COURSE)
    _hand_over([str(python), "-m", "pytest", "--numprocesses=auto", "--dist=loadgroup", *words])


def _shell(words: list[str]) -> NoReturn:
    scripts = _prepared(LIBRARIES_AND_TOOLS, compiled=True).scripts
    os.environ["PATH"] = os.pathsep.join([str(scripts), *os.get_exec_path()])
    if os.name == "nt":
        os.environ["PROMPT"] = "(questbook) $P$G"
        _hand_over(["cmd", "/c", *words] if words else ["cmd"])
    os.environ["PS1"] = r"(questbook) \w \$ "
    # The user's own start-up file could put another Python first.
    _hand_over(words or ["bash", "--norc"])


def _hand_over(command: list[str]) -> NoReturn:
    if os.name == "posix":
        try:
            os.execvp(command[0], command)
        except OSError as error:
            raise SetupError(f"Could not run {command[0]}: {error.strerror}.") from None
    # Windows cannot replace a process. Wait instead, and leave Ctrl+C to the child.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
