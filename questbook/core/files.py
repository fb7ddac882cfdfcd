"""Writing files without losing what is in them, and reading text as people save it."""

import os
from contextlib import suppress
from pathlib import Path
from time import time

STALE_SECONDS = 600


def write_atomically(path: Path, content: bytes, *, durable: bool = True) -> None:
    """Readers see the old file or the new one, never a part of either."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unused_path(path: Path, label: str) -> Path:
    """A free name beside `path`, such as `lesson.old-1.ipynb`, for a copy that must be kept."""
    number = 1
    while True:
        candidate = path.with_name(f"{path.stem}.{label}-{number}{path.suffix}")
        if not candidate.exists():
            return candidate
        number += 1


def decode(content: bytes) -> str:
    from bs4.dammit import UnicodeDammit

    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def clear_stale_drafts(folder: Path) -> None:
    """Remove what `write_atomically` left in a folder when a crash or a power cut stopped it."""
    for draft in folder.glob("*.*.tmp"):
        is_ours = draft.stem.rpartition(".")[2].isdecimal()
        with suppress(OSError):
            if is_ours and time() - draft.stat().st_mtime > STALE_SECONDS:
                draft.unlink()
