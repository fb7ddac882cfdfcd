"""Versioned SQLite files, for the grader's and the class server's records."""

import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path

from questbook.core.store import StoreError

Migration = str | Callable[[sqlite3.Connection], None]


def open_database(path: Path, schema: Sequence[Migration]) -> sqlite3.Connection:
    """Each of `schema` takes the file from one version to the next, starting from nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        database = sqlite3.connect(path, timeout=30)
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > len(schema):
            database.close()
            raise StoreError(
                f"{path} was written by a newer Questbook, and is left as it is. Update Questbook."
            )
        if database.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's check")
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        for number, migration in enumerate(schema[version:], version + 1):
            _migrate(database, migration, number)
    except sqlite3.OperationalError as error:
        raise StoreError(f"Could not open {path} ({error}). Choose a folder that you can write to.") from None
    except sqlite3.DatabaseError as error:
        raise StoreError(
            f"{path} is damaged ({error}), and is left as it is. Move it away to start anew."
        ) from None
    return database


def _migrate(database: sqlite3.Connection, migration: Migration, version: int) -> None:
    """All of it happens, or none."""
    with database:
        if isinstance(migration, str):
            database.executescript(f"BEGIN; {migration}")
        else:
            database.execute("BEGIN")
            migration(database)
        database.execute(f"PRAGMA user_version = {version}")
