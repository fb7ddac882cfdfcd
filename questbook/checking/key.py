"""What the reference and the known mistakes do on an exercise's cases."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from questbook.checking.explain import Problem
from questbook.checking.explain.diagnosis import Cause
from questbook.checking.plain import digest, plain, same, show, thaw
from questbook.checking.reference import (
    is_constant,
    is_graded,
    mistakes,
    recorded_key,
    reference_rules,
    solutions,
)
from questbook.checking.running import Outcome, inputs_of, run_cases
from questbook.course import Chapter
from questbook.course.exercise import Case, Exercise, Mistake


@dataclass(frozen=True)
class Fault:
    """The first way in which one outcome is wrong: in its `problem`, `result`, `inputs` or `printed`."""

    aspect: str
    complaint: str = ""


@dataclass
class Key:
    chapter: Chapter
    exercise: Exercise
    cases: Sequence[Case]

    @cached_property
    def expected(self) -> list[Outcome]:
        return run_cases(self.exercise, reference_rules(self.chapter), self.cases)

    @cached_property
    def mistaken(self) -> list[tuple[Mistake, list[Outcome]]]:
        name = self.exercise.name
        rules = reference_rules(self.chapter)
        solution = solutions(self.chapter)[name]
        return [
            (each, run_cases(self.exercise, rules.with_answer(name, each.code(solution)), self.cases))
            for each in mistakes(self.chapter, name)
        ]

    @cached_property
    def returns(self) -> bool:
        """Where the reference never returns anything, an answer may return what it likes."""
        return any(outcome.result is not None for outcome in self.expected)

    @cached_property
    def prints(self) -> bool:
        """Where the reference never prints, a `print` left in from debugging does no harm."""
        return any(outcome.printed for outcome in self.expected)

    @cached_property
    def sizes(self) -> list[int]:
        """How long each case is to read."""
        return [len(case.code) + len(show(plain(inputs_of(case)), most=10**6)) for case in self.cases]

    def faults(self, outcomes: Sequence[Outcome]) -> list[Fault | None]:
        return list(map(self._fault, self.cases, outcomes, self.expected))

    def mistake_behind(self, outcomes: Sequence[Outcome]) -> Mistake | None:
        """The known mistake that behaves as this answer does on every case."""
        for mistake, its_outcomes in self.mistaken:
            if all(map(self._alike, self.cases, outcomes, its_outcomes, self.expected)):
                return mistake
        return None

    def _alike(self, case: Case, actual: Outcome, mistaken: Outcome, expected: Outcome) -> bool:
        if self.exercise.judge and not (actual.problem or mistaken.problem):
            return self._fault(case, actual, expected) == self._fault(case, mistaken, expected)
        if actual.problem and mistaken.problem:
            return _same_problem(actual.problem, mistaken.problem)
        if mistaken.printed and not actual.printed:
            return False
        return self._difference(actual, mistaken) is None

    def _fault(self, case: Case, actual: Outcome, expected: Outcome) -> Fault | None:
        if actual == expected:
            return None
        judge = self.exercise.judge
        if judge is None or actual.problem or expected.problem:
            return self._difference(actual, expected)
        try:
            complaint = judge(case, thaw(actual.result), thaw(expected.result))
        except (TypeError, ValueError, LookupError, AttributeError, ArithmeticError):
            # A judge is written for results of the right shape. Any other shape is simply wrong.
            complaint = "This is not the kind of value that the task describes."
        if complaint:
            return Fault("result", complaint)
        return self._difference(actual._replace(result=expected.result), expected)

    def _difference(self, actual: Outcome, expected: Outcome) -> Fault | None:
        if actual.problem and expected.problem:
            if expected.problem.kinds[0] not in actual.problem.kinds:
                return Fault("problem")
        elif actual.problem or expected.problem:
            return Fault("problem")
        elif self.returns and not same(actual.result, expected.result):
            return Fault("result")
        if not same(actual.inputs, expected.inputs):
            return Fault("inputs")
        if self.prints and _lines(actual.printed) != _lines(expected.printed):
            return Fault("printed")
        return None


def _same_problem(actual: Problem, mistaken: Problem) -> bool:
    if actual.kinds[0] != mistaken.kinds[0]:
        return False
    # An answer may raise on purpose what the known mistake leaves to Python.
    if actual.cause[0] == Cause.RAISED_ON_PURPOSE:
        return True
    if not mistaken.cause:
        # A key that 0.2.0 recorded has nothing else to tell its errors apart by.
        return actual.message == mistaken.message
    return actual.cause == mistaken.cause


def _lines(printed: str) -> list[str]:
    return [line.rstrip() for line in printed.rstrip().splitlines()]


class RecordedKey(Key):
    """The key in a graded pack. A constant's value would be its solution, so only a digest of it is kept."""

    @cached_property
    def expected(self) -> list[Outcome]:
        return [*map(Outcome.from_json, recorded_key(self.chapter)[self.exercise.name]["expected"])]

    @cached_property
    def mistaken(self) -> list[tuple[Mistake, list[Outcome]]]:
        recorded = recorded_key(self.chapter)[self.exercise.name]["mistakes"]
        return [
            (Mistake(**each["mistake"]), [*map(Outcome.from_json, each["outcomes"])]) for each in recorded
        ]

    def faults(self, outcomes: Sequence[Outcome]) -> list[Fault | None]:
        if self.exercise.judge or not is_constant(self.chapter, self.exercise.name):
            return super().faults(outcomes)
        wrong = Fault("result", "This is not the value that the task describes.")
        faults = super().faults([*map(_digested, outcomes)])
        return [wrong if fault and fault.aspect == "result" else fault for fault in faults]

    def mistake_behind(self, outcomes: Sequence[Outcome]) -> Mistake | None:
        if not is_constant(self.chapter, self.exercise.name):
            return super().mistake_behind(outcomes)
        concealed = _conceal_mistake(self, outcomes)
        if self.exercise.judge is None:
            return super().mistake_behind(concealed)
        for mistake, its_outcomes in self.mistaken:
            if all(map(_judged_alike, concealed, its_outcomes)):
                return mistake
        return None

    @staticmethod
    def record(key: Key) -> dict[str, Any]:
        expected = key.expected
        mistaken = key.mistaken
        if is_constant(key.chapter, key.exercise.name):
            expected = [*map(_digested, expected)]
            mistaken = [(mistake, _conceal_mistake(key, outcomes)) for mistake, outcomes in mistaken]
        return {
            "expected": [*map(_without_code, expected)],
            "mistakes": [
                {
                    "mistake": vars(mistake) | {"edits": {}, "note": ""},
                    "outcomes": [*map(_without_code, outcomes)],
                }
                for mistake, outcomes in mistaken
            ],
        }


def _digested(outcome: Outcome) -> Outcome:
    return outcome._replace(result=digest(outcome.result))


def _conceal_mistake(key: Key, outcomes: Sequence[Outcome]) -> list[Outcome]:
    """A wrong constant is close to the right one. Where many are right, its fault stands for its value."""
    if key.exercise.judge is None:
        return [*map(_digested, outcomes)]
    faults = key.faults(outcomes)
    return [each._replace(result=digest(repr(fault))) for each, fault in zip(outcomes, faults, strict=True)]


def _judged_alike(actual: Outcome, mistaken: Outcome) -> bool:
    if actual.problem and mistaken.problem:
        return _same_problem(actual.problem, mistaken.problem)
    return bool(actual.result == mistaken.result)


def _without_code(outcome: Outcome) -> Outcome:
    if outcome.problem is None:
        return outcome
    return outcome._replace(problem=outcome.problem._replace(line=""))


@cache
def key_for(chapter: Chapter, name: str) -> Key:
    exercise = chapter.exercises[name]
    return (RecordedKey if is_graded(chapter) else Key)(chapter, exercise, exercise.cases())
