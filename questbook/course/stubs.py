"""The record of a lesson's untouched exercise cells, which it keeps in its notebook's metadata.

Somebody who works straight in a checkout writes over the cells, and JupyterLab leaves the metadata alone.
"""

import codecs
import json
from pathlib import Path

import msgspec

from questbook.core.files import write_atomically
from questbook.course.lesson import Lesson, notebook_bytes


class Stub(msgspec.Struct):
    exercise: str
    cell: str


class StubRecord(msgspec.Struct):
    """`lesson` is the file's name when it was recorded, which tells a lesson from copies of it.

    `stubs` is a list because Jupyter sorts keys as it saves.
    """

    lesson: str = ""
    stubs: list[Stub] = []


class _Metadata(msgspec.Struct):
    questbook: StubRecord = msgspec.field(default_factory=StubRecord)


class _Notebook(msgspec.Struct):
    """Only the metadata is decoded, as every first check reads this."""

    metadata: _Metadata


def recorded_stubs(lesson: Lesson) -> StubRecord:
    """A notebook that cannot be read sets no exercises, and so does no harm to the others."""
    try:
        content = lesson.path.read_bytes().removeprefix(codecs.BOM_UTF8)
        return msgspec.json.decode(content, type=_Notebook).metadata.questbook
    except (OSError, ValueError, RecursionError):
        return StubRecord()


def current_stubs(lesson: Lesson) -> StubRecord:
    stubs = [Stub(exercise, cell) for exercise, cell in lesson.exercise_cells.items()]
    return StubRecord(lesson.path.name, stubs)


def record_stubs(path: Path) -> bool:
    """Take a lesson's exercise cells, as they stand, to be untouched. Returns whether that changed it."""
    lesson = Lesson(path)
    current = current_stubs(lesson)
    if current == recorded_stubs(lesson):
        return False
    notebook = json.loads(path.read_bytes())
    notebook.setdefault("metadata", {})["questbook"] = msgspec.to_builtins(current)
    write_atomically(path, notebook_bytes(notebook))
    return True
