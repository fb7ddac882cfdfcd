"""Finds unusually similar work, in time that grows with the class and not with its pairs.

Answers are cut into overlapping runs of tokens. A run counts only if it is not in the starter, and few in the
class have it. What is left is what two students would be unlikely to share by chance.
"""

import builtins
import keyword
import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from zlib import crc32

from questbook.checking import reference
from questbook.course import Chapter

REFERENCE = "the reference solution"
RUN = 8
FEWEST_SHARED = 30
LEAST_SHARE = 0.5
LEAST_SHARE_OF_REFERENCE = 0.9
MOST_PAIRS = 50
TOKEN = re.compile(r"""#[^\n]*|"{3}.*?"{3}|'{3}.*?'{3}|"[^"\n]*"|'[^'\n]*'|\.?\w+|\S""", re.DOTALL)
FIXED_WORDS = frozenset([*keyword.kwlist, *dir(builtins)])


@dataclass(frozen=True)
class Likeness:
    """`share` is how much of the smaller one's distinctive code the other has too."""

    first: str
    second: str
    share: float
    exercises: list[str]


@lru_cache(maxsize=4096)
def _runs(exercise: str, code: str, keep_names: bool) -> frozenset[int]:
    """Comments and layout never count. Names count only against the reference, which is copied as it is."""
    tokens = [
        token.replace("'", '"') if keep_names or not token.isidentifier() or token in FIXED_WORDS else "_"
        for token in TOKEN.findall(code)
        if not token.startswith(("#", '"""', "'''"))
    ]
    runs = (" ".join([exercise, *tokens[at : at + RUN]]) for at in range(len(tokens) - RUN + 1))
    return frozenset(crc32(run.encode()) for run in runs)


def _all_runs(answers: Iterable[tuple[str, str]], keep_names: bool = False) -> set[int]:
    return set().union(*(_runs(exercise, code, keep_names) for exercise, code in answers))


def similar_work(work: Mapping[str, Mapping[str, str]], chapters: Sequence[Chapter]) -> list[Likeness]:
    """`work` is each student's code for each exercise. The most alike come first."""
    solutions = {name: code for chapter in chapters for name, code in reference.solutions(chapter).items()}
    starter = [(name, chapter.stub_cell(name)) for chapter in chapters for name in chapter.exercises]
    mistaken = [
        (name, mistake.code(solutions[name]))
        for chapter in chapters
        for name in chapter.exercises
        for mistake in reference.mistakes(chapter, name)
    ]
    few = min(12, max(4, len(work) // 10))
    usual = _all_runs([*starter, *solutions.items(), *mistaken])
    found = [*_among_classmates(work, usual, few), *_with_reference(work, solutions, starter, few)]
    return sorted(found, key=lambda each: (-each.share, each.first, each.second))[:MOST_PAIRS]


def _among_classmates(work: Mapping[str, Mapping[str, str]], usual: set[int], few: int) -> Iterable[Likeness]:
    students = list(work)
    runs = [array("L", _all_runs(work[student].items()) - usual) for student in students]
    holders = Counter(run for its in runs for run in its)
    shared_by: dict[int, list[int]] = defaultdict(list)
    for index, its in enumerate(runs):
        for run in its:
            if 2 <= holders[run] <= few:
                shared_by[run].append(index)
    distinctive = [sum(holders[run] <= few for run in its) for its in runs]
    for (one, other), count in Counter(
        pair for its in shared_by.values() for pair in combinations(its, 2)
    ).items():
        share = count / min(distinctive[one], distinctive[other])
        if count >= FEWEST_SHARED and share >= LEAST_SHARE:
            common = {run for run in {*runs[one]} & {*runs[other]} if holders[run] <= few}
            alike = [name for name, code in work[students[one]].items() if common & _runs(name, code, False)]
            yield Likeness(students[one], students[other], share, alike)


def _with_reference(
    work: Mapping[str, Mapping[str, str]],
    solutions: Mapping[str, str],
    starter: list[tuple[str, str]],
    few: int,
) -> Iterable[Likeness]:
    telling = _all_runs(solutions.items(), True) - _all_runs(starter, True)
    copied = {
        student: array("L", _all_runs(answers.items(), True) & telling) for student, answers in work.items()
    }
    holders = Counter(run for its in copied.values() for run in its)
    rare = {run for run in telling if holders[run] <= max(few, len(work) // 5)}
    for student, answers in work.items():
        own = rare.intersection(copied[student])
        if len(own) >= FEWEST_SHARED:
            share = len(own) / len(rare & _all_runs(((name, solutions[name]) for name in answers), True))
            if share >= LEAST_SHARE_OF_REFERENCE:
                alike = [name for name, code in answers.items() if own & _runs(name, code, True)]
                yield Likeness(student, REFERENCE, share, alike)
