"""Code that Python could not read. Small repairs are tried, and the one that works names the cause."""

import ast
import linecache
import warnings
from collections.abc import Iterator
from itertools import islice

from questbook.checking.explain.diagnosis import Cause, Diagnosis
from questbook.checking.explain.syntax import indents, punctuation, words
from questbook.checking.explain.syntax.line import Line, Repair

MOST_REPAIRS = 400
MOST_CHARACTERS = 20_000
MOST_LINE = 500
LINES_LOOKED_BACK = 2
NO_REPAIR = "Python cannot read this line. Look for a missing colon, bracket or quote."


def diagnose_syntax(error: SyntaxError) -> Diagnosis:
    source = "".join(linecache.getlines(error.filename or ""))
    return Diagnosis(Cause.AS_ITS_CLASS_SAYS, why_unreadable(source))


def why_unreadable(source: str) -> str:
    """The cause of the first syntax error in some code, and its line."""
    error = _first_error(source) if len(source) <= MOST_CHARACTERS else None
    lines = source.rstrip().replace("\r\n", "\n").split("\n")
    if error is None or not error.lineno:
        return NO_REPAIR
    number = min(error.lineno, len(lines))
    partly_works = None
    for repair in islice(_repairs(lines, number, error), MOST_REPAIRS):
        remaining = _first_error("\n".join(repair.lines))
        if remaining is None:
            return repair.told
        # With a second slip further down, getting past the first is all that a repair can do.
        if partly_works is None and _is_beyond(remaining, max(number, repair.number)):
            partly_works = repair
    return partly_works.told if partly_works else f"Line {number}: {NO_REPAIR}"


def _is_beyond(remaining: SyntaxError, number: int) -> bool:
    is_only_displaced = isinstance(remaining, IndentationError) and remaining.lineno == number + 1
    return (remaining.lineno or 0) > number and not is_only_displaced


def _first_error(source: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "<code>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError()
    return None


def _repairs(lines: list[str], number: int, error: SyntaxError) -> Iterator[Repair]:
    """The most telling first. A slip often shows only on the line after it."""
    here = Line(lines, number)
    above = [Line(lines, each) for each in range(number - 1, 0, -1) if lines[each - 1].strip()]
    near = [line for line in (here, *above[:LINES_LOOKED_BACK]) if len(line.text) <= MOST_LINE]
    for repairs_of in (words.characters, words.other_languages, words.branches):
        for line in near:
            yield from repairs_of(line)
    yield from indents.repairs(here, above, is_certain=isinstance(error, IndentationError))
    for repairs_of in (
        punctuation.colons,
        words.keywords,
        punctuation.equals_signs,
        punctuation.quotes,
        punctuation.brackets,
        punctuation.gaps,
        indents.stranded,
        words.names,
        punctuation.strays,
    ):
        for line in near:
            yield from repairs_of(line)
