"""Tells a learner's own code from the course's and from libraries."""

import os
import sys
import sysconfig
from functools import cache
from pathlib import Path
from types import ModuleType

from questbook.checking import answer_module
from questbook.checking.guard import YOURS
from questbook.course.places import KIT

COURSE_PACKAGES = ("questbook", "games", "solutions")
UNNAMED_CELLS = (YOURS, "<ipython-input", "<timed ")


@cache
def is_learners(filename: str) -> bool:
    if filename.startswith("<"):
        return filename.startswith(UNNAMED_CELLS)
    if not {"site-packages", "dist-packages"}.isdisjoint(Path(filename).parts):
        return False
    libraries = [sysconfig.get_path("stdlib"), *(KIT / package for package in COURSE_PACKAGES)]
    return not any(filename.startswith(f"{folder}{os.sep}") for folder in libraries)


def is_learners_module(module: ModuleType) -> bool:
    if module.__name__ == "__main__":
        return True
    if module.__name__.partition(".")[0] in COURSE_PACKAGES:
        return False
    filename = vars(module).get("__file__") or ""
    return filename.endswith(".py") and is_learners(filename)


def is_learners_class(kind: type) -> bool:
    if kind.__module__ == answer_module.__name__:
        return True
    module = sys.modules.get(kind.__module__)
    return module is None or is_learners_module(module)
