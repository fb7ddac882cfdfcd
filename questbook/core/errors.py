"""Errors whose message is meant for the person at the keyboard."""

from collections.abc import Iterable
from difflib import get_close_matches


class QuestbookError(Exception):
    """Something the user can put right. It is shown as one message, with no traceback."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of the kit's frames.
        return [str(self)]


class IllegalMove(QuestbookError):
    """A move that the game refused. Nothing has changed."""


class MissingRule(QuestbookError):
    """A rule with no built-in version, in a graded pack, that the learner has yet to write."""

    def __init__(self, name: str) -> None:
        super().__init__(
            f"A graded course has no built-in rules. This needs your `{name}`, and opens once that has "
            "passed its check, which may be in a later lesson."
        )
        self.rule = name


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence that suggests the nearest choice, with a leading space, or nothing."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    nearest = get_close_matches(word[:100].lower(), by_lower_case, n=1)
    return f" Did you mean `{by_lower_case[nearest[0]]}`?" if nearest else ""
