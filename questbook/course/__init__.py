"""Finds chapters, lessons and exercises by name, so that a new game plugs in as the others do."""

import json
import re
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from questbook.core.errors import QuestbookError, did_you_mean
from questbook.course.exercise import Exercise, Quiz
from questbook.course.lesson import Lesson
from questbook.course.parts import ChapterParts, GameParts

CHAPTER_FOLDER = re.compile(r"\d\d_(\w+)")
LESSONS = Path(__file__).resolve().parents[2] / "notebooks"
FIRST_PAGE = "welcome.ipynb"


@dataclass(frozen=True)
class Chapter:
    name: str
    folder: Path

    @cached_property
    def parts(self) -> ChapterParts:
        """What the chapter declares. It is imported on first use, so that lessons open quickly."""
        declaration = f"games.{self.name}.chapter"
        if find_spec(declaration) is None:
            raise QuestbookError(
                f"{self.root / 'games' / self.name} has no chapter.py to declare its parts. "
                "If it was made with Questbook 0.2, CHANGELOG.md gives the steps to upgrade it."
            )
        parts: ChapterParts = import_module(declaration).CHAPTER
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
        """The folder that holds this chapter's `games`, `solutions` and `notebooks`."""
        return self.folder.parent.parent

    @property
    def stubs_path(self) -> Path:
        return self.root / "games" / self.name / "stubs.json"

    def stubs_in_lessons(self) -> dict[str, dict[str, str]]:
        return {lesson.path.name: lesson.exercise_cells for lesson in self.lessons}

    @cached_property
    def _stubs(self) -> dict[str, dict[str, str]]:
        # Someone who works straight in a checkout writes over the lessons' stubs, so a record is kept.
        if self.stubs_path.exists():
            return dict(json.loads(self.stubs_path.read_bytes()))
        return self.stubs_in_lessons()

    @cached_property
    def lesson_of(self) -> dict[str, Lesson]:
        """Each exercise's lesson, in the order they are set."""
        return {name: Lesson(self.folder / file) for file, cells in self._stubs.items() for name in cells}

    def stub_cell(self, exercise: str) -> str:
        return self._stubs[self.lesson_of[exercise].path.name][exercise]

    @cached_property
    def exercises(self) -> dict[str, Exercise]:
        return {exercise.name: exercise for exercise in self.parts.exercises}


def chapters() -> dict[str, Chapter]:
    """Every chapter in course order. Each `games` folder has its lessons in `notebooks` beside it."""
    # This is first asked while `games` is being imported, before its path has the added folders.
    return _chapters_in(*import_module("games").__path__)


@cache
def _chapters_in(*packages: str) -> dict[str, Chapter]:
    found: dict[str, Chapter] = {}
    for games in map(Path, packages):
        for folder in games.parent.glob("notebooks/*"):
            if (match := CHAPTER_FOLDER.fullmatch(folder.name)) and (games / match[1]).is_dir():
                found.setdefault(match[1], Chapter(match[1], folder))
    return dict(sorted(found.items(), key=lambda item: item[1].folder.name))


def chapter(name: str) -> Chapter:
    if name not in chapters():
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
