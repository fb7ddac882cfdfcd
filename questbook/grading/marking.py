"""Marks one student's work, with the code that `check` uses. It runs in a worker, here or on a cluster."""

from dataclasses import dataclass, field

from questbook import course
from questbook.course import Chapter
from questbook.grading.sandbox import Limits, Sandbox
from questbook.grading.sandboxed_answers import SandboxedAnswers
from questbook.hand_ins.answers import StudentAnswers
from questbook.hand_ins.files import StudentFiles
from questbook.hand_ins.marks import Mark, Marker
from questbook.hand_ins.projects import project_in


@dataclass(frozen=True)
class MarkingJob:
    """What is being marked, and how."""

    chapters: tuple[str, ...]
    seed: int
    limits: Limits = field(default_factory=Limits)


@dataclass
class Result:
    """With no `marks`, nothing could be marked, and `troubles` says why. `project` is marked by hand."""

    marks: dict[str, Mark] = field(default_factory=dict)
    troubles: list[str] = field(default_factory=list)
    guards: list[str] = field(default_factory=list)
    project: str = ""


def mark_work(job: MarkingJob, work: StudentFiles) -> Result:
    chapters = [course.chapter(name) for name in job.chapters]
    exercises = [(chapter, name) for chapter in chapters for name in chapter.exercises]
    answers = StudentAnswers(work)
    project = project_in(answers.documents, chapters)
    is_attempted = bool(project) or any(answers.is_attempted(*each) for each in exercises)
    if not is_attempted:
        if answers.troubles:
            return Result(troubles=answers.troubles)
        if not work.files:
            return Result(troubles=["no notebook or .py file"])
        if exercises and not any(answers.is_present(name) for _, name in exercises):
            return Result(troubles=["no work for this chapter"])
    result = Result(troubles=list(answers.troubles), project=project)
    with Sandbox(job.chapters, job.seed, job.limits, draws=_draws(job, answers, exercises)) as sandbox:
        for chapter in chapters:
            marker = Marker(chapter, answers, SandboxedAnswers(sandbox, chapter, job.seed).try_code)
            result.marks |= {name: marker.mark(name) for name in chapter.exercises}
    result.guards = sandbox.guards
    result.troubles += [mark.trouble for mark in result.marks.values() if mark.trouble]
    if exercises and not is_attempted:
        result.troubles = ["untouched starter"]
    return result


def _draws(job: MarkingJob, answers: StudentAnswers, exercises: list[tuple[Chapter, str]]) -> bool:
    """Loading matplotlib is slow. Where processes fork it is done once for all, and elsewhere if needed."""
    probed = [(chapter, name) for chapter, name in exercises if chapter.exercises[name].probe]
    if job.limits.portable:
        return any(answers.is_attempted(*each) for each in probed)
    return bool(probed)
