"""Keeps games in progress on file, one file each, so that a new game never writes over an earlier one."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex
from typing import Any, Generic, TypeVar

import msgspec

from questbook.core.store import Store, StoreError
from questbook.course.folder import data_path

T = TypeVar("T")
FORMAT = "questbook checkpoint"
MOST_KEPT = 5


@dataclass
class Checkpoint(Generic[T]):
    caption: str
    game: T


@dataclass
class Replay:
    """A game as its seed and its moves. `text` is what it said by then, to tell whether it replays alike."""

    seed: int
    moves: list[int]
    text: str


class Checkpoints:
    """One panel's view of the checkpoints. `shape` is the dataclass that its game is kept as."""

    def __init__(self, shape: type) -> None:
        self._shape: Any = Checkpoint[shape]  # type: ignore[valid-type]
        self._root = data_path("checkpoints")
        self.begin()

    def begin(self) -> None:
        """What is kept from now on is another game."""
        self._path: Path | None = None
        self._written = b""

    def waiting(self, kind: str) -> tuple[dict[Path, Checkpoint[Any]], list[str]]:
        """The games of a kind that can be continued, newest first, and what is wrong with any file."""
        found = {}
        problems = []
        for path in self._paths(kind):
            # A damaged file gives way to its spare copy, which a second reading finds.
            for _ in range(2):
                try:
                    if checkpoint := self._store(path).read():
                        found[path] = checkpoint
                    break
                except StoreError as problem:
                    problems.append(str(problem))
        return found, list(dict.fromkeys(problems))

    def keep(self, kind: str, checkpoint: Checkpoint[Any]) -> None:
        try:
            content = msgspec.json.encode(checkpoint)
            if content == self._written:
                return
            sound = msgspec.json.decode(content, type=self._shape)
        except (TypeError, ValueError):
            # An unfinished rule has spoilt the game. Its last sound checkpoint stays.
            return
        is_new = self._path is None
        self._path = self._path or self._root / kind / f"{token_hex(4)}.json"
        self._store(self._path).write(sound)
        self._written = content
        if is_new:
            for old in self._paths(kind)[MOST_KEPT:]:
                self.remove(old)

    def forget(self) -> None:
        """This panel's game is over, or has been given up."""
        if self._path:
            self.remove(self._path)
        self.begin()

    def remove(self, path: Path) -> None:
        with suppress(StoreError, OSError):
            self._store(path).delete()
            Path(f"{path}.lock").unlink(missing_ok=True)

    def _store(self, path: Path) -> Store[Checkpoint[Any]]:
        return Store(path, FORMAT, self._shape)

    def _paths(self, kind: str) -> list[Path]:
        written = {}
        for path in (self._root / kind).glob("*.json"):
            # Another notebook may remove one at any moment.
            with suppress(OSError):
                if ".damaged-" not in path.name:
                    written[path] = path.stat().st_mtime_ns
        return sorted(written, key=written.__getitem__, reverse=True)
