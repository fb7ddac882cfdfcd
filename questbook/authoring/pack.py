"""Writes a pack: a folder that holds some chapters and all that they need, to run with `python start.py`."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from questbook.authoring.release import copy_missing
from questbook.checking.key import RecordedKey, key_for
from questbook.checking.reference import is_graded, solutions_folder
from questbook.core.errors import QuestbookError
from questbook.course import Chapter
from questbook.course.places import BUNDLED, KIT, LOOSE_FILES

MACOS_LAUNCHER = "Start on macOS.command"
LAUNCHERS = ("Start on Windows.bat", MACOS_LAUNCHER)
SETUP_FILES = ("start.py", *LAUNCHERS, "requirements.txt", "pyproject.toml", "LICENSE")
README = """# Questbook

Learn Python by building games. You need Python 3.11 or later, from python.org.
Double-click `Start on Windows` or `Start on macOS`. Or, in a terminal in this folder, run:

    python start.py

It installs what it needs, copies the lessons to `questbook-work` in your home folder, and opens them.
To hand your work in, save it, and run `from questbook import hand_in` and `hand_in("Your Name")` in a cell.
"""
SOLVED = """
The lessons in this pack have their answers in. To open them where they are, apart from your own work, run:

    python start.py start notebooks
"""


def write_pack(
    folder: Path, chapters: Sequence[Chapter], *, graded: bool = False, solved: bool = False
) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise QuestbookError(f"{folder} already has files in it. Name a new or empty folder for the pack.")
    if any(map(is_graded, chapters)):
        raise QuestbookError("This is itself a graded pack. Make new packs from the full course.")
    copy_missing(folder / "notebooks", chapters, solved=solved, graded=graded)
    for name in SETUP_FILES:
        shutil.copyfile(LOOSE_FILES / name, folder / name)
    (folder / MACOS_LAUNCHER).chmod(0o755)
    _copy_source(LOOSE_FILES / "questbook_setup", folder / "questbook_setup")
    readme = README + SOLVED if solved else README
    (folder / "README.md").write_bytes(readme.encode())
    _copy_source(KIT / "questbook", folder / "questbook", BUNDLED.name)
    for package in ("games", "solutions"):
        (folder / package).mkdir()
        shutil.copyfile(KIT / package / "__init__.py", folder / package / "__init__.py")
    for chapter in chapters:
        game = folder / "games" / chapter.name
        _copy_source(chapter.root / "games" / chapter.name, game)
        if graded and chapter.exercises:
            keys = {name: RecordedKey.record(key_for(chapter, name)) for name in chapter.exercises}
            (game / "key.json").write_bytes(json.dumps(keys).encode())
        elif solutions_folder(chapter).is_dir():
            _copy_source(solutions_folder(chapter), folder / "solutions" / chapter.name)


def _copy_source(source: Path, target: Path, *left_out: str) -> None:
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__", ".*", *left_out))
