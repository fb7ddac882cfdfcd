"""The instructor's own marks and comments, in a table that a regrade reads and never rewrites."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from questbook.course import exercise_names
from questbook.errors import QuestbookError, did_you_mean
from questbook.grading.text import mark_text, number, read_table, simplified, write_table

MANUAL = "manual.csv"
COLUMNS = ["student", "exercise", "score", "comment"]
WHOLE, LATE = "", "late"
YES_OR_NO = {"yes": 1.0, "true": 1.0, "1": 1.0, "no": 0.0, "false": 0.0, "0": 0.0}


@dataclass(frozen=True)
class Remark:
    """For an exercise, `score` replaces its mark. For the WHOLE, it is added. For LATE, it is 1 or 0."""

    score: float | None = None
    comment: str = ""


Remarks = dict[tuple[str, str], Remark]


def _rows(path: Path) -> tuple[list[str], list[tuple[int, list[str]]], list[int]]:
    header, rows = read_table(
        path, lambda rows: {*COLUMNS} <= {*map(simplified, rows[0])}, f"the columns {', '.join(COLUMNS)}"
    )
    return header, rows, [[*map(simplified, header)].index(column) for column in COLUMNS]


def read_remarks(path: Path, students: Collection[str], points: Mapping[str, float]) -> Remarks:
    """Rows for the exercises of chapters that are not being marked now are passed over."""
    if not path.exists():
        return {}
    by_spelling = defaultdict(list)
    for student in students:
        by_spelling[simplified(student)].append(student)
    exercises = {simplified(name): name for name in [*exercise_names(), *points, WHOLE, LATE]}
    remarks: Remarks = {}
    _, rows, columns = _rows(path)
    for line, row in rows:
        where = f"{path}, line {line}"
        student, exercise, score, comment = (row[index] for index in columns)
        fits = [student] if student in students else by_spelling[simplified(student)]
        if len(fits) != 1:
            raise QuestbookError(
                f"{where}: no one student is called {student!r}.{did_you_mean(student, students)}"
            )
        if simplified(exercise) not in exercises:
            raise QuestbookError(
                f"{where}: there is no exercise {exercise!r}.{did_you_mean(exercise, points)}"
            )
        exercise = exercise if exercise in points else exercises[simplified(exercise)]
        remark = Remark(_score(score, exercise, points.get(exercise), where), comment)
        if remarks.setdefault((fits[0], exercise), remark) != remark:
            raise QuestbookError(
                f"{where}: {student} has another row for {exercise or 'the total'}. Keep one."
            )
    return remarks


def _score(cell: str, exercise: str, most: float | None, where: str) -> float | None:
    if exercise == LATE:
        if cell.lower() not in YES_OR_NO:
            raise QuestbookError(f"{where}: the score for `late` is yes or no, and not {cell[:40]!r}.")
        return YES_OR_NO[cell.lower()]
    score = number(cell, where) if cell else None
    if score is not None and most is not None and not 0 <= score <= most:
        raise QuestbookError(f"{where}: {exercise} is marked from 0 to {most:g}, so {cell} will not do.")
    return score


def write_remark(path: Path, student: str, exercise: str, remark: Remark) -> None:
    """Set one row, keeping every other row and column."""
    header, rows, columns = _rows(path) if path.exists() else (COLUMNS, [], [0, 1, 2, 3])
    wanted = simplified(student), simplified(exercise)
    same_name = [
        row for _, row in rows if (simplified(row[columns[0]]), simplified(row[columns[1]])) == wanted
    ]
    own = next((row for row in same_name if row[columns[0]].casefold() == student.casefold()), None)
    row = own or [""] * len(header)
    for index, cell in zip(
        columns, [student, exercise, mark_text(remark.score), remark.comment], strict=True
    ):
        row[index] = cell
    write_table(path, [header, *(each for _, each in rows), *([] if own else [row])])
