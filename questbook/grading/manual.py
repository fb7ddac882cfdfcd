"""The instructor's own marks and comments, in a table whose rows a regrade reads and never rewrites."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from questbook.core.errors import QuestbookError, did_you_mean
from questbook.course import exercise_names
from questbook.grading.text import mark_text, number, read_table, simplified, write_table

MANUAL = "manual.csv"
COLUMNS = ["student", "exercise", "score", "comment"]
WHOLE = ""
LATE = "late"
YES_OR_NO = {"yes": 1.0, "true": 1.0, "1": 1.0, "no": 0.0, "false": 0.0, "0": 0.0}


@dataclass(frozen=True)
class Remark:
    """For an exercise, `score` replaces its mark. For the WHOLE, it is added. For LATE, it is 1 or 0."""

    score: float | None = None
    comment: str = ""


Remarks = dict[tuple[str, str], Remark]


class Names:
    """Finds a student by any way of writing their name that fits nobody else."""

    def __init__(self, others: Mapping[str, Collection[str]]) -> None:
        self.students = others.keys()
        self._by_name = defaultdict(list)
        self._by_other_spelling = defaultdict(list)
        for student, spellings in others.items():
            self._by_name[simplified(student)].append(student)
            for spelling in spellings:
                self._by_other_spelling[spelling].append(student)

    def student(self, typed: str) -> str | None:
        if typed in self.students:
            return typed
        spelling = simplified(typed)
        fits = self._by_name[spelling] or self._by_other_spelling[spelling]
        return fits[0] if len(fits) == 1 else None


def _rows(path: Path) -> tuple[list[str], list[tuple[int, list[str]]], list[int]]:
    """The header, each row with its line number, and where each of COLUMNS is. No file is an empty table."""
    if not path.exists():
        return COLUMNS, [], [0, 1, 2, 3]
    header, rows = read_table(
        path, lambda rows: {*COLUMNS} <= {*map(simplified, rows[0])}, f"the columns {', '.join(COLUMNS)}"
    )
    for line, row in rows:
        if any(row[len(header) :]):
            raise QuestbookError(
                f'{path}, line {line}: there are more cells than columns. Put "quotes" around a comment '
                "or a number that has a comma in it."
            )
    headings = [*map(simplified, header)]
    return header, rows, [headings.index(column) for column in COLUMNS]


def read_remarks(path: Path, names: Names, points: Mapping[str, float]) -> Remarks:
    """Rows that are not filled in, or are for chapters that are not being marked now, are passed over."""
    exercises = {simplified(name): name for name in [*exercise_names(), *points, WHOLE, LATE]}
    remarks: Remarks = {}
    _, rows, columns = _rows(path)
    for line, row in rows:
        where = f"{path}, line {line}"
        typed, exercise, score, comment = (row[index] for index in columns)
        if not (score or comment or simplified(exercise) == LATE):
            continue
        student = names.student(typed)
        if student is None:
            raise QuestbookError(
                f"{where}: no one student is called {typed!r}.{did_you_mean(typed, names.students)}"
            )
        if simplified(exercise) not in exercises:
            raise QuestbookError(
                f"{where}: there is no exercise {exercise!r}.{did_you_mean(exercise, points)}"
            )
        if exercise not in points:
            exercise = exercises[simplified(exercise)]
        remark = Remark(_score(score, exercise, points.get(exercise), where), comment)
        if remarks.setdefault((student, exercise), remark) != remark:
            raise QuestbookError(
                f"{where}: {student} has another row for {exercise or 'the total'}. Keep one."
            )
    return remarks


def _score(cell: str, exercise: str, most: float | None, where: str) -> float | None:
    if exercise == LATE:
        if cell.lower() not in YES_OR_NO:
            raise QuestbookError(f"{where}: the score for `late` is yes or no, and not {cell[:40]!r}.")
        return YES_OR_NO[cell.lower()]
    if not cell:
        return None
    score = number(cell, where)
    if most is not None and not 0 <= score <= most:
        raise QuestbookError(f"{where}: {exercise} is marked from 0 to {most:g}, so {cell} will not do.")
    return score


def start_table(path: Path, to_mark: Iterable[tuple[str, str]]) -> None:
    """Until the instructor has filled something in, the table is a form with a row for each mark to give."""
    header, rows, _ = _rows(path)
    if header == COLUMNS and not any(cell for _, row in rows for cell in row[2:]):
        typed = [(row[0], row[1]) for _, row in rows]
        wanted = dict.fromkeys([*typed, *to_mark])
        if len(wanted) > len(typed) or not path.exists():
            write_table(path, [COLUMNS, *([student, name, "", ""] for student, name in wanted)])


def write_remark(path: Path, names: Names, student: str, exercise: str, remark: Remark) -> None:
    """Set a student's row for an exercise, keeping every other row and column."""
    header, numbered, columns = _rows(path)
    rows = [row for _, row in numbered]
    own = [
        row
        for row in rows
        if simplified(row[columns[1]]) == simplified(exercise) and names.student(row[columns[0]]) == student
    ]
    if not own:
        blank = [""] * len(header)
        rows.append(blank)
        own.append(blank)
    cells = [student, exercise, mark_text(remark.score), remark.comment]
    for row in own:
        for index, cell in zip(columns, cells, strict=True):
            row[index] = cell
    write_table(path, [header, *rows])
