"""Stops a learner's code that would never end, by counting its steps.

Their code is compiled with a call to `step` in each loop and function, and the kit runs it inside `guarded`.
Counting, unlike timing, gives the same verdict on a busy machine. Time and memory are watched too, for the
few loops whose single steps are huge.
"""

import __future__

import ast
import builtins
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from time import monotonic, process_time
from types import CodeType
from typing import Any

from questbook.checking.scopes import walk

YOURS = "<your "
LOOPS = (ast.For, ast.While)
STEP = "__step__"
STEPS_AN_ACTION = 5_000_000
STEPS_A_PRINT = 10
PRINTS_AN_ACTION = 300
STEPS_A_SECOND_ASLEEP = 1_000
LOOK_SECONDS = 0.05
MOST_CPU_SECONDS = 5
MOST_SECONDS = 30
MOST_BYTES = 500_000_000


class Stopped(BaseException):
    """Not an Exception, so that a learner's `except Exception` does not swallow it."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback.
        return [f"Your code {self}, so it was stopped. Look for an endless loop, or try a smaller job."]


class AskedForInput(BaseException):
    pass


LEARNER_FAULTS = (Exception, Stopped, AskedForInput, SystemExit)


@dataclass
class Usage:
    seconds: float
    cpu_seconds: float
    memory_bytes: int

    @classmethod
    def now(cls) -> "Usage":
        import psutil

        return cls(monotonic(), process_time(), psutil.Process().memory_info().rss)


@dataclass(slots=True)
class Meter:
    """What the learner's code may still spend. Outside `guarded` there is no limit."""

    steps_left: float = inf
    prints_left: float = inf
    next_look: float = inf
    usage_at_start: Usage | None = None
    thread: int | None = None
    most_cpu_seconds: float = MOST_CPU_SECONDS
    # The grader watches time and memory from outside, and sets this to infinity.
    look_seconds: float = LOOK_SECONDS

    def step(self) -> bool:
        # All floats, which Python has a quick path for.
        self.steps_left -= 1.0
        if self.steps_left < 0.0 or monotonic() > self.next_look:
            self._look()
        return True

    def start_afresh(self) -> None:
        """Allow another action's worth of steps, time and memory."""
        self.steps_left = float(STEPS_AN_ACTION)
        self.prints_left = PRINTS_AN_ACTION
        self.usage_at_start = None
        self.next_look = monotonic() + self.look_seconds

    @property
    def is_running(self) -> bool:
        return self.thread == threading.get_ident()

    def _look(self) -> None:
        if self.steps_left < 0:
            raise Stopped("ran on and on")
        now = Usage.now()
        if self.usage_at_start is None:
            self.usage_at_start = now
        start = self.usage_at_start
        if now.memory_bytes - start.memory_bytes > MOST_BYTES:
            raise Stopped("kept filling the computer's memory")
        has_worked_too_long = now.cpu_seconds - start.cpu_seconds > self.most_cpu_seconds
        if has_worked_too_long or now.seconds - start.seconds > MOST_SECONDS:
            raise Stopped("took far too long")
        self.next_look = now.seconds + self.look_seconds


meter = Meter()
vars(builtins)[STEP] = meter.step
_real_print = print
_real_sleep = time.sleep


def _print(*values: Any, **options: Any) -> None:
    """Nothing folds what a game's action prints, so a flood is cut short here."""
    if not meter.is_running or options.get("file"):
        _real_print(*values, **options)
        return
    meter.steps_left -= STEPS_A_PRINT
    meter.prints_left -= 1
    if meter.prints_left >= 0:
        _real_print(*values, **options)
    elif meter.prints_left == -1:
        _real_print("... (the rest of what this printed is left out)")


def _sleep(seconds: float) -> None:
    """A pause changes no result, so nobody waits for it."""
    if not meter.is_running:
        _real_sleep(seconds)
        return
    meter.steps_left -= seconds * STEPS_A_SECOND_ASLEEP
    if meter.steps_left < 0:
        raise Stopped("waited for something that never came")


def _input(prompt: object = "") -> None:
    raise AskedForInput


def _display(*values: object, **options: object) -> None:
    """What a rule shows would land under whichever cell happened to call it."""


STAND_INS: list[tuple[dict[str, Any], str, Callable[..., object]]] = [
    (vars(builtins), "print", _print),
    (vars(builtins), "input", _input),
    (vars(builtins), "display", _display),
    (vars(builtins), "exit", sys.exit),
    (vars(builtins), "quit", sys.exit),
    (vars(time), "sleep", _sleep),
]


@contextmanager
def guarded(cpu_seconds: float | None = None) -> Iterator[None]:
    """Allow the learner's code the steps of one action in all, however many calls they are spread over."""
    outer = {field: getattr(meter, field) for field in Meter.__slots__}
    replaced = [(names, name, names.get(name, stand_in)) for names, name, stand_in in STAND_INS]
    for names, name, stand_in in STAND_INS:
        names[name] = stand_in
    meter.thread = threading.get_ident()
    meter.most_cpu_seconds = cpu_seconds or MOST_CPU_SECONDS
    meter.start_afresh()
    try:
        yield
    finally:
        for field, value in outer.items():
            setattr(meter, field, value)
        for names, name, original in replaced:
            names[name] = original


def add_steps(tree: ast.AST) -> None:
    """Put a step in each loop and function of a tree."""
    for node in walk(tree):
        if isinstance(node, LOOPS):
            node.body.insert(0, ast.copy_location(ast.Expr(_step_at(node)), node))
        elif isinstance(node, ast.FunctionDef):
            place = 0 if ast.get_docstring(node) is None else 1
            node.body.insert(place, ast.copy_location(ast.Expr(_step_at(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _step_at(node.iter))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.And(), [_step_at(node), node.body]), node)


def _step_at(place: ast.AST) -> ast.expr:
    name = ast.copy_location(ast.Name(STEP, ast.Load()), place)
    return ast.copy_location(ast.Call(name, [], []), place)


def compile_lines(lines: list[ast.stmt], filename: str) -> CodeType:
    """Annotations are never worked out, as in Python 3.14, so that code runs alike on every version."""
    flags = __future__.annotations.compiler_flag
    with warnings.catch_warnings(action="ignore"):
        code: CodeType = compile(ast.Module(lines, []), filename, "exec", flags, dont_inherit=True)
    return code
