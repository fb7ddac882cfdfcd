"""Runs an answer on cases, and records what it did as plain data."""

import ast
import linecache
import random
import sys
from collections.abc import Sequence
from copy import deepcopy
from functools import lru_cache
from io import StringIO
from math import inf
from types import CodeType
from typing import Any, NamedTuple

from questbook.checking.explain import Problem, explain
from questbook.checking.guard import guarded, meter
from questbook.checking.plain import Plain, TooLarge, plain
from questbook.checking.rules import Rules
from questbook.course.exercise import Case, Exercise

MOST_PRINTED = 20_000
MOST_STOPS = 3
IMMUTABLE = frozenset([int, float, str, bool, type(None)])


class Outcome(NamedTuple):
    """What one case did. `inputs` are its arguments or given values as they stood afterwards."""

    result: Plain = None
    inputs: Plain = None
    printed: str = ""
    problem: Problem | None = None

    @property
    def ran_away(self) -> bool:
        return self.problem is not None and self.problem.kinds[0] in ("Stopped", "MemoryError")

    @classmethod
    def from_json(cls, fields: Sequence[Any]) -> "Outcome":
        result, inputs, printed, problem = fields
        return cls(result, inputs, printed, problem and Problem(*problem))


class Printout(StringIO):
    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED - self.tell()])
        return len(text)


def inputs_of(case: Case) -> list[Any]:
    return [*case.args, *case.given.values()]


def run_cases(exercise: Exercise, rules: Rules, cases: Sequence[Case]) -> list[Outcome]:
    """After a few endless loops the remaining cases count as stopped too, to save the wait."""
    outcomes: list[Outcome] = []
    stops = 0
    terminal = sys.stdout
    chance = random.getstate()
    # An answer that draws its own random numbers gets the same verdict every time.
    random.seed(0)
    try:
        with guarded():
            meter.prints_left = inf
            for case in cases:
                outcome = _run(exercise, rules, case) if stops < MOST_STOPS else outcomes[-1]
                stops += outcome.ran_away
                outcomes.append(outcome)
    finally:
        sys.stdout = terminal
        random.setstate(chance)
    return outcomes


def _run(exercise: Exercise, rules: Rules, case: Case) -> Outcome:
    inputs = [_copy(each) for each in inputs_of(case)]
    printout = Printout()
    sys.stdout = printout
    meter.steps_left = float(exercise.steps)
    result = problem = after = None
    try:
        result = plain(_attempt(exercise, rules, case, inputs))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        problem = explain(error)
    try:
        after = plain(inputs)
    except TooLarge as error:
        problem = problem or explain(error)
    return Outcome(result, after, printout.getvalue(), problem)


def _copy(value: Any) -> Any:
    # Several times quicker than deepcopy on the lists and dictionaries that most cases are made of.
    kind = type(value)
    if kind in IMMUTABLE:
        return value
    if kind is list:
        return [item if type(item) in IMMUTABLE else _copy(item) for item in value]
    if kind is dict:
        return {key: item if type(item) in IMMUTABLE else _copy(item) for key, item in value.items()}
    if kind is tuple:
        return tuple([_copy(item) for item in value])
    return deepcopy(value)


def _attempt(exercise: Exercise, rules: Rules, case: Case, inputs: list[Any]) -> object:
    answer = getattr(rules, exercise.name)
    if case.code:
        namespace = rules.needed_by(case.code) | dict(zip(case.given, inputs, strict=True))
        steps, last = _compile_script(case.code)
        exec(steps, namespace)
        return eval(last, namespace)
    if exercise.probe:
        return exercise.probe(rules if exercise.plays_game else answer, *inputs)
    return answer(*inputs)


@lru_cache(maxsize=4096)
def _compile_script(code: str) -> tuple[CodeType, CodeType]:
    *steps, last = ast.parse(code).body
    if not isinstance(last, ast.Expr):
        raise ValueError(f"A script must end with the expression to compare: {code}")
    # An error in the script is explained from its source.
    filename = f"<case {hash(code):x}>"
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    return (
        compile(ast.Module(steps, []), filename, "exec"),
        compile(ast.Expression(last.value), filename, "eval"),
    )
