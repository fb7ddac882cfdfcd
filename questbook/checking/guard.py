"""Stops a learner's code that would never end, by counting its steps.

Each pass of a loop and each call is a step. Counting, unlike timing, gives the same verdict on a busy
machine. Time and memory are watched too, for the few loops whose single steps are huge.
"""

import ast
import linecache
import sys
import warnings
import zlib
from collections.abc import Callable
from functools import lru_cache
from time import monotonic, process_time
from types import CodeType, FrameType
from typing import Any

from questbook.checking.workbook import statements

YOURS = "<your "
STEP = "__step__"
STEPS_PER_PRINT = 100
LOOK_SECONDS = 0.05
MOST_CPU_SECONDS = 5
MOST_SECONDS = 30
MOST_BYTES = 500_000_000


class Stopped(BaseException):
    """Not an Exception, so that a learner's `except Exception` does not swallow it."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this when the endless rule was called from a cell.
        return [f"Your code {self}, so it was stopped. Look for an endless loop, or try a smaller job."]


class AskedForInput(BaseException):
    pass


LEARNER_FAULTS = (Exception, Stopped, AskedForInput, SystemExit)


class Meter:
    """Allows `steps` to each call that the game makes, or to each trial between `start` and `stop`."""

    def __init__(self, steps: int) -> None:
        self.steps = self.left = steps
        # The grader watches time and memory from outside, and sets this to infinity.
        self.look_seconds = LOOK_SECONDS
        self.trial: object = None
        self._next_look = 0.0
        self._exhausted_by: object = None
        self._watched: tuple[object, float, float, int] = (None, 0, 0, 0)

    def builtins(self) -> dict[str, Callable[..., object]]:
        return {STEP: self.step, "print": self._print, "input": _input, "exit": sys.exit, "quit": sys.exit}

    def start(self, steps: int) -> None:
        self.left, self.trial, self._next_look = steps, object(), monotonic() + self.look_seconds

    def stop(self) -> None:
        self.left, self.trial = self.steps, None

    def step(self) -> bool:
        self.left -= 1
        if self.left < 0 or monotonic() > self._next_look:
            self._look()
        return True

    def _print(self, *args: Any, **keywords: Any) -> None:
        self.left -= STEPS_PER_PRINT
        print(*args, **keywords)

    def _look(self) -> None:
        running = self.trial or _outermost_call()
        if self.left >= 0:
            self._watch(running)
        elif self.trial or running is self._exhausted_by:
            raise Stopped("ran on and on")
        else:
            # The steps went on many calls. If this one uses up the next lot by itself, it is endless.
            self.left, self._exhausted_by = self.steps, running

    def _watch(self, running: object) -> None:
        import psutil

        now, cpu, memory = monotonic(), process_time(), psutil.Process().memory_info().rss
        if running is not self._watched[0]:
            self._watched = (running, now, cpu, memory)
        _, began, cpu_before, memory_before = self._watched
        if memory - memory_before > MOST_BYTES:
            raise Stopped("kept filling the computer's memory")
        if cpu - cpu_before > MOST_CPU_SECONDS or now - began > MOST_SECONDS:
            raise Stopped("ran on and on")
        self._next_look = now + self.look_seconds


def _input(prompt: object = "") -> None:
    raise AskedForInput


def _outermost_call() -> FrameType | None:
    frame: FrameType | None = sys._getframe()
    outermost = None
    while frame:
        if frame.f_code.co_filename.startswith(YOURS):
            outermost = frame
        frame = frame.f_back
    return outermost


def _count_steps(tree: ast.AST) -> None:
    def step(at: ast.AST) -> ast.expr:
        return ast.copy_location(ast.Call(ast.copy_location(ast.Name(STEP, ast.Load()), at), [], []), at)

    for node in list(ast.walk(tree)):
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            after_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
            node.body.insert(after_docstring, ast.copy_location(ast.Expr(step(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, step(node.iter))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.And(), [step(node), node.body]), node)


@lru_cache(maxsize=1024)
def compile_answer(name: str, code: str, guarded: bool) -> tuple[tuple[CodeType, bool], ...]:
    """Each statement of an answer, compiled, and whether the answer is lost if that statement fails."""
    filename = f"{YOURS if guarded else '<built-in '}{name} {zlib.crc32(code.encode()):x}>"
    linecache.cache[filename] = (len(code), None, [f"{line}\n" for line in code.split("\n")], filename)
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(code)
        if not guarded:
            return ((compile(tree, filename, "exec", dont_inherit=True), True),)
        _count_steps(tree)
        optional = {each.node.lineno for each in statements(code) if each.changes and name not in each.binds}
        return tuple(
            (
                compile(ast.Module([node], []), filename, "exec", dont_inherit=True),
                node.lineno not in optional,
            )
            for node in tree.body
        )
