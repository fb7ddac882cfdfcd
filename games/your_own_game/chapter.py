"""What this chapter gives the kit. The pictures are imported on use, as matplotlib is slow to load."""

from typing import TYPE_CHECKING

from games.your_own_game.bots import BOTS
from games.your_own_game.engine import Hoard, new_game
from games.your_own_game.exercises import EXERCISES
from games.your_own_game.rubric import RUBRIC
from questbook.course.parts import ChapterParts, GameParts

if TYPE_CHECKING:
    from questbook.screen.pen import Pen
    from questbook.screen.sprites import Frame


def still(game: Hoard) -> "Frame":
    from games.your_own_game import board

    return board.still(game)


def emblem(pen: "Pen") -> None:
    from games.your_own_game import art

    art.emblem(pen)


CHAPTER = ChapterParts(
    title="Your own game",
    exercises=EXERCISES,
    game=GameParts(
        new_game=new_game,
        bots=BOTS,
        still=still,
    ),
    emblem=emblem,
    rubric=RUBRIC,
)
