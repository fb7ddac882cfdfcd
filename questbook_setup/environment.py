"""The environments in the user's data folder: one for each Python and list of pins."""

import hashlib
import os
import shutil
import sqlite3
import sys
import sysconfig
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path

from questbook_setup.failures import SetupError
from questbook_setup.installing import install, say

ON_WINDOWS = os.name == "nt"


def data_folder() -> Path:
    """A place of the user's own that is not synced."""
    if chosen := os.environ.get("QUESTBOOK_DATA"):
        return Path(chosen).expanduser()
    if ON_WINDOWS:
        return Path(os.environ["LOCALAPPDATA"], "questbook")
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/questbook"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "questbook")


class Environment:
    def __init__(self, pins: Path, compiled: bool) -> None:
        """`compiled` makes the install slower, and each library's first import quicker."""
        self.pins = pins
        self.compiled = compiled
        data_folder().mkdir(parents=True, exist_ok=True)
        # The Microsoft Store's Python redirects this folder, and other programs need the real one.
        self.folder = data_folder().resolve() / _name_for(pins, compiled)
        self.scripts = self.folder / ("Scripts" if ON_WINDOWS else "bin")
        self.python = self.scripts / ("python.exe" if ON_WINDOWS else "python")
        self._finished = self.folder / "made-by-start-py"

    def prepare(self, wheels: Path) -> None:
        if self._is_ready():
            return
        with _one_at_a_time(self.folder.with_suffix(".lock")):
            if not self._is_ready():
                self._make(wheels)

    def _is_ready(self) -> bool:
        return self._finished.exists() and self.python.exists()

    def _make(self, wheels: Path) -> None:
        say(f"Installing what Questbook needs in {self.folder}. This happens once.")
        if self.folder.exists():
            # An interrupted install may have left a library half there.
            self._finished.unlink(missing_ok=True)
            shutil.rmtree(self.folder)
        # Adding pip takes seconds, so Python's own is used where it has one.
        has_pip = find_spec("pip") is not None
        venv.create(self.folder, symlinks=not ON_WINDOWS, with_pip=not has_pip)
        python_with_pip = Path(sys.executable) if has_pip else self.python
        install(self.pins, self.python, python_with_pip, wheels, self.compiled)
        self._write_command()
        self._finished.touch()

    def _write_command(self) -> None:
        """`questbook`, for JupyterLab's terminal and `start.py shell`."""
        if ON_WINDOWS:
            (self.scripts / "questbook.cmd").write_text('@"%~dp0python.exe" -P -m questbook %*\n')
        else:
            command = self.scripts / "questbook"
            command.write_text('#!/bin/sh\nexec "$(dirname "$0")/python" -P -m questbook "$@"\n')
            command.chmod(0o755)


def _name_for(pins: Path, compiled: bool) -> str:
    """It is short, as Windows limits a path to 260 characters."""
    # The ending of a compiled module names Python's version and the processor.
    python = [str(Path(sys.base_prefix).resolve()), sysconfig.get_config_var("EXT_SUFFIX")]
    libraries = pins.read_text(encoding="utf-8").splitlines()
    return hashlib.sha256(ascii([python, libraries, compiled]).encode()).hexdigest()[:10]


@contextmanager
def _one_at_a_time(path: Path) -> Iterator[None]:
    """SQLite's is the standard library's one lock that works on every system and dies with its process."""
    path.touch()
    with closing(sqlite3.connect(path, timeout=0.5, isolation_level=None)) as lock:
        if not _took(lock, path):
            say("Another Questbook window is installing. Waiting for it ...")
            while not _took(lock, path):
                pass
        yield


def _took(lock: sqlite3.Connection, path: Path) -> bool:
    try:
        lock.execute("BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise SetupError(f"Could not use {path}: {error}.") from None
        return False
    return True
