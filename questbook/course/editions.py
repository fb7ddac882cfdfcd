"""Records in a learner's copy of a lesson what they were given, to tell their own work from it."""

import json
import tomllib
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from questbook.course.lesson import LESSON_LINK, checked_in
from questbook.course.places import LOOSE_FILES

Cell = dict[str, Any]
Notebook = dict[str, Any]
KEY = "questbook_given"
# The copies that version 0.2.0 made hold no record, so theirs are kept here, by their place.
FIRST_RECORDS = Path(__file__).with_name("lessons-0.2.0.json")


@dataclass
class Edition:
    """`cells` has a digest of each given cell's text, by its id. `tags` is a digest of all their tags."""

    version: tuple[int, ...]
    cells: dict[str, str]
    tags: str = ""

    def gave(self, cell: Cell) -> bool:
        return cell_digest(cell) in self.cells.values()


@cache
def course_version() -> tuple[int, ...]:
    project = tomllib.loads((LOOSE_FILES / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return tuple(map(int, project["version"].split(".")))


def source_of(cell: Cell) -> str:
    return "".join(cell["source"])


def cell_digest(cell: Cell) -> str:
    """A pack of a few chapters changes the links to the rest, so links do not count."""
    text = LESSON_LINK.sub("", source_of(cell)).strip()
    return _digest([cell["cell_type"], text])


def _digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:10]


def edition_of(notebook: Notebook) -> Edition:
    """Of one of the course's own lessons. Its exercises count as untouched, even in a solved pack."""
    recorded = notebook["metadata"].get("questbook", {}).get("stubs", [])
    stubs = {stub["exercise"]: stub["cell"] for stub in recorded}
    cells = {}
    for number, cell in enumerate(notebook["cells"]):
        sources = [stubs[name] for name in exercises_in(cell) if name in stubs]
        untouched = cell | {"source": sources[0]} if sources else cell
        cells[key_of(cell, number)] = cell_digest(untouched)
    tags = [cell["metadata"].get("tags", []) for cell in notebook["cells"]]
    return Edition(course_version(), cells, _digest(tags))


def key_of(cell: Cell, number: int) -> str:
    """Cells have ids only from version 4.5 of the notebook format."""
    return str(cell.get("id", number))


def exercises_in(cell: Cell) -> list[str]:
    return checked_in(source_of(cell)) if cell["cell_type"] == "code" else []


def record_edition(notebook: Notebook, edition: Edition) -> None:
    notebook["metadata"][KEY] = msgspec.to_builtins(edition)


def edition_given(notebook: Notebook, place: str) -> Edition | None:
    if KEY in notebook["metadata"]:
        return msgspec.convert(notebook["metadata"][KEY], Edition)
    cells = _first_records().get(place)
    return Edition((0, 2, 0), cells) if cells else None


def digests_given(notebook: Notebook) -> frozenset[str]:
    """Of the cells that a handed-in notebook started with, whatever it is called by now."""
    match notebook.get("metadata"):
        case {"questbook_given": {"cells": dict(cells)}}:
            return frozenset(map(str, cells.values()))
    return _first_digests()


@cache
def _first_digests() -> frozenset[str]:
    return frozenset(digest for cells in _first_records().values() for digest in cells.values())


@cache
def _first_records() -> dict[str, dict[str, str]]:
    return dict(json.loads(FIRST_RECORDS.read_bytes()))
