"""Keeps an answer from files, programs and sockets, on every system, through Python's audit events.

It stops accidents and casual tries. Code that sets out to defeat it can, so the grader adds Linux's limits.
"""

import os
import shutil
import site
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

MOST_FILES_WRITTEN = 2_000
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Each event that changes a file, and how many of its first arguments are paths.
CHANGES = dict.fromkeys(["remove", "rmdir", "mkdir", "chmod", "chown", "truncate", "utime"], 1)
CHANGES |= dict.fromkeys(["rename", "link", "symlink"], 2)
CHANGES |= dict.fromkeys(["setxattr", "removexattr", "chflags"], 1)
PROGRAMS = ("subprocess.", "_posixsubprocess.", "_winapi.", "os.system", "os.exec", "os.fork", "os.spawn")
FORBIDDEN = {
    "start a program": (*PROGRAMS, "os.posix_spawn", "os.startfile", "pty.", "webbrowser."),
    "open a socket": ("socket.",),
    "reach outside its process": ("ctypes.", "os.kill", "winreg.", "resource.", "sqlite3.", "gc.get_"),
}
WATCHED = ("open", "os.", *(prefix for prefixes in FORBIDDEN.values() for prefix in prefixes))


def solution_folders() -> list[Path]:
    return [Path(games).resolve().parent / "solutions" for games in import_module("games").__path__]


def readable_paths() -> list[Path]:
    """Python, its libraries, the kit and the games. An installed course's solutions are left out."""
    libraries = [
        *map(sysconfig.get_path, ("stdlib", "platstdlib")),
        *site.getsitepackages(),
        site.getusersitepackages(),
    ]
    paths: list[Any] = [
        *libraries,
        Path(sys.base_prefix, "DLLs"),
        Path(__file__).parents[1],
        *import_module("games").__path__,
    ]
    readable = {Path(each).resolve() for each in paths if os.path.exists(each)}
    for secret in solution_folders():
        for folder in reversed(secret.parents):
            if folder in readable:
                readable.remove(folder)
                readable.update(folder.iterdir())
        readable.discard(secret)
    return sorted(readable)


class AccessRules:
    """Once installed, they hold while `is_on`. `refused` is the first deed refused."""

    def __init__(self) -> None:
        self._readable = tuple(map(_prefix, readable_paths()))
        self._solutions = tuple(map(_prefix, solution_folders()))
        self._import_folders = set(map(_prefix, sys.path))
        self.is_on = False
        self.reset()

    def move_to(self, scratch: str) -> None:
        os.chdir(scratch)
        tempfile.tempdir = scratch
        self.scratch = scratch
        self._scratch = _prefix(scratch)

    def reset(self) -> None:
        self.refused = ""
        self.wanted_reference = False
        self._written = 0

    def install(self, applies: Callable[[], bool] = lambda: True) -> None:
        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if self.is_on and event.startswith(WATCHED) and applies():
                self._enforce(event, arguments)

        sys.addaudithook(hook)

    def _enforce(self, event: str, arguments: tuple[Any, ...]) -> None:
        if deed := self._objection(event, arguments):
            self.refused = self.refused or deed
            raise PermissionError(f"An answer may not {deed}.")

    def _objection(self, event: str, arguments: tuple[Any, ...]) -> str | None:
        if event == "open":
            path, _, flags = arguments
            return self._writing(path) if flags & WRITING else self._reading(path)
        if event in ("os.listdir", "os.scandir"):
            return self._listing("." if arguments[0] is None else arguments[0])
        if count := CHANGES.get(event.removeprefix("os.")):
            return next(filter(None, map(self._writing, arguments[:count])), None)
        for deed, prefixes in FORBIDDEN.items():
            if event.startswith(prefixes):
                return deed
        return None

    def _listing(self, path: Any) -> str | None:
        if not isinstance(path, int) and _prefix(path) in self._import_folders:
            return None
        return self._reading(path)

    def _reading(self, path: Any) -> str | None:
        if isinstance(path, int):
            return None
        real = _prefix(path)
        if real.startswith((self._scratch, *self._readable)):
            return None
        self.wanted_reference |= real.startswith(self._solutions)
        return "read a file outside its own folder"

    def _writing(self, path: Any) -> str | None:
        self._written += 1
        if self._written > MOST_FILES_WRITTEN:
            return f"write more than {MOST_FILES_WRITTEN:,} files"
        if isinstance(path, int) or path == os.devnull or _prefix(path).startswith(self._scratch):
            return None
        return "write outside its own folder"


def _prefix(path: Any) -> str:
    """A path with its links followed and a separator at its end, so that `startswith` means "is inside"."""
    return os.path.join(os.path.normcase(os.path.realpath(os.fsdecode(path))), "")


def empty_folder(folder: str) -> None:
    """What one answer left behind must not change the next one's verdict."""
    for name in os.listdir(folder):
        path = os.path.join(folder, name)
        shutil.rmtree(path, ignore_errors=True)
        with suppress(OSError):
            os.remove(path)
