"""Runs a learner's own objects so that endless loops stop, and says at which line things went wrong.

An exercise is rebuilt from its source with a meter in it. A project may be any object from any cell or
file, so it is traced instead.
"""

import builtins
import dis
import linecache
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any

from questbook import cards
from questbook.checking.explain import explain
from questbook.checking.guard import LEARNER_FAULTS, STEPS_PER_PRINT, YOURS, Meter
from questbook.core.errors import QuestbookError

MOST_PASSES = 1_000_000
MOST_CALLS = 5_000_000
LIBRARIES = (sysconfig.get_path("stdlib"), str(Path(__file__).parents[1] / "_")[:-1])


@cache
def is_learners(filename: str) -> bool:
    if filename.startswith("<"):
        return filename.startswith("<ipython-input")
    installed = {"site-packages", "dist-packages"} & {*Path(filename).parts}
    return not installed and not filename.startswith(LIBRARIES)


@lru_cache(maxsize=1024)
def _jumps_to_watch(code: CodeType) -> set[int]:
    """Where loops jump back, in code whose lines will not do as steps.

    `while True: pass` never starts a new line, and a stop at the start of a line can land inside a `try`.
    """
    jumps = [each for each in dis.get_instructions(code) if "BACKWARD" in each.opname]
    needed = code.co_exceptiontable or any(each.argval == each.offset for each in jumps)
    return {each.offset for each in jumps if needed}


@contextmanager
def watched() -> Iterator[None]:
    # Passes run out before calls do, because a stop at the top of a loop escapes a bare `except` inside it.
    passes, calls = Meter(MOST_PASSES), Meter(MOST_CALLS)
    passes.start(MOST_PASSES)
    calls.start(MOST_CALLS)
    earlier, ask, say = sys.gettrace(), builtins.input, builtins.print

    def on_call(frame: FrameType, event: Any, argument: Any) -> Any:
        if not is_learners(frame.f_code.co_filename):
            return earlier and earlier(frame, event, argument)
        calls.step()
        jumps, reached = _jumps_to_watch(frame.f_code), -1
        frame.f_trace_opcodes = bool(jumps)

        def on_line(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal reached
            if event == "opcode" and frame.f_lasti in jumps:
                passes.step()
            elif event == "line":
                # A long jump has a prefix that hides it from `jumps`, so lines count as well.
                if frame.f_lasti <= reached:
                    (calls if jumps else passes).step()
                reached = frame.f_lasti
            return on_line

        return on_line

    def counted_print(*args: Any, **keywords: Any) -> None:
        passes.left -= STEPS_PER_PRINT
        say(*args, **keywords)

    vars(builtins).update(input=passes.builtins()["input"], print=counted_print)
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(earlier)
        vars(builtins).update(input=ask, print=say)


def account_of(error: BaseException) -> str:
    """What went wrong in plain words, then where, then Python's own message, on a line each."""
    problem = explain(error)
    places = [
        (frame.f_code.co_filename, number)
        for frame, number in walk_tb(error.__traceback__)
        if is_learners(frame.f_code.co_filename) or frame.f_code.co_filename.startswith(YOURS)
    ]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    lines = [problem.sentence]
    if places:
        filename, number = places[-1]
        is_cell = filename.startswith("<") or Path(filename).stem.isdigit()
        where = "your cell" if is_cell else Path(filename).name
        lines.append(f"Line {number} of {where}: `{linecache.getline(filename, number).strip()[:200]}`")
    if isinstance(error, Exception) and not isinstance(error, QuestbookError):
        lines.append(problem.headline)
    return "\n".join(lines)


class Flaw(QuestbookError):
    """Something to mend in a learner's game, already put into words."""


@contextmanager
def explained() -> Iterator[None]:
    """Watch some code, and turn whatever goes wrong in it into a Flaw."""
    try:
        with watched():
            yield
    except Flaw:
        raise
    except LEARNER_FAULTS as error:
        raise Flaw(account_of(error)) from None


def account_card(heading: str, account: str) -> cards.Card:
    return cards.framed(cards.AMBER, heading, sum(map(cards.line, account.split("\n")), cards.NOTHING))
