"""The answers that `check` kept, as a hand-in carries them. They are code like any other, and no verdict."""

import ast
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from time import time

import msgspec

from questbook.checking.statements import UNREADABLE
from questbook.hand_ins.files import HAND_IN_MARKER, StudentFiles
from questbook.keeping.record import Progress

FORMAT = "questbook hand-in"
VERSION = 2
THIS_PYTHON = (sys.version_info.major, sys.version_info.minor)


@dataclass
class KeptAnswer:
    """`respelt` is the code as `ast.unparse` writes it, which an older Python can more often read."""

    code: str
    has_passed: bool = False
    respelt: str = ""


@dataclass
class HandInNote:
    """Version 1 had only the first three fields. Of an exercise's `answers`, the one that passed is first."""

    format: str
    version: int
    name: str = ""
    python: tuple[int, int] | None = None
    made: float = 0
    answers: dict[str, list[KeptAnswer]] = field(default_factory=dict)


def note_for(name: str, progress: Progress) -> HandInNote:
    note = HandInNote(FORMAT, VERSION, name, THIS_PYTHON, time())
    for exercise, work in progress.exercises.items():
        if codes := [code for code in (work.passed, work.draft) if code]:
            note.answers[exercise] = [_kept(code, has_passed=code == work.passed) for code in codes]
    return note


def _kept(code: str, has_passed: bool) -> KeptAnswer:
    answer = KeptAnswer(code, has_passed)
    with suppress(*UNREADABLE):
        answer.respelt = ast.unparse(ast.parse(code))
    return answer


def is_note(file: str) -> bool:
    return PurePosixPath(file).name == HAND_IN_MARKER


def notes_in(work: StudentFiles) -> tuple[list[HandInNote], list[str]]:
    """The notes of all the hand-ins among some files, newest first, and the troubles met in reading them."""
    notes = []
    troubles = []
    for file in filter(is_note, work.files):
        try:
            note = msgspec.json.decode(work.files[file], type=HandInNote)
        except (ValueError, RecursionError):
            troubles.append(f"unreadable: {HAND_IN_MARKER} is damaged")
            continue
        if note.version > VERSION:
            troubles.append(f"unreadable: {HAND_IN_MARKER} is from a newer Questbook")
            continue
        notes.append(note)
    return sorted(notes, key=lambda note: -note.made), troubles
