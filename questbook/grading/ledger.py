"""What the grader remembers in its output folder: the instructor's settings, and each finished result."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path

import msgspec

from questbook.core.database import Migration, open_database
from questbook.course.exercise import mistake_id
from questbook.grading.marking import Result
from questbook.grading.systems import Owner

LEDGER = "marks.sqlite"


def _labels_to_ids(database: sqlite3.Connection) -> None:
    """Version 1 held a known mistake's label."""
    for student, stored in database.execute("SELECT student, result FROM results").fetchall():
        result = json.loads(stored)
        for mark in result["marks"].values():
            if mark["failure"]:
                mark["failure"]["mistake"] = mistake_id(mark["failure"]["mistake"])
        database.execute(
            "UPDATE results SET result = ? WHERE student = ?", [msgspec.json.encode(result), student]
        )


SCHEMA: list[Migration] = [
    """
    CREATE TABLE notes (name TEXT PRIMARY KEY, value BLOB NOT NULL);
    CREATE TABLE results (
        student TEXT PRIMARY KEY, digest TEXT NOT NULL, owner BLOB NOT NULL, result BLOB NOT NULL
    )
    """,
    _labels_to_ids,
]


@dataclass
class Settings:
    """Remembered from run to run, so that a regrade repeats unless it is told otherwise."""

    chapters: list[str] = field(default_factory=list)
    seed: int = 1
    weights: dict[str, float] = field(default_factory=dict)
    late_penalty: float = 0
    due: datetime | None = None
    assignment: str = ""
    roster: str = ""
    worksheet: str = ""
    students: list[str] = field(default_factory=list)
    grades_digest: str = ""


class Ledger:
    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def settings(self) -> Settings:
        row = self.database.execute("SELECT value FROM notes WHERE name = 'settings'").fetchone()
        return msgspec.json.decode(row[0], type=Settings) if row else Settings()

    def keep_settings(self, settings: Settings) -> None:
        with self.database:
            self.database.execute(
                "REPLACE INTO notes VALUES ('settings', ?)", [msgspec.json.encode(settings)]
            )

    def is_marked(self, student: str, digest: str, owner: Owner) -> bool:
        query = "SELECT 1 FROM results WHERE student = ? AND digest = ? AND owner = ?"
        return bool(self.database.execute(query, [student, digest, msgspec.json.encode(owner)]).fetchone())

    def keep(self, student: str, digest: str, owner: Owner, result: Result) -> None:
        row = [student, digest, msgspec.json.encode(owner), _encode(result)]
        with self.database:
            self.database.execute("REPLACE INTO results VALUES (?, ?, ?, ?)", row)

    def result(self, student: str) -> tuple[Owner, Result]:
        owner, result = self.database.execute(
            "SELECT owner, result FROM results WHERE student = ?", [student]
        ).fetchone()
        return msgspec.json.decode(owner, type=Owner), msgspec.json.decode(result, type=Result)


def _encode(result: Result) -> bytes:
    # A student's text may hold half a surrogate pair, which no encoding can store.
    return json.dumps(asdict(result), ensure_ascii=False).encode(errors="replace")


@contextmanager
def open_ledger(out: Path) -> Iterator[Ledger]:
    with closing(open_database(out / LEDGER, SCHEMA)) as database:
        yield Ledger(database)
