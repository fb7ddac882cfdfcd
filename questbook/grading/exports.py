"""Writes the marks as tables: for a spreadsheet, for Canvas and for Moodle."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from questbook.errors import QuestbookError
from questbook.grading.gradebook import Gradebook
from questbook.grading.text import NUMBER, mark_text, number, read_table

PARTICIPANT = re.compile(r"\D+?(\d+)")


def grade_rows(book: Gradebook) -> Iterator[list[str]]:
    yield ["student", "status", "score", "max_score", *book.points]
    for grade in book.grades:
        marks = [grade.score, book.max_score, *grade.marks.values()]
        yield [grade.student, grade.status, *map(mark_text, marks)]


def canvas_rows(book: Gradebook) -> list[list[str]]:
    """Empty unless the work came from Canvas. A student with no score has no row, so Canvas keeps theirs."""
    rows = []
    for grade in book.grades:
        listed = grade.enrolled
        from_canvas = grade.owner.system == "canvas"
        if grade.score is not None and (from_canvas or (listed and listed.id and listed.section)):
            details = [listed.sis_id, listed.login, listed.section] if listed else ["", "", ""]
            canvas_id = listed.id if listed and not from_canvas else grade.owner.id
            rows.append(
                [listed.name if listed else grade.student, canvas_id, *details, mark_text(grade.score)]
            )
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", book.title]
    return [header, ["Points Possible", "", "", "", "", mark_text(book.max_score)], *rows] if rows else []


@dataclass
class Worksheet:
    """Moodle's grading worksheet. Its headings are translated, so columns are found by content."""

    header: list[str]
    rows: list[list[str]]
    maximum_column: int

    @classmethod
    def read(cls, path: Path) -> "Worksheet":
        def is_header(rows: list[list[str]]) -> bool:
            return len(rows) == 2 and len(rows[0]) > 3 and bool(PARTICIPANT.fullmatch(rows[1][0]))

        header, numbered = read_table(
            path, is_header, 'rows such as "Participant 123" under it, as Moodle writes'
        )
        rows = [row for _, row in numbered if PARTICIPANT.fullmatch(row[0])]
        # The maximum grade is the same number on every row, and the grade stands just before it.
        constant = [
            column
            for column in range(2, len(header))
            if all(NUMBER.fullmatch(row[column]) for row in rows)
            and len({number(row[column], str(path)) for row in rows}) == 1
        ]
        if not constant:
            raise QuestbookError(f"{path} has no maximum grade. Set the assignment's grade type to Point.")
        return cls(header, rows, constant[-1])

    def filled(self, book: Gradebook) -> list[list[str]]:
        scores = {grade.owner.id: grade.score for grade in book.grades if grade.owner.system == "moodle"}
        rows = [row[:] for row in self.rows]
        ids = [PARTICIPANT.sub(r"\1", row[0]) for row in rows]
        if scores.keys().isdisjoint(ids):
            raise QuestbookError("Nobody in the worksheet is in this download. Are they from one assignment?")
        for participant, row in zip(ids, rows, strict=True):
            if (score := scores.get(participant)) is not None:
                maximum = row[self.maximum_column]
                scaled = f"{min(1, score / (book.max_score or 1)) * number(maximum, 'the worksheet'):.2f}"
                row[self.maximum_column - 1] = scaled.replace(".", ",") if "," in maximum else scaled
        return [self.header, *rows]
