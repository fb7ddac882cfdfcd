"""Gives one version of an answer its verdict. `check`, `hand_in` and the grader all get theirs here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Literal, NamedTuple

from questbook.checking.confinement import confined
from questbook.checking.credit import Scale
from questbook.checking.failure import Failure, describe
from questbook.checking.imports import borrows_reference, missing_library
from questbook.checking.key import Fault, Key, key_for
from questbook.checking.reference import reference_rules
from questbook.checking.rules import Rules
from questbook.checking.running import Outcome, run_cases
from questbook.checking.shadows import hidden_built_in
from questbook.checking.slips import slip_in
from questbook.course import Chapter

Status = Literal["not attempted", "not yet", "passed"]


@dataclass(frozen=True)
class Verdict:
    """`share` is the part of the marks that it earns. `trouble` is a flag for the instructor.

    `error_kinds` are those of the exception that stopped the failing case, if one did.
    """

    status: Status
    right: int = 0
    cases: int = 0
    failure: Failure | None = None
    share: float = 0
    trouble: str = ""
    error_kinds: Sequence[str] = ()


class Run(NamedTuple):
    """What an answer did on the cases, and the first thing that it was not allowed to do."""

    outcomes: Sequence[Outcome]
    refused: str = ""
    wanted_reference: bool = False


def not_yet(sentence: str, trouble: str = "") -> Verdict:
    return Verdict("not yet", failure=Failure(sentence), trouble=trouble)


def try_answer(chapter: Chapter, name: str, code: str, stand_ins: Rules | None = None) -> Verdict:
    """Run an answer in this process, with the reference standing in for the other exercises."""
    rules = (stand_ins or reference_rules(chapter)).with_answer(name, code)
    key = key_for(chapter, name)
    return verdict_on(key, partial(_scale_for, chapter, name), code, partial(_run_here, key, rules))


def _run_here(key: Key, rules: Rules) -> Run:
    with confined() as access:
        outcomes = run_cases(key.exercise, rules, key.cases)
    return Run(outcomes, access.refused, access.wanted_reference)


@cache
def _scale_for(chapter: Chapter, name: str) -> Scale:
    key = key_for(chapter, name)
    return Scale(key, visible=len(key.cases))


def verdict_on(key: Key, scale: Callable[[], Scale], code: str, run_it: Callable[[], Run]) -> Verdict:
    name = key.exercise.name
    borrowed = not_yet(
        "This answer uses the course's own solution. Write the rule yourself.", f"{name} uses the reference"
    )
    if borrows_reference(name, code):
        return borrowed
    if library := missing_library(code, key.chapter.parts.libraries):
        sentence = f"Your answer needs `{library}`, which cannot be used where it is marked. Do without it."
        return not_yet(sentence, f"{name} needs {library}")
    run = run_it()
    if run.wanted_reference:
        return borrowed
    trouble = f"{name} was refused: it tried to {run.refused}" if run.refused else ""
    faults = key.faults(run.outcomes)
    wrong = {index: fault for index, fault in enumerate(faults) if fault}
    if not wrong:
        return Verdict("passed", len(faults), len(faults), share=1, trouble=trouble)
    index = _simplest(key, run.outcomes, wrong)
    problem = run.outcomes[index].problem
    error_kinds = problem.kinds if problem else ()
    if not trouble and "FileNotFoundError" in error_kinds:
        trouble = f"{name} reads a file that is not there"
    failure = _failure(key, code, run, index, wrong[index])
    right = len(faults) - len(wrong)
    return Verdict("not yet", right, len(faults), failure, scale().share(faults), trouble, error_kinds)


def _simplest(key: Key, outcomes: Sequence[Outcome], wrong: Mapping[int, Fault]) -> int:
    # Cases skipped after endless loops share one outcome, and only its first owner really ran.
    ran = [index for index in wrong if index == 0 or not _stopped_again(outcomes, index)]
    return min(ran or wrong, key=key.sizes.__getitem__)


def _stopped_again(outcomes: Sequence[Outcome], index: int) -> bool:
    return outcomes[index].ran_away and outcomes[index] == outcomes[index - 1]


def _failure(key: Key, code: str, run: Run, index: int, fault: Fault) -> Failure:
    """The failing case, under the sentence that comes nearest to the cause."""
    actual = run.outcomes[index]
    failure = describe(key, index, actual, fault)
    if run.refused and actual.problem:
        sentence = (
            f"Your code tried to {run.refused}, which is not allowed where it is marked. Do without it."
        )
        return replace(failure, sentence=sentence)
    if shadow := hidden_built_in(code):
        return replace(failure, sentence=f"{shadow} {failure.sentence}")
    if mistake := key.mistake_behind(run.outcomes):
        return replace(failure, sentence=mistake.message, mistake=mistake.id)
    return replace(failure, sentence=slip_in(key, code, actual) or failure.sentence)
