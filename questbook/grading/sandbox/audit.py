"""A guard on files, programs and sockets that works on every system, through Python's audit events.

It stops accidents and casual tries. Code that sets out to defeat it can, so Linux adds the kernel's guards.
"""

import os
import site
import sys
import sysconfig
import tempfile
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
WATCHED = tuple(prefix for prefixes in FORBIDDEN.values() for prefix in prefixes)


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
        Path(__file__).parents[2],
        *import_module("games").__path__,
    ]
    readable = {Path(each).resolve() for each in paths if os.path.exists(each)}
    for secret in solution_folders():
        for folder in reversed(secret.parents):
            if folder in readable:
                readable = readable - {folder} | set(folder.iterdir())
        readable.discard(secret)
    return sorted(readable)


class Guard:
    def __init__(self) -> None:
        self._readable = tuple(map(_prefix, readable_paths()))
        self._solutions = tuple(map(_prefix, solution_folders()))
        self._import_folders = set(map(_prefix, sys.path))
        self.reset()

    def move_to(self, scratch: str) -> None:
        os.chdir(scratch)
        self.scratch = tempfile.tempdir = scratch
        self._scratch = _prefix(scratch)

    def reset(self) -> None:
        self.refused, self.wanted_reference, self._written = "", False, 0

    def install(self) -> None:
        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event.startswith(("open", "os.", *WATCHED)) and (deed := self._objection(event, arguments)):
                self.refused = self.refused or deed
                raise PermissionError(f"Code that is being marked may not {deed}.")

        sys.addaudithook(hook)

    def _objection(self, event: str, arguments: tuple[Any, ...]) -> str | None:
        if event == "open":
            return self._writing(arguments[0]) if arguments[2] & WRITING else self._reading(arguments[0])
        if event in ("os.listdir", "os.scandir"):
            path = "." if arguments[0] is None else arguments[0]
            return (
                None
                if not isinstance(path, int) and _prefix(path) in self._import_folders
                else self._reading(path)
            )
        if count := CHANGES.get(event.removeprefix("os.")):
            return next(filter(None, map(self._writing, arguments[:count])), None)
        return next((deed for deed, prefixes in FORBIDDEN.items() if event.startswith(prefixes)), None)

    def _reading(self, path: Any) -> str | None:
        if isinstance(path, int) or (real := _prefix(path)).startswith((self._scratch, *self._readable)):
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
