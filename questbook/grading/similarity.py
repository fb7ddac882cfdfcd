"""Finds unusually similar work, in time that grows with the class and not with its pairs.

Answers are cut into overlapping runs of tokens. A run counts only if it is not in the starter, and few in the
class have it. What is left is what two students would be unlikely to share by chance.
"""

import builtins
import keyword
import tokenize
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations, repeat
from typing import NamedTuple

from questbook.checking import reference
from questbook.core.tokens import TRIPLE_QUOTES, pieces, tokens_in
from questbook.course import Chapter

REFERENCE = "the reference solution"
RUN = 8
FEWEST_SHARED = 30
LEAST_SHARE = 0.5
LEAST_SHARE_OF_REFERENCE = 0.9
MOST_PAIRS = 50
FIXED_WORDS = frozenset([*keyword.kwlist, *dir(builtins)])
# Each student's code for each exercise.
Work = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Likeness:
    """`share` is how much of the smaller one's distinctive code the other has too."""

    first: str
    second: str
    share: float
    exercises: list[str]


class Words(NamedTuple):
    as_written: tuple[str, ...]
    without_names: tuple[str, ...]


# A class repeats lines far more often than whole answers.
@lru_cache(maxsize=16_384)
def _words(piece: str) -> Words:
    """Comments, docstrings and layout never count. An attribute is not a name that a copier can change."""
    as_written: list[str] = []
    without_names: list[str] = []
    for kind, text, _ in tokens_in(piece):
        if kind == tokenize.COMMENT or text.startswith(TRIPLE_QUOTES):
            continue
        if kind == tokenize.NAME and as_written[-1:] == ["."]:
            as_written[-1] = without_names[-1] = f".{text}"
            continue
        word = text.replace("'", '"')
        is_own_name = kind == tokenize.NAME and word not in FIXED_WORDS
        as_written.append(word)
        without_names.append("_" if is_own_name else word)
    return Words(tuple(as_written), tuple(without_names))


class Runs(NamedTuple):
    """Names count only against the reference, which is copied as it is."""

    as_written: set[int]
    without_names: set[int]


def _runs(answers: Iterable[tuple[str, str]]) -> Runs:
    runs = Runs(set(), set())
    for exercise, code in answers:
        as_written: list[str] = []
        without_names: list[str] = []
        for piece in pieces(code):
            words = _words(piece.strip())
            as_written += words.as_written
            without_names += words.without_names
        runs.as_written.update(_hashes(exercise, as_written))
        runs.without_names.update(_hashes(exercise, without_names))
    return runs


def _hashes(exercise: str, words: list[str]) -> Iterator[int]:
    shifted = [words[offset:] for offset in range(RUN)]
    return map(hash, zip(repeat(exercise), *shifted, strict=False))


def similar_work(work: Work, chapters: Sequence[Chapter]) -> list[Likeness]:
    """The most alike come first."""
    solutions = {name: code for chapter in chapters for name, code in reference.solutions(chapter).items()}
    starter = [(name, chapter.stub_cell(name)) for chapter in chapters for name in chapter.exercises]
    mistaken = [
        (name, mistake.code(solutions[name]))
        for chapter in chapters
        for name in chapter.exercises
        for mistake in reference.mistakes(chapter, name)
    ]
    usual = _runs([*starter, *solutions.items(), *mistaken]).without_names
    telling = _runs(solutions.items()).as_written - _runs(starter).as_written

    @lru_cache(maxsize=4096)
    def notable_runs(exercise: str, code: str) -> Runs:
        runs = _runs([(exercise, code)])
        return Runs(runs.as_written & telling, runs.without_names - usual)

    # Arrays, because a set for each student of a large class would take far more memory.
    unusual: dict[str, Sequence[int]] = {}
    copied: dict[str, Sequence[int]] = {}
    for student, answers in work.items():
        notable = [notable_runs(exercise, code) for exercise, code in answers.items()]
        unusual[student] = array("q", [*chain.from_iterable(each.without_names for each in notable)])
        copied[student] = array("q", [*chain.from_iterable(each.as_written for each in notable)])
    few = min(12, max(4, len(work) // 10))
    found = [*_among_classmates(work, unusual, few), *_with_reference(work, copied, solutions, telling, few)]
    return sorted(found, key=lambda each: (-each.share, each.first, each.second))[:MOST_PAIRS]


def _among_classmates(work: Work, unusual: Mapping[str, Sequence[int]], few: int) -> Iterator[Likeness]:
    holders = Counter(chain.from_iterable(unusual.values()))
    rare = {run for run, count in holders.items() if count <= few}
    students_with: dict[int, list[str]] = defaultdict(list)
    distinctive = {}
    for student, runs in unusual.items():
        own = rare.intersection(runs)
        distinctive[student] = len(own)
        for run in own:
            if holders[run] > 1:
                students_with[run].append(student)
    shared = Counter(pair for students in students_with.values() for pair in combinations(students, 2))
    for (one, other), count in shared.items():
        share = count / min(distinctive[one], distinctive[other])
        if count >= FEWEST_SHARED and share >= LEAST_SHARE:
            common = rare.intersection(unusual[one], unusual[other])
            alike = [name for name, code in work[one].items() if common & _runs([(name, code)]).without_names]
            yield Likeness(one, other, share, alike)


def _with_reference(
    work: Work,
    copied: Mapping[str, Sequence[int]],
    solutions: Mapping[str, str],
    telling: set[int],
    few: int,
) -> Iterator[Likeness]:
    holders = Counter(chain.from_iterable(copied.values()))
    most_holders = max(few, len(work) // 5)
    rare = {run for run in telling if holders[run] <= most_holders}
    rare_in = {name: rare & _runs([(name, code)]).as_written for name, code in solutions.items()}
    for student, answers in work.items():
        own = rare.intersection(copied[student])
        if len(own) < FEWEST_SHARED:
            continue
        share = len(own) / sum(len(rare_in[name]) for name in answers)
        if share >= LEAST_SHARE_OF_REFERENCE:
            alike = [name for name in answers if own & rare_in[name]]
            yield Likeness(student, REFERENCE, share, alike)
