"""A line that Python could not read."""

import ast
import warnings

from questbook.checking.explain.diagnosis import Cause, Diagnosis

CURLY_QUOTES = ("\u2018", "\u2019", "\u201c", "\u201d")


def diagnose_syntax(error: SyntaxError) -> Diagnosis:
    if isinstance(error, IndentationError):
        sentence = "Check the spaces at the start of the line. Lines in one block must line up."
        return Diagnosis(Cause.AS_ITS_CLASS_SAYS, sentence)
    line = error.text or ""
    column = max((error.offset or 0) - 1, 0)
    before = line[:column]
    after = line[column:]
    if after.startswith(CURLY_QUOTES):
        return Diagnosis(Cause.CURLY_QUOTE, "That quote is curly. Type a straight one instead.")
    if not _can_be_read(line) and _can_be_read(before + after.replace("=", "==", 1)):
        return Diagnosis(Cause.ONE_EQUALS_SIGN, "One `=` stores a value. To compare two values, write `==`.")
    sentence = "Python cannot read this line. Look for a missing colon, bracket or quote."
    return Diagnosis(Cause.AS_ITS_CLASS_SAYS, sentence)


def _can_be_read(line: str) -> bool:
    """Whether the line is sound by itself, or as the start of a block. An `elif` needs an `if` above it."""
    for body in ("", "\n    pass"):
        try:
            with warnings.catch_warnings(action="ignore"):
                ast.parse(f"if True: pass\n{line.strip()}{body}")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        return True
    return False
