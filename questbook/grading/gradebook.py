"""Puts the results and the instructor's judgement together into each student's final marks."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from questbook import course
from questbook.core.errors import QuestbookError, did_you_mean
from questbook.grading import roster
from questbook.grading.ledger import Ledger, Settings
from questbook.grading.manual import LATE, MANUAL, WHOLE, Names, Remark, read_remarks
from questbook.grading.marking import Result
from questbook.grading.systems import Owner
from questbook.grading.text import mark_text, number
from questbook.grading.worksheet import Worksheet

RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
SYSTEMS_WITHOUT_NAMES = ("canvas", "blackboard")


@dataclass
class Grade:
    student: str
    owner: Owner
    result: Result
    enrolled: roster.Enrolled | None
    remarks: dict[str, Remark]
    marks: dict[str, float | None]
    is_late: bool
    penalty: float
    score: float | None
    to_mark: list[str]
    lacks_project: bool
    page: str = ""

    @property
    def name(self) -> str:
        """The roster's name, where the download has only something like `leeann` or `al42`."""
        return (
            self.enrolled.name
            if self.enrolled and self.owner.system in SYSTEMS_WITHOUT_NAMES
            else self.student
        )

    @property
    def flags(self) -> list[str]:
        if self.lacks_project:
            return [*self.result.troubles, "no project found"]
        return self.result.troubles

    @property
    def status(self) -> str:
        notes = list(self.flags)
        if self.to_mark:
            notes.append(f"to mark: {', '.join(self.to_mark)} (by hand, in {MANUAL})")
        if self.penalty:
            notes.append(f"late: {mark_text(self.penalty)} off")
        return "; ".join(notes) or "ok"


@dataclass
class Gradebook:
    settings: Settings
    points: dict[str, float]
    grades: list[Grade]
    not_on_roster: list[str]
    names: Names
    worksheet: Worksheet | None

    @property
    def max_score(self) -> float:
        return sum(self.points.values())

    @property
    def title(self) -> str:
        titles = (course.chapter(name).title for name in self.settings.chapters)
        return self.settings.assignment or " and ".join(titles)

    @cached_property
    def levels(self) -> dict[str, dict[str, str]]:
        """What earns full, half and no marks, for each line of a rubric that says so."""
        rubrics = [course.chapter(name).parts.rubric for name in self.settings.chapters]
        return {
            name: {"Full marks": line.full, "Half marks": line.half, "No marks": line.none}
            for rubric in rubrics
            for name, line in rubric.items()
            if line.full
        }


def points_of(settings: Settings) -> dict[str, float]:
    """What each exercise, and each line of a project's rubric, is worth."""
    points: dict[str, float] = {}
    for chapter in map(course.chapter, settings.chapters):
        points |= {name: exercise.points for name, exercise in chapter.exercises.items()}
        points |= {name: line.points for name, line in chapter.parts.rubric.items()}
    return {name: settings.weights.get(name, usual) for name, usual in points.items()}


def with_weights(settings: Settings, given: list[str]) -> dict[str, float]:
    weights = dict(settings.weights)
    known = points_of(settings)
    for each in given:
        name, _, points = (part.strip() for part in each.partition("="))
        if name not in known:
            raise QuestbookError(
                f"--weight: {name!r} is no exercise of these chapters.{did_you_mean(name, known)}"
            )
        weights[name] = number(points, f"--weight {name}")
        if weights[name] < 0:
            raise QuestbookError(f"--weight {name}: points cannot be negative.")
    return weights


def read_gradebook(ledger: Ledger, out: Path) -> Gradebook:
    settings = ledger.settings()
    points = points_of(settings)
    results = {student: ledger.result(student) for student in settings.students}
    worksheet = Worksheet.read(Path(settings.worksheet)) if settings.worksheet else None
    if worksheet:
        _add_from_worksheet(worksheet, results)
    listed = roster.read_roster(Path(settings.roster)) if settings.roster else []
    enrolled = roster.match(listed, {student: owner for student, (owner, _) in results.items()})
    not_on_roster = [student for student in settings.students if listed and student not in enrolled]
    present = set(enrolled.values())
    for number_in_list, absent in enumerate(listed, 1):
        if absent not in present:
            name = absent.name
            if name in results:
                name = f"{name} ({absent.id or number_in_list})"
            results[name] = (Owner(absent.name), Result(troubles=["missing"]))
            enrolled[name] = absent
    remarks: dict[str, dict[str, Remark]] = {student: {} for student in results}
    names = Names({each: enrolled[each].spellings() if each in enrolled else () for each in results})
    for (student, exercise), remark in read_remarks(out / MANUAL, names, points).items():
        remarks[student][exercise] = remark
    grades = [
        _grade(student, owner, result, enrolled.get(student), remarks[student], points, settings)
        for student, (owner, result) in results.items()
    ]
    _name_pages(grades)
    return Gradebook(settings, points, grades, not_on_roster, names, worksheet)


def _add_from_worksheet(worksheet: Worksheet, results: dict[str, tuple[Owner, Result]]) -> None:
    """Moodle's file names say neither who is late nor who is missing."""
    students = {owner.id: student for student, (owner, _) in results.items() if owner.system == "moodle"}
    if students.keys().isdisjoint(worksheet.rows):
        raise QuestbookError("Nobody in the worksheet is in this download. Are they from one assignment?")
    for participant in worksheet.rows:
        if student := students.get(participant):
            owner, result = results[student]
            results[student] = replace(owner, late=worksheet.is_late(participant)), result
        else:
            name = worksheet.name_of(participant)
            student = f"{name} ({participant})" if name in results else name
            results[student] = Owner(name, "moodle", participant), Result(troubles=["missing"])


def _grade(
    student: str,
    owner: Owner,
    result: Result,
    enrolled: roster.Enrolled | None,
    remarks: dict[str, Remark],
    points: Mapping[str, float],
    settings: Settings,
) -> Grade:
    def by_hand(name: str) -> float | None:
        return remarks.get(name, Remark()).score

    marks: dict[str, float | None] = {}
    for name, most in points.items():
        share = result.marks[name].share if name in result.marks else None
        marks[name] = by_hand(name)
        if marks[name] is None and share is not None:
            marks[name] = round(share * most, 2)
    if by_hand(LATE) is None:
        overdue = bool(settings.due and owner.handed_in and owner.handed_in > settings.due)
        is_late = owner.late or overdue
    else:
        is_late = bool(by_hand(LATE))
    counted = [mark for mark in [*marks.values(), by_hand(WHOLE)] if mark is not None]
    earned = max(0.0, sum(counted))
    penalty = round(earned * settings.late_penalty / 100, 2) if is_late else 0
    unmarked = [
        name for name, most in points.items() if most and name not in result.marks and marks[name] is None
    ]
    to_mark = unmarked if result.project else []
    tried = any(mark.status != "not attempted" for mark in result.marks.values())
    lacks_project = bool(unmarked) and tried and not result.project
    score = round(earned - penalty, 2) if counted and not to_mark else None
    return Grade(
        student, owner, result, enrolled, remarks, marks, is_late, penalty, score, to_mark, lacks_project
    )


def _name_pages(grades: list[Grade]) -> None:
    """A file name for each student that is safe everywhere, and that never passes to another student."""
    spellings = Counter(grade.student.casefold() for grade in grades)
    for grade in grades:
        name = re.sub(r"[^\w\- ]", "_", grade.student).strip()[:50]
        if name != grade.student or spellings[name.casefold()] > 1 or RESERVED_ON_WINDOWS.fullmatch(name):
            name += f"-{sha256(grade.student.encode()).hexdigest()[:8]}"
        grade.page = f"{name}.html"
