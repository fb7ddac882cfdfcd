"""Finds the learner's folder, which holds their lessons and, in `.questbook`, what is kept for them."""

import os
from pathlib import Path

from questbook.course import CHAPTER_FOLDER, chapters

DATA = ".questbook"


def learner_folder() -> Path:
    chosen = os.environ.get("QUESTBOOK_HOME")
    if chosen:
        return Path(chosen)
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / DATA).is_dir():
            return folder
        match = CHAPTER_FOLDER.fullmatch(folder.name)
        if match and match[1] in chapters():
            return folder.parent
    return here


def data_path(name: str) -> Path:
    return learner_folder() / DATA / name
