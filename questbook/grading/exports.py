"""Writes the marks as tables: for a spreadsheet, and for each course system."""

import re
from collections.abc import Iterator
from pathlib import Path

from questbook.grading.gradebook import Gradebook
from questbook.grading.roster import Enrolled, roster_table
from questbook.grading.text import mark_text


def grade_rows(book: Gradebook) -> Iterator[list[str]]:
    yield ["student", "status", "score", "max_score", *book.points]
    for grade in book.grades:
        marks = [grade.score, book.max_score, *grade.marks.values()]
        yield [grade.student, grade.status, *map(mark_text, marks)]


def canvas_rows(book: Gradebook) -> list[list[str]]:
    """Empty unless the work came from Canvas. A student with no score has no row, so Canvas keeps theirs."""
    rows = []
    for grade in book.grades:
        listed = grade.enrolled or Enrolled(grade.name)
        from_canvas = grade.owner.system == "canvas"
        in_canvas_roster = listed.id and listed.section
        if grade.score is not None and (from_canvas or in_canvas_roster):
            canvas_id = grade.owner.id if from_canvas else listed.id
            details = [listed.sis_id, listed.login, listed.section]
            rows.append([grade.name, canvas_id, *details, mark_text(grade.score)])
    if not rows:
        return []
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", book.title]
    return [header, ["Points Possible", "", "", "", "", mark_text(book.max_score)], *rows]


def moodle_rows(book: Gradebook) -> list[list[str]]:
    shares = {
        grade.owner.id: grade.score / (book.max_score or 1)
        for grade in book.grades
        if grade.owner.system == "moodle" and grade.score is not None
    }
    return book.worksheet.filled(shares) if book.worksheet else []


def blackboard_rows(book: Gradebook) -> list[list[str]]:
    """Blackboard knows a column by the number in its heading, which its own download of the roster has."""
    rows = [
        [grade.owner.id, mark_text(grade.score)]
        for grade in book.grades
        if grade.owner.system == "blackboard" and grade.score is not None
    ]
    if not rows:
        return []
    headings = roster_table(Path(book.settings.roster))[0] if book.settings.roster else []
    own = re.compile(rf"{re.escape(book.title)} *(\[.*\])? *\|\d+", re.IGNORECASE)
    return [["Username", next(filter(own.fullmatch, headings), book.title)], *rows]
