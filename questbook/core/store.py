"""Versioned JSON files that survive a crash, a second kernel, damage and a syncing program."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from questbook.core.errors import QuestbookError
from questbook.core.files import unused_path, write_atomically

T = TypeVar("T")
LOCK_SECONDS = 10
MERGED_FOLDER = "merged"
OWN_ENDINGS = (".lock", ".tmp")


class StoreError(QuestbookError):
    """A file could not be read or written. The file is as it was."""


class DamagedFile(StoreError):
    """A damaged file was set aside and its spare copy, if sound, put back. Reading again will work."""


class Envelope(msgspec.Struct):
    format: str
    version: int
    data: Any


@dataclass(frozen=True)
class Store(Generic[T]):
    """One file that holds a `shape`: a dataclass, or any other type that msgspec can validate.

    Each of `migrations` takes the data of one version to the next, starting from version 1.
    With `merge(older, newer)`, the copies that OneDrive and the like make in a conflict are taken in.
    """

    path: Path
    format: str
    shape: type[T]
    migrations: Sequence[Callable[[Any], Any]] = ()
    merge: Callable[[T, T], T] | None = None

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @property
    def spare(self) -> Path:
        return self.path.with_name(f"{self.path.name}.spare")

    def read(self) -> T | None:
        """What is stored, or None if nothing has been."""
        with self._explained("read"):
            if not self._conflict_copies():
                try:
                    return self._decode(self.path)
                except FileNotFoundError:
                    if not self.spare.exists():
                        return None
                except ValueError:
                    pass
            with self._locked():
                return self._recovered()

    def write(self, value: T) -> None:
        self.update(lambda _: value)

    def update(self, change: Callable[[T | None], T]) -> T:
        """Store `change(what is stored)`, with no other writer in between."""
        with self._explained("save"), self._locked():
            stored = self._recovered()
            before = msgspec.json.encode(stored)
            value = change(stored)
            if msgspec.json.encode(value) != before:
                self._save(value)
            return value

    def delete(self) -> None:
        """With the spare left behind, the file would come back."""
        with self._explained("delete"), self._locked():
            self.spare.unlink(missing_ok=True)
            self.path.unlink(missing_ok=True)

    def _save(self, value: T) -> None:
        content = msgspec.json.encode(Envelope(self.format, self.version, value))
        write_atomically(self.path, content)
        # The file is safe by now. Writing over the spare in place saves a second wait for the disk.
        with self.spare.open("r+b" if self.spare.exists() else "wb") as spare:
            spare.write(content)
            spare.truncate()

    def _recovered(self) -> T | None:
        """What is stored, once a missing file has been put back and any copies have been taken in."""
        if not self.path.exists() and self._sound(self.spare) is not None:
            write_atomically(self.path, self.spare.read_bytes())
            shutil.copystat(self.spare, self.path)
        value = self._read_or_set_aside()
        copies = self._conflict_copies()
        if not (self.merge and copies):
            return value
        files = copies if value is None else [self.path, *copies]
        found = [self._sound(path) for path in sorted(files, key=os.path.getmtime)]
        if sound := [each for each in found if each is not None]:
            value = reduce(self.merge, sound)
            self._save(value)
        merged = self.path.parent / MERGED_FOLDER
        merged.mkdir(exist_ok=True)
        for copy in copies:
            copy.rename(unused_path(merged / copy.name, "merged"))
        return value

    def _conflict_copies(self) -> list[Path]:
        """Such as `progress-LAPTOP.json`, `progress 2.json` and `progress (conflicted copy).json`."""
        if self.merge is None:
            return []
        try:
            names = os.listdir(self.path.parent)
        except FileNotFoundError:
            return []
        copies = []
        for name in names:
            is_ours = name in (self.path.name, self.spare.name) or name.endswith(OWN_ENDINGS)
            if name.startswith(self.path.stem) and not is_ours and ".damaged-" not in name:
                copies.append(self.path.with_name(name))
        return copies

    def _sound(self, path: Path) -> T | None:
        try:
            return self._decode(path)
        except (FileNotFoundError, ValueError):
            return None

    def _decode(self, path: Path) -> T:
        envelope = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Envelope)
        if envelope.format != self.format or envelope.version < 1:
            raise ValueError(f"it does not hold {self.format}")
        if envelope.version > self.version:
            raise StoreError(
                f"{path} was written by a newer Questbook, so it has been left as it is. "
                "Update Questbook to use it."
            )
        data = envelope.data
        for migrate in self.migrations[envelope.version - 1 :]:
            data = migrate(data)
        return msgspec.convert(data, self.shape)

    def _read_or_set_aside(self) -> T | None:
        try:
            return self._decode(self.path)
        except FileNotFoundError:
            return None
        except ValueError as cause:
            kept = self.path.rename(unused_path(self.path, "damaged"))
            message = f"{self.path.name} was damaged ({cause}). It has been kept as {kept}."
        if self._sound(self.spare) is None:
            raise DamagedFile(f"{message} There was no sound spare copy, so a new file starts.")
        write_atomically(self.path, self.spare.read_bytes())
        raise DamagedFile(f"{message} Its spare copy has been put in its place, so you can carry on.")

    def _locked(self) -> AbstractContextManager[object]:
        # It is slow to import, and a lesson's first cell saves nothing.
        from filelock import FileLock

        self.path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(f"{self.path}.lock", timeout=LOCK_SECONDS)

    @contextmanager
    def _explained(self, action: str) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            raise StoreError(f"Another notebook is still using {self.path}. Try again in a moment.") from None
        except OSError as error:
            raise StoreError(
                f"Questbook could not {action} {self.path} ({error.strerror}). "
                "If the folder is read-only or the disk is full, copy the folder somewhere you can write."
            ) from None
