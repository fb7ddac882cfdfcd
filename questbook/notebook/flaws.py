"""Runs a learner's live code under the guard, and says at which line things went wrong."""

import linecache
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_tb

from questbook import cards
from questbook.checking.explain import explain
from questbook.checking.guard import LEARNER_FAULTS, YOURS, guarded
from questbook.checking.live.ownership import is_learners
from questbook.core.errors import QuestbookError


def account_of(error: BaseException) -> str:
    """What went wrong in plain words, then where, then Python's own message, on a line each."""
    problem = explain(error)
    places = [
        (frame.f_code.co_filename, number)
        for frame, number in walk_tb(error.__traceback__)
        if is_learners(frame.f_code.co_filename)
    ]
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places.append((error.filename, error.lineno))
    lines = [problem.sentence]
    if places:
        filename, number = places[-1]
        line = linecache.getline(filename, number).strip()[:200]
        lines.append(f"Line {number} of {_place_in_words(filename)}: `{line}`")
    if isinstance(error, Exception) and not isinstance(error, QuestbookError):
        lines.append(problem.headline)
    return "\n".join(lines)


def _place_in_words(filename: str) -> str:
    if filename.startswith(YOURS):
        rule = filename.removeprefix(YOURS).partition(" ")[0]
        return f"your `{rule}`"
    if filename.startswith("<") or Path(filename).stem.isdigit():
        return "your cell"
    return Path(filename).name


class Flaw(QuestbookError):
    """Something to mend in a learner's game, already put into words."""


@contextmanager
def explained() -> Iterator[None]:
    """Guard some code, and turn whatever goes wrong in it into a Flaw."""
    try:
        with guarded():
            yield
    except Flaw:
        raise
    except LEARNER_FAULTS as error:
        raise Flaw(account_of(error)) from None


def account_card(heading: str, account: str) -> cards.Card:
    return cards.framed(cards.AMBER, heading, sum(map(cards.line, account.split("\n")), cards.NOTHING))
