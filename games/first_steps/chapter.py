"""What this chapter gives the kit. The pictures are imported on use, as matplotlib is slow to load."""

from typing import TYPE_CHECKING

from games.first_steps.bots import BOTS
from games.first_steps.engine import TollBridge, new_game
from games.first_steps.exercises import EXERCISES
from games.first_steps.quizzes import QUIZZES
from questbook.course.parts import ChapterParts, GameParts

if TYPE_CHECKING:
    from questbook.screen.pen import Pen
    from questbook.screen.sprites import Frame


def still(game: TollBridge) -> "Frame":
    from games.first_steps import board

    return board.still(game)


def emblem(pen: "Pen") -> None:
    from games.first_steps import art

    art.emblem(pen)


CHAPTER = ChapterParts(
    title="First steps",
    exercises=EXERCISES,
    game=GameParts(
        new_game=new_game,
        bots=BOTS,
        still=still,
    ),
    emblem=emblem,
    quizzes=QUIZZES,
)
