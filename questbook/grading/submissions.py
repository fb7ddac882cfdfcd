"""Finds each student's files in a folder or zip. Nothing is unpacked to disk."""

import os
import unicodedata
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile, ZipInfo

from questbook.course import CHAPTER_FOLDER
from questbook.errors import QuestbookError
from questbook.grading.systems import Owner, owners

MOST_BYTES = 100_000_000
MOST_FILES = 2_000
MOST_ZIP_DEPTH = 3
WORK_ENDINGS = (".ipynb", ".py", ".json", ".txt", ".zip")
HAND_IN_MARKER = "questbook-hand-in.json"
CLUTTER = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "site-packages", "node_modules"}
COURSE_FOLDERS = ("questbook", "games", "solutions", "tests", "benchmarks", "docs")
ZIP_FAULTS = (BadZipFile, RuntimeError, NotImplementedError, EOFError, zlib.error, OSError, ValueError)


class Refused(Exception):
    pass


@dataclass(frozen=True)
class Entry:
    parts: tuple[str, ...]
    size: int
    open: Callable[[], IO[Any]]


@dataclass
class Work:
    """One student's files by name, and anything that went wrong in reading them."""

    files: dict[str, bytes] = field(default_factory=dict)
    troubles: list[str] = field(default_factory=list)


@dataclass
class Submission:
    student: str
    owner: Owner
    entries: list[Entry]

    def read(self) -> Work:
        work = Work()
        try:
            _gather(self.entries, work, [MOST_BYTES, MOST_FILES], MOST_ZIP_DEPTH)
        except Refused as refusal:
            return Work(troubles=[f"refused: {refusal}"])
        return work


def _gather(entries: list[Entry], work: Work, room: list[int], depth: int, within: str = "") -> None:
    for entry in _without_the_course(entries):
        name = within + "/".join(entry.parts)
        if _escapes(entry.parts):
            raise Refused("a path in the zip leads outside it")
        if "." in entry.parts[-1] and not name.lower().endswith(WORK_ENDINGS):
            continue
        room[0], room[1] = room[0] - entry.size, room[1] - 1
        if min(room) < 0:
            raise Refused(f"over the limit of {MOST_BYTES // 10**6} MB or {MOST_FILES:,} files")
        try:
            with entry.open() as file:
                # A zip can understate a file's size, so no more than it states is unpacked.
                content = file.read(entry.size)
            if not name.lower().endswith(".zip"):
                work.files[name] = content
            elif depth:
                _gather(_zip_entries(_open_zip(BytesIO(content))), work, room, depth - 1, f"{name}/")
            else:
                raise Refused(f"zips nested more than {MOST_ZIP_DEPTH} deep")
        except ZIP_FAULTS as error:
            cause = "it has a password" if "password" in str(error) else getattr(error, "strerror", error)
            work.troubles.append(f"unreadable: {entry.parts[-1]} ({cause})")


def _without_the_course(entries: list[Entry]) -> list[Entry]:
    """A student may hand in their whole pack or checkout. Its solutions are not their answers."""
    roots = {entry.parts[:-2] for entry in entries if entry.parts[-2:] == ("questbook", "course.py")}
    own = {(*root, folder) for root in roots for folder in COURSE_FOLDERS}
    return [entry for entry in entries if not any(entry.parts[: len(folder)] == folder for folder in own)]


def _escapes(parts: tuple[str, ...]) -> bool:
    return ".." in parts or not parts[0] or parts[0].endswith(":")


def _is_clutter(part: str) -> bool:
    return part in CLUTTER or (part.startswith(".") and part != "..")


def _open_zip(file: Path | IO[bytes]) -> ZipFile:
    try:
        return ZipFile(file, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(file)


def _zip_entries(archive: ZipFile) -> list[Entry]:
    def parts(member: ZipInfo) -> tuple[str, ...]:
        path = unicodedata.normalize("NFC", member.filename).replace("\\", "/")
        return tuple(part for part in path.split("/") if part != ".")

    found = [Entry(parts(each), each.file_size, partial(archive.open, each)) for each in archive.infolist()]
    return [entry for entry in found if entry.parts and not any(map(_is_clutter, entry.parts))]


def _as_text(name: str) -> str:
    """Unpacking a Windows zip on Linux can leave a name on disk in bytes that are not UTF-8."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode(errors="backslashreplace"))


def folder_entries(root: Path, skip: Path | None = None) -> list[Entry]:
    """A folder is listed as a zip lists it, with an empty last part. Links are not followed."""
    entries = []
    for folder, inner, files in os.walk(root):
        inner[:] = sorted(
            name for name in inner if not _is_clutter(name) and Path(folder, name).resolve() != skip
        )
        above = tuple(map(_as_text, Path(folder).relative_to(root).parts))
        entries += [Entry((*above, ""), 0, BytesIO)] if above else []
        for name in sorted(files):
            path = Path(folder, name)
            if not _is_clutter(name) and path.is_file() and not path.is_symlink():
                entries.append(Entry((*above, _as_text(name)), path.stat().st_size, partial(path.open, "rb")))
    return entries


@contextmanager
def opened(path: Path, skip: Path | None = None) -> Iterator[list[Submission]]:
    """Every student in a folder or zip, by name. `skip` is a folder inside it that holds no student."""
    with ExitStack() as stack:
        if path.is_dir():
            entries = folder_entries(path, skip and skip.resolve())
        elif not path.exists():
            raise QuestbookError(f"There is no folder or zip at {path}.")
        elif path.name.lower().endswith(WORK_ENDINGS[:-1]):
            entries = [Entry((_as_text(path.name),), path.stat().st_size, partial(path.open, "rb"))]
        else:
            try:
                archive = stack.enter_context(_open_zip(path))
                entries = _unwrapped(_zip_entries(archive), _as_text(path.stem))
            except BadZipFile:
                raise QuestbookError(f"{path} is not a zip, or is damaged. Download it again.") from None
        if not any(entry.parts[-1] for entry in entries):
            raise QuestbookError(f"{path} is empty: there is no work in it to mark.")
        yield _by_student(entries)


def _unwrapped(entries: list[Entry], zip_name: str) -> list[Entry]:
    """Zipping a class's folder puts it inside the zip. A learner's own hand-in has no folder at all."""
    if any(entry.parts == (HAND_IN_MARKER,) for entry in entries):
        return [replace(entry, parts=(zip_name, *entry.parts)) for entry in entries]
    tops = {entry.parts[0] for entry in entries}
    if len(tops) != 1 or any(len(entry.parts) == 1 for entry in entries):
        return entries
    inner = [replace(entry, parts=entry.parts[1:]) for entry in entries if entry.parts[1]]
    names = [entry.parts[0] for entry in inner]
    bundles = {
        name for name, entry in zip(names, inner, strict=True) if entry.parts[1:] or name.endswith(".zip")
    }
    is_class = (
        tops == {zip_name} or any(owner.system for owner in owners(names, set()).values()) or len(bundles) > 1
    )
    return inner if is_class and not any(map(CHAPTER_FOLDER.fullmatch, bundles)) else entries


def _by_student(entries: list[Entry]) -> list[Submission]:
    tops = defaultdict(list)
    for entry in entries:
        # A path that leaves the zip still names somebody, who gets a row that says why it was refused.
        tops[next((part for part in entry.parts if not _escapes((part,))), "unnamed")].append(entry)
    folders = {top for top, its in tops.items() if its[0].parts[-1] != top}
    grouped: dict[tuple[str, str], list[tuple[Owner, list[Entry]]]] = defaultdict(list)
    for top, owner in owners(list(tops), folders).items():
        files = [] if owner.is_receipt else [entry for entry in tops[top] if entry.parts[-1]]
        grouped[owner.system, owner.id or owner.name].append((owner, files))
    found = []
    for parts in grouped.values():
        owner = max((each for each, _ in parts), key=lambda each: (each.handed_in or datetime.min, each.late))
        latest = [entry for each, files in parts if each.handed_in == owner.handed_in for entry in files]
        found.append(Submission(owner.name, owner, latest))
    shared = Counter(each.student for each in found)
    for each in found:
        if shared[each.student] > 1 and each.owner.id:
            each.student += f" ({each.owner.id})"
    return sorted(found, key=lambda each: (each.student.casefold(), each.student))
