"""Reads a chapter's solutions, other right answers, known mistakes and stubs."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from questbook.checking.annotations import without_annotations
from questbook.checking.rules import Rules
from questbook.checking.scopes import DEFINITIONS
from questbook.checking.statements import Statement, statements
from questbook.checking.workbook import Workbook
from questbook.core.errors import QuestbookError
from questbook.core.tokens import with_name_changed
from questbook.course import Chapter, chapter_of
from questbook.course.exercise import Mistake

WORD_BOUNDARY = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")


def solutions_folder(chapter: Chapter) -> Path:
    return chapter.root / "solutions" / chapter.name


def solution_path(chapter: Chapter, exercise: str) -> Path:
    """`is_fallen.py`, `gun_tower.py` for `GunTower`, and `hero_name.py` for `HERO_NAME`."""
    snake_case = WORD_BOUNDARY.sub("_", exercise).lower()
    return solutions_folder(chapter) / f"{snake_case}.py"


@dataclass(frozen=True, eq=False)
class Solutions(Mapping[str, str]):
    """Code by exercise. A file is read when its exercise is first asked for."""

    chapter: Chapter
    names: tuple[str, ...]

    def __getitem__(self, name: str) -> str:
        if name not in self.names:
            raise KeyError(name)
        return _code_of(self.chapter, name, name)

    def __contains__(self, name: object) -> bool:
        return name in self.names

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)


@cache
def solutions(chapter: Chapter) -> Solutions:
    """The code of each reference answer, as a learner is shown it. A graded pack has none."""
    if is_graded(chapter):
        return Solutions(chapter, ())
    return Solutions(chapter, tuple(chapter.exercises))


def other_answers(chapter: Chapter, exercise: str) -> list[str]:
    """The code of each of `OTHER_ANSWERS`, under the exercise's name, as a learner might write it."""
    listed = []
    for statement in statements(_source_of(chapter, exercise)):
        match statement.node:
            case ast.Assign(targets=[ast.Name("OTHER_ANSWERS")], value=ast.List(names)):
                listed = [ast.unparse(name) for name in names]
    return [with_name_changed(_code_of(chapter, exercise, name), name, exercise) for name in listed]


def _source_of(chapter: Chapter, exercise: str) -> str:
    path = solution_path(chapter, exercise)
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise QuestbookError(f"The solution of `{exercise}` belongs in {path}, which is missing.") from None


@cache
def _code_of(chapter: Chapter, exercise: str, name: str) -> str:
    """One definition in an exercise's file, with the helpers and imports that it needs."""
    source = _source_of(chapter, exercise)
    if not Workbook([source]).definitions(name):
        path = solution_path(chapter, exercise)
        raise QuestbookError(f"{path} does not define `{name}`, or Python cannot read it.")
    annotated = _needed_for(name, source, chapter)
    # Some imports were needed only by the annotations.
    return _needed_for(name, without_annotations(annotated), chapter)


def _needed_for(name: str, source: str, chapter: Chapter) -> str:
    book = Workbook([source])
    return book.code_for(name, book.definitions(name)[-1], chapter.exercises)


def key_path(chapter: Chapter) -> Path:
    """Where a graded pack keeps what the reference did, in place of the reference."""
    return chapter.root / "games" / chapter.name / "key.json"


@cache
def is_graded(chapter: Chapter) -> bool:
    return key_path(chapter).exists() and not any(solutions_folder(chapter).glob("*.py"))


@cache
def recorded_key(chapter: Chapter) -> dict[str, Any]:
    return dict(json.loads(key_path(chapter).read_bytes()))


def reference_rules(chapter: Chapter) -> Rules:
    return Rules(chapter.exercises, solutions(chapter))


def mistakes(chapter: Chapter, exercise: str) -> list[Mistake]:
    if is_graded(chapter):
        return [Mistake(**each["mistake"]) for each in recorded_key(chapter)[exercise]["mistakes"]]
    return list(declared_in_solution(chapter, exercise, "MISTAKES") or [])


@cache
def declared_in_solution(chapter: Chapter, exercise: str, name: str) -> Any:
    """One value in an exercise's file, or None. Importing the whole file might load matplotlib."""
    book = Workbook([_source_of(chapter, exercise)])
    namespace: dict[str, Any] = {}
    if places := book.definitions(name):
        exec(book.code_for(name, places[-1], supplied=()), namespace)
    return namespace.get(name)


def find_mistake(exercise: str, mistake_id: str) -> Mistake | None:
    """The mistake that a record names, if the course still knows it."""
    chapter = chapter_of(exercise)
    if chapter is None:
        return None
    known = {mistake.id: mistake for mistake in mistakes(chapter, exercise)}
    return known.get(mistake_id)


@cache
def stub(chapter: Chapter, exercise: str) -> Statement:
    cell = chapter.stub_cell(exercise)
    return next(each for each in statements(cell) if exercise in each.binds)


def is_constant(chapter: Chapter, exercise: str) -> bool:
    return not isinstance(stub(chapter, exercise).node, DEFINITIONS)


@lru_cache(maxsize=4096)
def is_untouched(chapter: Chapter, exercise: str, definition: Statement) -> bool:
    return definition.is_blank or definition.says_the_same_as(stub(chapter, exercise))
