"""What a chapter declares about itself, as `CHAPTER` in its `chapter.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from questbook.course.exercise import Exercise, Quiz
from questbook.game import Bot, Game

GameType = TypeVar("GameType", bound=Game)


class Demonstration(NamedTuple):
    """Options for `new_game`, and the name of the bot that plays. None is the default bot."""

    options: Mapping[str, Any]
    bot: str | None = None


class Match(NamedTuple):
    """One game of a tournament, with the bot that moves in it, and the side that the entry is on."""

    game: Game
    bot: Bot
    side: str


@dataclass(frozen=True)
class GameParts(Generic[GameType]):
    """What simulation, `show_me`, slides and the tournament need of a game.

    `new_game(rules, seed, **options)` makes one, and `still(game)` draws it as a `Frame`.
    `bots` has the default first. `demonstrations` between them put every rule to use.

    A learner's entry in the tournament is the bot that `entrant(rules)` returns, with `move_types` naming
    any tuple classes that its moves have. An entry that plays from inside the engine, as a fighter does,
    is set up by `match(rules, seed)` instead.
    """

    new_game: Callable[..., GameType]
    bots: Mapping[str, Callable[[GameType, Random], Any]]
    still: Callable[[GameType], Any]
    demonstrations: Sequence[Demonstration] = (Demonstration({}),)
    entrant: Callable[[Any], Bot] | None = None
    move_types: Sequence[type] = ()
    match: Callable[[Any, int], Match] | None = None


class RubricLine(NamedTuple):
    """A part of a project that is marked by hand, and what earns full, half and no marks."""

    points: float
    full: str = ""
    half: str = ""
    none: str = ""


@dataclass(frozen=True)
class ChapterParts:
    """`exercises` are in the order that the lessons set them. `emblem(pen)` draws its landmark on the map.

    `libraries` are those that answers may import, besides the standard library and the course's own.
    """

    title: str
    exercises: Sequence[Exercise] = ()
    game: GameParts[Any] | None = None
    emblem: Callable[[Any], None] | None = None
    quizzes: Mapping[str, Quiz] = field(default_factory=dict)
    rubric: Mapping[str, RubricLine] = field(default_factory=dict)
    libraries: Sequence[str] = ()
