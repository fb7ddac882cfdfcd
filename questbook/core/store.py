"""Versioned JSON files that survive a crash, a second kernel and damage."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from filelock import FileLock, Timeout

from questbook.core.errors import QuestbookError
from questbook.core.files import unused_path, write_atomically

T = TypeVar("T")
LOCK_SECONDS = 10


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
    """

    path: Path
    format: str
    shape: type[T]
    migrations: Sequence[Callable[[Any], Any]] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    @property
    def spare(self) -> Path:
        return self.path.with_name(f"{self.path.name}.spare")

    def read(self) -> T | None:
        """What is stored, or None if nothing has been."""
        with self._explained("read"):
            try:
                return self._decode(self.path)
            except FileNotFoundError:
                return None
            except ValueError:
                with self._locked():
                    return self._read_or_set_aside()

    def write(self, value: T) -> None:
        self.update(lambda _: value)

    def update(self, change: Callable[[T | None], T]) -> T:
        """Store `change(what is stored)`, with no other writer in between."""
        with self._explained("save"), self._locked():
            value = change(self._read_or_set_aside())
            content = msgspec.json.encode(Envelope(self.format, self.version, value))
            write_atomically(self.path, content)
            # The file is safe by now. Writing over the spare in place saves a second wait for the disk.
            with self.spare.open("r+b" if self.spare.exists() else "wb") as spare:
                spare.write(content)
                spare.truncate()
            return value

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
        try:
            self._decode(self.spare)
        except (FileNotFoundError, ValueError):
            raise DamagedFile(f"{message} There was no sound spare copy, so a new file starts.") from None
        write_atomically(self.path, self.spare.read_bytes())
        raise DamagedFile(f"{message} Its spare copy has been put in its place, so you can carry on.")

    def _locked(self) -> FileLock:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(f"{self.path}.lock", timeout=LOCK_SECONDS)

    @contextmanager
    def _explained(self, action: str) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise StoreError(f"Another notebook is still using {self.path}. Try again in a moment.") from None
        except OSError as error:
            raise StoreError(
                f"Questbook could not {action} {self.path} ({error.strerror}). "
                "If the folder is read-only or the disk is full, copy the folder somewhere you can write."
            ) from None
