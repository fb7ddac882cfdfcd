"""Builds students' work, and marks it."""

import csv
import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from questbook import course
from questbook.checking.reference import solutions
from questbook.grading.run import grade_class

CASTLE = course.chapter("castle_battle")
SOLUTIONS = solutions(CASTLE)
# The exercises that need no drawing keep most tests quick. They are worth 27 of the chapter's 36 points.
RIGHT = {name: code for name, code in SOLUTIONS.items() if not CASTLE.exercises[name].probe}
FULL = 27


def notebook_of(*cells, **metadata):
    """Cells are code, or (type, source)."""
    typed = [("code", cell) if isinstance(cell, str) else cell for cell in cells]
    stored = [
        {"cell_type": kind, "source": source.splitlines(True), "metadata": {}} for kind, source in typed
    ]
    return json.dumps({"cells": stored, "metadata": metadata, "nbformat": 4}, ensure_ascii=False).encode()


def work(*extra, **changed):
    """A notebook of right answers, with some changed (or with None, left out) and cells added at the end."""
    return notebook_of(*filter(None, (RIGHT | changed).values()), *extra)


def zip_of(files):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def grades(out):
    header, *rows = table(out / "grades.csv")
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}


def grade(path, out, weights=(), workers=1, portable=False, **settings):
    """Mark in this process, as the command does. Returns the rows of grades.csv by student."""
    settings = {"chapters": ["castle_battle"]} | settings
    grade_class(path, out, settings, list(weights), workers, portable=portable)
    return grades(out)
