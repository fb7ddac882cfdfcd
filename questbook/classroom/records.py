"""What a class server keeps in its folder. Everything is on disk before a learner is told that it arrived."""

import re
import secrets
import shutil
import sqlite3
import time
import unicodedata
from collections import Counter
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import is_zipfile

import msgspec

from questbook.classroom.overview import Learner, Overview
from questbook.core.database import Migration, open_database
from questbook.core.errors import QuestbookError
from questbook.core.files import write_atomically
from questbook.sharing.messages import Event, Report


def _rewrite_events(database: sqlite3.Connection) -> None:
    """An `Event` migrates itself as it is read."""
    for row, stored in database.execute("SELECT rowid, event FROM events").fetchall():
        event = msgspec.json.decode(stored, type=Event)
        database.execute("UPDATE events SET event = ? WHERE rowid = ?", [msgspec.json.encode(event), row])


SCHEMA: list[Migration] = [
    """
    CREATE TABLE keys (code TEXT NOT NULL, secret TEXT NOT NULL);
    CREATE TABLE learners (
        number INTEGER PRIMARY KEY, name TEXT NOT NULL, token TEXT UNIQUE NOT NULL, joined REAL NOT NULL
    );
    CREATE TABLE events (
        learner INTEGER NOT NULL, id TEXT NOT NULL, event BLOB NOT NULL, UNIQUE (learner, id)
    )
    """,
    _rewrite_events,
]
UNMISTAKABLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
LONGEST_NAME = 40
MOST_LEARNERS = 1_000
MOST_EVENTS_EACH = 20_000
MOST_HAND_INS_KEPT = 20


class Records:
    def __init__(self, folder: Path) -> None:
        self.hand_ins = folder / "hand-ins"
        self.database = open_database(folder / "class.sqlite", SCHEMA)
        # It holds the teacher's secret, so other users of this computer must not read it.
        for path in folder.glob("class.sqlite*"):
            path.chmod(0o600)
        self.hand_ins.mkdir(exist_ok=True)
        with self.database:
            code = "".join(secrets.choice(UNMISTAKABLE) for _ in range(8))
            query = "INSERT INTO keys SELECT ?, ? WHERE NOT EXISTS (SELECT 1 FROM keys)"
            self.database.execute(query, [code, secrets.token_urlsafe(24)])
        self.code, self.secret = self.database.execute("SELECT code, secret FROM keys").fetchone()
        self.overview = Overview()
        self._by_token: dict[str, int] = {}
        self._events_from: Counter[int] = Counter()
        for number, name, token, joined in self.database.execute("SELECT * FROM learners"):
            self._by_token[token] = number
            self.overview.learners[number] = Learner(name, joined)
            self.overview.learners[number].handed_in = self._hand_in_path(number).exists()
        for number, event in self.database.execute("SELECT learner, event FROM events ORDER BY rowid"):
            self._count(number, msgspec.json.decode(event, type=Event))

    def learner_with(self, token: str) -> int | None:
        return self._by_token.get(_hashed(token))

    def join(self, name: str, token: str) -> None:
        name = unicodedata.normalize("NFC", " ".join(name.split()))
        if not any(map(str.isalnum, name)) or len(name) > LONGEST_NAME or not name.isprintable():
            raise QuestbookError(f"Give your name in 1 to {LONGEST_NAME} ordinary characters.")
        if name.casefold() == "your name":
            raise QuestbookError("Put your own name between the last pair of quotes.")
        learners = self.overview.learners
        own = self.learner_with(token)
        if own is not None:
            if learners[own].name.casefold() != name.casefold():
                raise QuestbookError(
                    f"This folder has already joined as {learners[own].name}. Use that name."
                )
            return
        if any(_file_name(each.name).casefold() == _file_name(name).casefold() for each in learners.values()):
            raise QuestbookError(f"Somebody has already joined as {name}. Add your surname, or an initial.")
        if len(learners) >= MOST_LEARNERS:
            raise QuestbookError(f"This class is full, with {MOST_LEARNERS:,} learners.")
        number = len(learners) + 1
        joined = time.time()
        with self.database:
            self.database.execute(
                "INSERT INTO learners VALUES (?, ?, ?, ?)", [number, name, _hashed(token), joined]
            )
        self._by_token[_hashed(token)] = number
        learners[number] = Learner(name, joined)

    def add(self, number: int, report: Report) -> None:
        if self._events_from[number] >= MOST_EVENTS_EACH:
            raise QuestbookError(f"The server keeps at most {MOST_EVENTS_EACH:,} events for each learner.")
        now = time.time()
        new = []
        with self.database:
            for event in report.events:
                age = max(0, report.sent - event.time)
                event.time = max(0, now - age)
                row = [number, event.id, msgspec.json.encode(event)]
                if self.database.execute("INSERT OR IGNORE INTO events VALUES (?, ?, ?)", row).rowcount:
                    new.append(event)
        for event in new:
            self._count(number, event)

    def lower_hand(self, number: int) -> None:
        self.add(number, Report(0, [Event(secrets.token_hex(8), 0, "hand")]))

    def keep_hand_in(self, number: int, content: bytes) -> None:
        """The latest stands where `questbook grade` reads it. Earlier ones are in a folder that it skips."""
        if not is_zipfile(BytesIO(content)):
            raise QuestbookError("A hand-in must be the zip that `hand_in()` makes.")
        path = self._hand_in_path(number)
        earlier = self.hand_ins / ".earlier" / str(number)
        if path.exists():
            earlier.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, earlier / f"{time.time_ns()} {path.name}")
            for old in sorted(earlier.iterdir())[:-MOST_HAND_INS_KEPT]:
                old.unlink()
        write_atomically(path, content)
        self.overview.learners[number].handed_in = True

    def _count(self, number: int, event: Event) -> None:
        self._events_from[number] += 1
        self.overview.apply(number, event)

    def _hand_in_path(self, number: int) -> Path:
        return self.hand_ins / f"{_file_name(self.overview.learners[number].name)}.zip"


def _file_name(name: str) -> str:
    # Underscores go too, or a name could be made to look like a course system's file.
    return re.sub(r"[^\w ]|_", "-", name)


def _hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
