"""A student who works in a notebook, saves it, hands it in, and is marked."""

import json
from zipfile import ZipFile

from questbook import course
from questbook.grading.marking import MarkingJob, mark_work
from questbook.hand_ins.files import StudentFiles


class Student:
    """Cells are numbered by their place on the page, and may be run in any order."""

    def __init__(self, notebook, home):
        self.notebook = notebook
        self.home = home
        self.cells = {}
        self.runs = 0

    def run(self, source, at=None):
        """Type into a cell, by default a new one at the bottom, and run it. Returns what it showed."""
        self.runs += 1
        place = max(self.cells, default=-1) + 1 if at is None else at
        self.cells[place] = {"cell_type": "code", "source": source, "execution_count": self.runs}
        return self.notebook.run(source, may_fail=True)

    def save(self, name="lesson.ipynb"):
        cells = [self.cells[place] for place in sorted(self.cells)]
        (self.home / name).write_text(json.dumps({"cells": cells, "nbformat": 4}), encoding="utf-8")

    def hand_in(self):
        """The files in the zip."""
        self.said = self.notebook.run("from questbook import hand_in\nhand_in('Sam')")
        with ZipFile(self.home / "Sam.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    def saved_files(self):
        """What they would upload if they did not use `hand_in`."""
        self.save()
        paths = [path for ending in ("ipynb", "py") for path in sorted(self.home.rglob(f"*.{ending}"))]
        return {path.relative_to(self.home).as_posix(): path.read_bytes() for path in paths}


def mark_of(name, files):
    job = MarkingJob((course.chapter_of(name).name,), seed=1)
    return mark_work(job, StudentFiles(files)).marks[name]
