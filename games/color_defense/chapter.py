"""What this chapter gives the kit. The pictures are imported on use, as matplotlib is slow to load."""

from typing import TYPE_CHECKING

from games.color_defense.bots import BOTS
from games.color_defense.engine import ColorDefense, new_game
from games.color_defense.exercises import EXERCISES
from games.color_defense.quizzes import QUIZZES
from questbook.course.parts import ChapterParts, Demonstration, GameParts

if TYPE_CHECKING:
    from questbook.screen.pen import Pen
    from questbook.screen.sprites import Frame


def still(game: ColorDefense) -> "Frame":
    from games.color_defense import board

    return board.still(game)


def emblem(pen: "Pen") -> None:
    from games.color_defense import art

    art.emblem(pen)


CHAPTER = ChapterParts(
    title="Color Defense",
    exercises=EXERCISES,
    game=GameParts(
        new_game=new_game,
        bots=BOTS,
        still=still,
        demonstrations=[
            Demonstration({}, "builder"),
            Demonstration({}, "idle"),
            Demonstration({"upgrades": {"freeze_ray": 1}}, "mixer"),
        ],
    ),
    emblem=emblem,
    quizzes=QUIZZES,
)
