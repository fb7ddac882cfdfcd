"""Reads one student's files from a folder or zip. Nothing is unpacked to disk."""

import os
import unicodedata
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

MOST_BYTES = 100_000_000
MOST_FILES = 2_000
MOST_ZIP_DEPTH = 3
WORK_ENDINGS = (".ipynb", ".py", ".json", ".txt", ".zip")
HAND_IN_MARKER = "questbook-hand-in.json"
CLUTTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "site-packages", "node_modules"}
COURSE_FOLDERS = ("questbook", "games", "solutions", "tests", "benchmarks", "docs")
ENCRYPTED_FLAG = 1
ZIP_FAULTS = (BadZipFile, RuntimeError, NotImplementedError, EOFError, zlib.error, OSError, ValueError)


class Refused(Exception):
    pass


@dataclass(frozen=True)
class Entry:
    parts: tuple[str, ...]
    size: int
    open: Callable[[], IO[Any]]
    has_password: bool = False


@dataclass
class StudentFiles:
    """One student's files by name, and anything that went wrong in reading them."""

    files: dict[str, bytes] = field(default_factory=dict)
    troubles: list[str] = field(default_factory=list)


@dataclass
class Allowance:
    """How much more of one student's work may be read."""

    bytes_left: int
    files_left: int

    def spend_on(self, entry: Entry) -> None:
        self.bytes_left -= entry.size
        self.files_left -= 1
        if self.bytes_left < 0 or self.files_left < 0:
            raise Refused(f"over the limit of {MOST_BYTES // 10**6} MB or {MOST_FILES:,} files")


def read_entries(entries: list[Entry]) -> StudentFiles:
    work = StudentFiles()
    try:
        _gather(entries, work, Allowance(MOST_BYTES, MOST_FILES), MOST_ZIP_DEPTH)
    except Refused as refusal:
        return StudentFiles(troubles=[f"refused: {refusal}"])
    return work


def _gather(
    entries: list[Entry], work: StudentFiles, allowance: Allowance, depth: int, within: str = ""
) -> None:
    for entry in _without_the_course(entries):
        name = within + "/".join(entry.parts)
        if escapes(entry.parts):
            raise Refused("a path in the zip leads outside it")
        if "." in entry.parts[-1] and not name.lower().endswith(WORK_ENDINGS):
            continue
        allowance.spend_on(entry)
        try:
            with entry.open() as file:
                # A zip can understate a file's size, so no more than it states is unpacked.
                content = file.read(entry.size)
            if not name.lower().endswith(".zip"):
                work.files[name] = content
            elif depth:
                _gather(zip_entries(open_zip(BytesIO(content))), work, allowance, depth - 1, f"{name}/")
            else:
                raise Refused(f"zips nested more than {MOST_ZIP_DEPTH} deep")
        except ZIP_FAULTS as error:
            cause = "it has a password" if entry.has_password else getattr(error, "strerror", error)
            work.troubles.append(f"unreadable: {entry.parts[-1]} ({cause})")


def _without_the_course(entries: list[Entry]) -> list[Entry]:
    """A student may hand in their whole pack or checkout. Its solutions are not their answers."""
    roots = {entry.parts[:-2] for entry in entries if entry.parts[-2:] == ("questbook", "my_rules.py")}
    own = {(*root, folder) for root in roots for folder in COURSE_FOLDERS}
    return [entry for entry in entries if not any(entry.parts[: len(folder)] == folder for folder in own)]


def escapes(parts: tuple[str, ...]) -> bool:
    return ".." in parts or not parts[0] or parts[0].endswith(":")


def _is_clutter(part: str) -> bool:
    return part in CLUTTER or (part.startswith(".") and part != "..")


def open_zip(file: Path | IO[bytes]) -> ZipFile:
    try:
        return ZipFile(file, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(file)


def zip_entries(archive: ZipFile) -> list[Entry]:
    entries = []
    for member in archive.infolist():
        path = unicodedata.normalize("NFC", member.filename).replace("\\", "/")
        parts = tuple(part for part in path.split("/") if part != ".")
        if parts and not any(map(_is_clutter, parts)):
            has_password = bool(member.flag_bits & ENCRYPTED_FLAG)
            entries.append(Entry(parts, member.file_size, partial(archive.open, member), has_password))
    return entries


def as_text(name: str) -> str:
    """Unpacking a Windows zip on Linux can leave a name on disk in bytes that are not UTF-8."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="backslashreplace"))


def folder_entries(root: Path, skip: Path | None = None) -> list[Entry]:
    """A folder is listed as a zip lists it, with an empty last part. Links are not followed."""
    entries = []
    for folder, inner, files in os.walk(root):
        inner[:] = sorted(
            name for name in inner if not _is_clutter(name) and Path(folder, name).resolve() != skip
        )
        above = tuple(map(as_text, Path(folder).relative_to(root).parts))
        if above:
            entries.append(Entry((*above, ""), 0, BytesIO))
        for name in sorted(files):
            path = Path(folder, name)
            if not _is_clutter(name) and path.is_file() and not path.is_symlink():
                entries.append(Entry((*above, as_text(name)), path.stat().st_size, partial(path.open, "rb")))
    return entries
