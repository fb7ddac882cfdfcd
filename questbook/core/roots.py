"""Finds folders outside the course that add chapters to it."""

import os
from pathlib import Path

MARKER = "questbook-chapters.txt"
VARIABLE = "QUESTBOOK_PATH"


def added_roots() -> list[Path]:
    """Those named in QUESTBOOK_PATH, and any marked folder that holds the current one.

    Each has `games`, `solutions` and `notebooks` in it, as the course has.
    """
    named = [Path(each) for each in os.environ.get(VARIABLE, "").split(os.pathsep) if each]
    around = [folder for folder in (Path.cwd(), *Path.cwd().parents) if os.path.isfile(folder / MARKER)]
    return list(dict.fromkeys(folder.resolve() for folder in named + around))


def for_child_processes() -> dict[str, str]:
    return {VARIABLE: os.pathsep.join(map(str, added_roots()))}
