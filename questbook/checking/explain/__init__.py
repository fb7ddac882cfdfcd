"""Turns an exception into a plain sentence, at the learner's own line.

Python words its messages anew in each version. They are shown, but nothing is decided by them.
"""

import linecache
from collections.abc import Sequence
from traceback import walk_tb
from typing import NamedTuple

from questbook.checking.guard import YOURS

MOST_MESSAGE = 300


class Problem(NamedTuple):
    """An exception as plain data. `kinds` names its class and then that class's bases.

    `cause` is the same on every Python: a `Cause`, and then the names and types that it concerns.
    """

    kinds: list[str]
    message: str
    sentence: str
    line: str = ""
    cause: Sequence[str] = ()
    is_explained: bool = True

    @property
    def headline(self) -> str:
        return f"{self.kinds[0]}: {self.message}" if self.message else self.kinds[0]


def explain(error: BaseException) -> Problem:
    # Its libraries are loaded at the first error, so that a lesson's first cell does not wait for them.
    from questbook.checking.explain.errors import diagnose

    kinds = [kind.__name__ for kind in type(error).__mro__[:-1]]
    message = str(error.msg if isinstance(error, SyntaxError) else error)
    diagnosis = diagnose(error)
    line = _learners_line(error).strip()
    cause = [diagnosis.cause.value, *diagnosis.about]
    sentence = diagnosis.sentence or "Your code stopped with an error."
    return Problem(
        kinds, message[:MOST_MESSAGE], sentence, line[:MOST_MESSAGE], cause, bool(diagnosis.sentence)
    )


def _learners_line(error: BaseException) -> str:
    for frame, number in reversed(list(walk_tb(error.__traceback__))):
        if frame.f_code.co_filename.startswith(YOURS):
            return linecache.getline(frame.f_code.co_filename, number)
    if isinstance(error, SyntaxError):
        return error.text or ""
    return ""
