"""Sorts a class's folder or zip into students."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from zipfile import BadZipFile

from questbook.core.errors import QuestbookError
from questbook.course import CHAPTER_FOLDER
from questbook.grading.systems import Owner, owners
from questbook.hand_ins.files import (
    HAND_IN_MARKER,
    WORK_ENDINGS,
    Entry,
    StudentFiles,
    as_text,
    escapes,
    folder_entries,
    open_zip,
    read_entries,
    zip_entries,
)


@dataclass
class Submission:
    student: str
    owner: Owner
    entries: list[Entry]

    def read(self) -> StudentFiles:
        return read_entries(self.entries)


@contextmanager
def opened(path: Path, skip: Path | None = None) -> Iterator[list[Submission]]:
    """Every student in a folder or zip, by name. `skip` is a folder inside it that holds no student."""
    with ExitStack() as stack:
        if path.is_dir():
            entries = folder_entries(path, skip and skip.resolve())
        elif not path.exists():
            raise QuestbookError(f"There is no folder or zip at {path}.")
        elif path.name.lower().endswith(WORK_ENDINGS[:-1]):
            entries = [Entry((as_text(path.name),), path.stat().st_size, partial(path.open, "rb"))]
        else:
            try:
                archive = stack.enter_context(open_zip(path))
                entries = _unwrapped(zip_entries(archive), as_text(path.stem))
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
    from_a_course_system = any(owner.system for owner in owners(names, set()).values())
    is_class = tops == {zip_name} or from_a_course_system or len(bundles) > 1
    holds_chapters = any(map(CHAPTER_FOLDER.fullmatch, bundles))
    return inner if is_class and not holds_chapters else entries


def _by_student(entries: list[Entry]) -> list[Submission]:
    tops = defaultdict(list)
    for entry in entries:
        # A path that leaves the zip still names somebody, who gets a row that says why it was refused.
        top = next((part for part in entry.parts if not escapes((part,))), "unnamed")
        tops[top].append(entry)
    folders = {top for top, its in tops.items() if its[0].parts[-1] != top}
    grouped: dict[tuple[str, str], list[tuple[Owner, list[Entry]]]] = defaultdict(list)
    for top, owner in owners(list(tops), folders).items():
        files = [] if owner.is_receipt else [entry for entry in tops[top] if entry.parts[-1]]
        grouped[owner.system, owner.id or owner.name].append((owner, files))
    found = []
    for attempts in grouped.values():
        owner = max(
            (each for each, _ in attempts), key=lambda each: (each.handed_in or datetime.min, each.late)
        )
        latest = [entry for each, files in attempts if each.handed_in == owner.handed_in for entry in files]
        found.append(Submission(owner.name, owner, latest))
    shared = Counter(each.student for each in found)
    for each in found:
        if shared[each.student] > 1 and each.owner.id:
            each.student += f" ({each.owner.id})"
    return sorted(found, key=lambda each: (each.student.casefold(), each.student))
