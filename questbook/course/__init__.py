"""Finds chapters, lessons and exercises by name, so that a new game plugs in as the others do."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

from questbook.core.errors import QuestbookError, did_you_mean
from questbook.course.exercise import Exercise, Quiz
from questbook.course.lesson import Lesson
from questbook.course.parts import ChapterParts, GameParts
from questbook.course.places import KIT, lessons_under
from questbook.course.places import LESSONS as LESSONS
from questbook.course.stubs import recorded_stubs

CHAPTER_FOLDER = re.compile(r"\d\d_(\w+)")
DECLARATION = "chapter.py"
FIRST_PAGE = "welcome.ipynb"


@dataclass(frozen=True)
class Chapter:
    name: str
    folder: Path

    @cached_property
    def parts(self) -> ChapterParts:
        """What the chapter declares. It is imported on first use, so that lessons open quickly."""
        parts: ChapterParts = import_module(f"games.{self.name}.chapter").CHAPTER
        return parts

    @property
    def title(self) -> str:
        return self.parts.title

    @property
    def game(self) -> GameParts[Any]:
        if self.parts.game is None:
            raise QuestbookError(f"{self.title} has no game.")
        return self.parts.game

    @cached_property
    def lessons(self) -> list[Lesson]:
        return [Lesson(path) for path in sorted(self.folder.glob("[0-9]*.ipynb"))]

    @property
    def root(self) -> Path:
        """The folder that holds this chapter's `games` and `solutions`."""
        if self.folder.parent == LESSONS:
            return KIT
        return self.folder.parent.parent

    @property
    def declaration(self) -> Path:
        return self.root / "games" / self.name / DECLARATION

    @cached_property
    def _stubs(self) -> dict[str, tuple[Lesson, str]]:
        """Each exercise's lesson and untouched cell. A copy of a lesson counts only if that is lost."""
        records = {lesson: recorded_stubs(lesson) for lesson in self.lessons}

        def order(lesson: Lesson) -> tuple[str, bool]:
            original = Path(records[lesson].lesson)
            is_copy = lesson.path.name != original.name
            return original.stem, is_copy

        found: dict[str, tuple[Lesson, str]] = {}
        for lesson in sorted(records, key=order):
            for stub in records[lesson].stubs:
                found.setdefault(stub.exercise, (lesson, stub.cell))
        return found

    @cached_property
    def lesson_of(self) -> dict[str, Lesson]:
        """Each exercise's lesson, in the order they are set."""
        return {name: lesson for name, (lesson, _) in self._stubs.items()}

    def stub_cell(self, exercise: str) -> str:
        if exercise not in self._stubs:
            raise QuestbookError(
                f"No lesson in {self.folder} sets `{exercise}`. If its lesson is damaged or missing, put it "
                f"back. If the exercise is new, run `questbook stubs --chapter {self.name}`."
            )
        _, cell = self._stubs[exercise]
        return cell

    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        return {exercise.name: exercise for exercise in self.parts.exercises}


def chapters() -> dict[str, Chapter]:
    """Every chapter in course order. One that cannot be loaded is left out, so that the rest still work."""
    # This is first asked while `games` is being imported, before its path has the added folders.
    return _declared_in(*import_module("games").__path__)


@cache
def _declared_in(*packages: str) -> dict[str, Chapter]:
    found: dict[str, Chapter] = {}
    for each in _chapters_in(*packages):
        if each.declaration.exists():
            found.setdefault(each.name, each)
    in_order = sorted(found.values(), key=lambda each: each.folder.name)
    return {each.name: each for each in in_order}


def _chapters_in(*packages: str) -> Iterator[Chapter]:
    for games in map(Path, packages):
        for folder in lessons_under(games.parent).glob("*"):
            match = CHAPTER_FOLDER.fullmatch(folder.name)
            if match and (games / match[1]).is_dir():
                yield Chapter(match[1], folder)


def left_out() -> dict[str, str]:
    """Why each chapter that cannot be loaded is left out, by its name."""
    return {
        each.name: f"The chapter {each.name} is left out, as it has no {each.declaration} to declare its "
        "parts. If it was made with Questbook 0.2, CHANGELOG.md gives the steps to upgrade it."
        for each in _chapters_in(*import_module("games").__path__)
        if each.name not in chapters()
    }


def refuse_if_left_out(name: str) -> None:
    # Lessons are listed only for a folder that lacks a declaration, as the grader's child may not list them.
    for games in import_module("games").__path__:
        folder = Path(games, name)
        if folder.is_dir() and not (folder / DECLARATION).exists() and name in left_out():
            raise QuestbookError(left_out()[name])


def chapter(name: str) -> Chapter:
    if name not in chapters():
        refuse_if_left_out(name)
        raise QuestbookError(
            f"There is no chapter called {name!r}.{did_you_mean(name, chapters())} "
            f"The chapters are: {', '.join(chapters())}."
        )
    return chapters()[name]


def chapter_of(exercise: str) -> Chapter | None:
    return next((each for each in chapters().values() if exercise in each.lesson_of), None)


def exercise_names() -> list[str]:
    return [name for each in chapters().values() for name in each.lesson_of]


def find_quiz(name: str) -> Quiz:
    for each in chapters().values():
        if name in each.parts.quizzes:
            return each.parts.quizzes[name]
    raise QuestbookError(f"There is no quiz called {name!r}.")
