"""Lets a learner's command fail with a note, and not with a traceback."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from questbook import cards
from questbook.core.errors import QuestbookError

P = ParamSpec("P")


def speaks_plainly(command: Callable[P, None]) -> Callable[P, None]:
    @wraps(command)
    def spoken(*args: P.args, **keywords: P.kwargs) -> None:
        try:
            command(*args, **keywords)
        except QuestbookError as error:
            cards.framed(cards.AMBER, str(error)).show()

    return spoken
