"""Gives answers their verdicts by running them in a student's sandbox, on the grader's cases."""

from collections import Counter
from functools import cache, partial

from questbook.checking.credit import Scale
from questbook.checking.imports import rules_used
from questbook.checking.key import Key
from questbook.checking.reference import solutions
from questbook.checking.running import Outcome
from questbook.checking.statements import free_names
from questbook.checking.verdict import Run, Verdict, not_yet, verdict_on
from questbook.course import Chapter
from questbook.grading.sandbox import Lost, Sandbox

MOST_PROCESSES_LOST = 5


class SandboxedAnswers:
    def __init__(self, sandbox: Sandbox, chapter: Chapter, seed: int) -> None:
        self.sandbox = sandbox
        self.chapter = chapter
        self.seed = seed
        self._lost: Counter[str] = Counter()

    def try_code(self, name: str, code: str) -> Verdict:
        if self._lost[name] >= MOST_PROCESSES_LOST:
            return not_yet("Too many other versions of this answer had to be stopped.")
        key = _key(self.chapter, name, self.seed)
        scale = partial(_scale, self.chapter, name, self.seed)
        try:
            return verdict_on(key, scale, code, partial(self._run, key, code))
        except Lost as lost:
            self._lost[name] += 1
            trouble = f"{name} was stopped: it {lost}"
            return not_yet(f"Your code {lost}, so it could not be marked.", trouble)
        except (TypeError, ValueError, LookupError, AttributeError, RecursionError):
            # The reply was written in the student's process, so it may be anything at all.
            return not_yet("Your code gave no proper results, so it could not be marked.")

    def _run(self, key: Key, code: str) -> Run:
        name = key.exercise.name
        others = self._stand_ins(name, code)
        reply = self.sandbox.ask(
            "cases", {"chapter": self.chapter.name, "name": name, "code": code, "others": others}
        )
        outcomes = [Outcome.from_json(each) for each in reply.value]
        if len(outcomes) != len(key.cases):
            raise Lost("gave no proper results")
        return Run(outcomes, reply.refused, reply.wanted_reference)

    def _stand_ins(self, name: str, code: str) -> dict[str, str]:
        """The reference for the other rules that this answer needs, so that one bug costs marks once."""
        reference = solutions(self.chapter)
        if self.chapter.exercises[name].plays_game:
            return {other: reference[other] for other in reference if other != name}
        needed: dict[str, str] = {}
        waiting = [*rules_used(code, reference), *_named_in_cases(self.chapter, name, self.seed)]
        while waiting:
            other = waiting.pop()
            if other in reference and other != name and other not in needed:
                needed[other] = reference[other]
                waiting += free_names(reference[other])
        return needed


@cache
def _key(chapter: Chapter, name: str, seed: int) -> Key:
    exercise = chapter.exercises[name]
    return Key(chapter, exercise, exercise.marking_cases(seed))


@cache
def _scale(chapter: Chapter, name: str, seed: int) -> Scale:
    return Scale(_key(chapter, name, seed), visible=len(chapter.exercises[name].cases()))


@cache
def _named_in_cases(chapter: Chapter, name: str, seed: int) -> frozenset[str]:
    scripts = [case.code for case in _key(chapter, name, seed).cases if case.code]
    return frozenset[str]().union(*map(free_names, scripts))
