"""Marks one student's work, with the code that `check` uses. It runs in a worker, here or on a cluster."""

from dataclasses import dataclass, field
from functools import cache

from questbook import course
from questbook.checking.credit import Scale
from questbook.checking.key import Key
from questbook.checking.reference import solutions
from questbook.checking.running import Outcome
from questbook.checking.verdict import BORROWED, Failure, Status, borrows_reference, verdict_on
from questbook.checking.workbook import free_names
from questbook.course import Chapter
from questbook.grading.sandbox import Limits, Lost, Sandbox
from questbook.hand_ins.answers import Found, find_answers
from questbook.hand_ins.documents import documents_in
from questbook.hand_ins.files import StudentFiles
from questbook.hand_ins.projects import project_in


@dataclass(frozen=True)
class MarkingJob:
    """What is being marked, and how."""

    chapters: tuple[str, ...]
    seed: int
    limits: Limits = field(default_factory=Limits)


@dataclass
class Mark:
    """`share` runs from 0 to 1. It is None where the answer may be in a file that could not be read."""

    status: Status = "not attempted"
    share: float | None = 0
    code: str = ""
    file: str = ""
    failure: Failure | None = None
    trouble: str = ""


@dataclass
class Result:
    """With no `marks`, nothing could be marked, and `troubles` says why. `project` is marked by hand."""

    marks: dict[str, Mark] = field(default_factory=dict)
    troubles: list[str] = field(default_factory=list)
    guards: list[str] = field(default_factory=list)
    project: str = ""


def mark_work(job: MarkingJob, work: StudentFiles) -> Result:
    chapters = [course.chapter(name) for name in job.chapters]
    documents, troubles = documents_in(work)
    found, project = find_answers(documents, chapters), project_in(documents, chapters)
    attempted = bool(project) or any(each.versions or each.note for each in found.values())
    if troubles and not attempted:
        return Result(troubles=troubles)
    if not (project or any(each.is_present for each in found.values()) or (work.files and not found)):
        return Result(troubles=["no work for this chapter" if work.files else "no notebook or .py file"])
    marks = {}
    # Loading matplotlib is slow. Where processes fork it is done once for all, and elsewhere only if needed.
    probed = [name for chapter in chapters for name, exercise in chapter.exercises.items() if exercise.probe]
    draws = any(found[name].versions or not job.limits.portable for name in probed)
    with Sandbox(job.chapters, job.seed, job.limits, draws=draws) as sandbox:
        for chapter in chapters:
            for name in chapter.exercises:
                marks[name] = _best_mark(sandbox, chapter, name, found[name], job.seed)
                if troubles and marks[name].status == "not attempted":
                    marks[name].share = None
    troubles += [mark.trouble for mark in marks.values() if mark.trouble]
    return Result(
        marks, troubles if attempted or not found else ["untouched starter"], sandbox.guards, project
    )


def _best_mark(sandbox: Sandbox, chapter: Chapter, name: str, found: Found, seed: int) -> Mark:
    """Where copies of a notebook differ, the student gets the benefit of the doubt."""
    if not found.versions and found.note:
        return Mark("not yet", 0, found.broken_code, failure=Failure(found.note), trouble=found.trouble)
    best = Mark()
    for code, file in found.versions.items():
        mark = _mark(sandbox, chapter, name, code, seed)
        mark.code, mark.file = code, file
        if not best.code or (mark.share or 0) > (best.share or 0):
            best = mark
        if best.status == "passed":
            break
    return best


def _mark(sandbox: Sandbox, chapter: Chapter, name: str, code: str, seed: int) -> Mark:
    borrowed = Mark("not yet", failure=BORROWED, trouble=f"{name} uses the reference")
    if borrows_reference(code):
        return borrowed
    key, scale = _key(chapter, name, seed)
    request = {
        "chapter": chapter.name,
        "name": name,
        "code": code,
        "others": stand_ins(chapter, name, code, seed),
    }
    try:
        reply = sandbox.ask("cases", request)
        if reply.wanted_reference:
            return borrowed
        outcomes = [Outcome.from_json(each) for each in reply.value]
        if len(outcomes) != len(key.cases):
            raise Lost("gave no proper results")
        faults = key.faults(outcomes)
        verdict = verdict_on(key, code, outcomes, faults)
    except Lost as lost:
        return Mark("not yet", failure=Failure(f"Your code {lost}, so it could not be marked."))
    except (TypeError, ValueError, LookupError, AttributeError, RecursionError):
        # The reply was written in the student's process, so it may be anything at all.
        return Mark(
            "not yet", failure=Failure("Your code gave no proper results, so it could not be marked.")
        )
    trouble = f"{name} was refused: it tried to {reply.refused}" if reply.refused else ""
    return Mark(verdict.status, scale.share(faults), failure=verdict.failure, trouble=trouble)


@cache
def _key(chapter: Chapter, name: str, seed: int) -> tuple[Key, Scale]:
    exercise = chapter.exercises[name]
    key = Key(chapter, exercise, exercise.marking_cases(seed))
    return key, Scale(key, visible=len(exercise.cases()))


def stand_ins(chapter: Chapter, name: str, code: str, seed: int) -> dict[str, str]:
    """The reference for the other rules that this answer needs, so that one bug costs marks once."""
    others = {other: solution for other, solution in solutions(chapter).items() if other != name}
    if chapter.exercises[name].plays_game:
        return others
    needed, waiting = {}, [*free_names(code), *_named_in_cases(chapter, name, seed)]
    while waiting:
        if (other := waiting.pop()) in others and other not in needed:
            needed[other] = others[other]
            waiting += free_names(others[other])
    return needed


@cache
def _named_in_cases(chapter: Chapter, name: str, seed: int) -> frozenset[str]:
    scripts = [case.code for case in _key(chapter, name, seed)[0].cases if case.code]
    return frozenset().union(*map(free_names, scripts))
