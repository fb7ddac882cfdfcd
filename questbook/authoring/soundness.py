"""Finds what is wrong with a solution itself. A check cannot, as it compares an answer with the solution."""

from questbook.checking.key import Key
from questbook.checking.plain import thaw
from questbook.checking.reference import solutions
from questbook.course import Chapter

SEED = 0


def faults_in_solution(chapter: Chapter, name: str) -> list[str]:
    """Each error that no solution raises on purpose, and each complaint from the exercise's own judge."""
    exercise = chapter.exercises[name]
    key = Key(chapter, exercise, exercise.marking_cases(SEED))
    every_solution = "".join(solutions(chapter).values())
    faults = []
    for case, outcome in zip(key.cases, key.expected, strict=True):
        if outcome.problem:
            kind = outcome.problem.kinds[0]
            if f"raise {kind}" not in every_solution:
                faults.append(f"It raises {kind} on {case}.")
        elif exercise.judge:
            complaint = exercise.judge(case, thaw(outcome.result), thaw(outcome.result))
            if complaint:
                faults.append(f"Its judge says {complaint!r} on {case}.")
    return faults
