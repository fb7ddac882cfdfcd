"""The mark for each of a student's answers. `hand_in` shows these, and the grader gives them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from questbook.checking.failure import Failure
from questbook.checking.verdict import Status, Verdict
from questbook.checking.versions import Attempt, BestAnswers
from questbook.course import Chapter
from questbook.hand_ins.answers import StudentAnswers, Unreadable


@dataclass
class Mark:
    """`share` runs from 0 to 1, or is None if it could not be marked. `file` is where it came from."""

    status: Status = "not attempted"
    share: float | None = 0
    code: str = ""
    file: str = ""
    failure: Failure | None = None
    trouble: str = ""


class Marker:
    """`try_code(name, code)` gives one version its verdict."""

    def __init__(
        self, chapter: Chapter, answers: StudentAnswers, try_code: Callable[[str, str], Verdict]
    ) -> None:
        self.chapter = chapter
        self.answers = answers
        self.best = BestAnswers(chapter, partial(answers.versions, chapter), try_code)

    def mark(self, name: str) -> Mark:
        attempt = self.best.of(name)
        if attempt and attempt.verdict.status == "passed":
            return _mark_for(attempt)
        unreadable = self.answers.unreadable(self.chapter, name)
        for each in self.best.tried(name):
            if each.verdict.failure and self._may_need_their_python(each):
                unreadable = self.answers.too_new(name, each.version.code, each.verdict.failure.error)
        if unreadable and (unreadable.may_be_right or attempt is None):
            return _mark_for_unreadable(unreadable)
        if attempt is None:
            # It may be in a file that could not be read.
            return Mark(share=None if self.answers.troubles else 0)
        mark = _mark_for(attempt)
        if unreadable and not mark.trouble:
            mark.trouble = unreadable.trouble
        return mark

    def _may_need_their_python(self, attempt: Attempt) -> bool:
        """An import may be missing here. So may anything else, in code that is said to have passed there."""
        kinds = attempt.verdict.error_kinds
        if not (kinds and self.answers.has_newer_python):
            return False
        if "ImportError" in kinds:
            return True
        is_a_newer_call = "AttributeError" in kinds or "TypeError" in kinds
        return is_a_newer_call and self.answers.is_said_to_have_passed(attempt.version.code)


def _mark_for(attempt: Attempt) -> Mark:
    version = attempt.version
    verdict = attempt.verdict
    return Mark(verdict.status, verdict.share, version.code, version.origin, verdict.failure, verdict.trouble)


def _mark_for_unreadable(unreadable: Unreadable) -> Mark:
    share = None if unreadable.may_be_right else 0
    failure = Failure(unreadable.sentence)
    return Mark("not yet", share, unreadable.code, failure=failure, trouble=unreadable.trouble)
