"""Lists the versions of an answer that are worth trying, and chooses the best."""

import ast
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, combinations

from questbook import course
from questbook.checking.imports import rules_used
from questbook.checking.merging import merged
from questbook.checking.reference import is_constant, is_untouched, solutions
from questbook.checking.statements import Statement, definition_in, free_names
from questbook.checking.verdict import Verdict
from questbook.checking.workbook import Workbook
from questbook.course import Chapter

MOST_VERSIONS = 200
MOST_HELPERS_MIXED = 3


@dataclass(frozen=True)
class Version:
    """An answer as code that stands alone. `file` is empty for one that `check` kept."""

    code: str
    file: str = ""
    cell: int | None = None

    @property
    def origin(self) -> str:
        if not self.file:
            return "the answer that `check` kept"
        if self.cell is None:
            return self.file
        return f"{self.file}, code cell {self.cell}"


@dataclass(frozen=True)
class Attempt:
    version: Version
    verdict: Verdict

    @property
    def rank(self) -> tuple[float, int]:
        return self.verdict.share, self.verdict.right


def with_each_choice_of_helpers(
    chapter: Chapter, name: str, write: Callable[[Collection[str]], str]
) -> Iterator[str]:
    """An answer with the reference standing in for the other exercises, and then with the learner's own.

    `write(supplied)` gives the answer's code, leaving out the exercises in `supplied`.
    """
    rules = chapter.exercises.keys()
    code = write(rules)
    yield code
    if rules.isdisjoint(free_names(code)):
        return
    with_all = write([name])
    helpers = []
    for other in rules:
        definition = definition_in(with_all, other)
        if other != name and definition and not is_untouched(chapter, other, definition):
            helpers.append(other)
    if helpers:
        yield write(rules - helpers)
    if len(helpers) <= MOST_HELPERS_MIXED:
        for count in range(1, len(helpers)):
            for own in combinations(helpers, count):
                yield write(rules - own)


def worked_definitions(chapter: Chapter, name: str, book: Workbook) -> list[int]:
    """Where a learner has had a go at an exercise, last first."""
    places = reversed(book.definitions(name))
    worked = [index for index in places if not is_untouched(chapter, name, book.statements[index])]
    if is_constant(chapter, name):
        return worked
    return [index for index in worked if not _only_tries_it_out(name, book.statements[index])]


def _only_tries_it_out(name: str, statement: Statement) -> bool:
    """`weakest = weakest(castles)` is no new answer, though `weakest = cache(weakest)` is."""
    match statement.node:
        case ast.Assign(value=ast.Constant()) | ast.For(target=ast.Name(id=str())):
            return True
        case ast.Assign(value=ast.Call(func=ast.Name(called))):
            return called == name
    return False


def readings_of(chapter: Chapter, name: str, book: Workbook, index: int) -> Iterator[str]:
    """A helper's name may be given a new meaning further down, and either may be the one intended."""
    for at_end in (False, True):
        yield from with_each_choice_of_helpers(
            chapter, name, partial(book.code_for, name, index, at_end=at_end)
        )


class BestAnswers:
    """The best version of each of one learner's answers. Of equals, the first counts.

    `versions_of(name)` lists them, likeliest first, and `try_code(name, code)` gives one its verdict.
    """

    def __init__(
        self,
        chapter: Chapter,
        versions_of: Callable[[str], Iterable[Version]],
        try_code: Callable[[str, str], Verdict],
    ) -> None:
        self.chapter = chapter
        self.versions_of = versions_of
        self.try_code = try_code
        self._best: dict[str, Attempt | None] = {}
        self._attempts: dict[str, dict[str, Attempt]] = {}

    def of(self, name: str) -> Attempt | None:
        if name not in self._best:
            # Set first, since two answers may each use the other.
            self._best[name] = None
            self._best[name] = self._choose(name)
        return self._best[name]

    def tried(self, name: str) -> list[Attempt]:
        """The versions that were tried, and did not pass."""
        return list(self._attempts.get(name, {}).values())

    def _choose(self, name: str) -> Attempt | None:
        attempts = self._attempts.setdefault(name, {})
        for version in chain(self.versions_of(name), self._with_rules_from_elsewhere(name, attempts)):
            if version.code in attempts:
                continue
            attempt = Attempt(version, self.try_code(name, version.code))
            if attempt.verdict.status == "passed":
                return attempt
            attempts[version.code] = attempt
            if len(attempts) == MOST_VERSIONS:
                return _flagged(_highest(attempts), f"only {MOST_VERSIONS} versions of {name} were tried")
        return _highest(attempts) if attempts else None

    def _with_rules_from_elsewhere(self, name: str, attempts: dict[str, Attempt]) -> Iterator[Version]:
        """A rule that the learner passed in another lesson may have a part that the reference lacks."""
        for version in [attempt.version for attempt in attempts.values()]:
            helpers = _from_other_chapters(self.chapter, version.code)
            for other in sorted(free_names(version.code) & self.chapter.exercises.keys()):
                best = self.of(other)
                if best and best.verdict.status == "passed" and not _share_a_file(best.version, version):
                    helpers[other] = best.version.code
            if helpers:
                yield replace(version, code=merged(helpers | {name: version.code}, self.chapter.exercises))


def _from_other_chapters(chapter: Chapter, code: str) -> dict[str, str]:
    """The reference for rules that no stand-in covers, with those that they use in turn."""
    found: dict[str, str] = {}
    waiting = [code]
    while waiting:
        for name in sorted(rules_used(waiting.pop(), course.exercise_names())):
            home = course.chapter_of(name)
            if home and home != chapter and name in solutions(home) and name not in found:
                found[name] = solutions(home)[name]
                waiting.append(found[name])
    return found


def _share_a_file(first: Version, second: Version) -> bool:
    return bool(first.file) and first.file == second.file


def _highest(attempts: dict[str, Attempt]) -> Attempt:
    return max(attempts.values(), key=lambda attempt: attempt.rank)


def _flagged(attempt: Attempt, trouble: str) -> Attempt:
    return replace(attempt, verdict=replace(attempt.verdict, trouble=trouble))
