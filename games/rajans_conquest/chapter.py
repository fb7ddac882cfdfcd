"""What this chapter gives the kit. The pictures are imported on use, as matplotlib is slow to load."""

from typing import TYPE_CHECKING

from games.rajans_conquest.bots import BOTS, entrant
from games.rajans_conquest.engine import Conquest, new_game
from games.rajans_conquest.exercises import EXERCISES
from games.rajans_conquest.quizzes import QUIZZES
from questbook.course.parts import ChapterParts, Demonstration, GameParts

if TYPE_CHECKING:
    from questbook.screen.pen import Pen
    from questbook.screen.sprites import Frame


def still(game: Conquest) -> "Frame":
    from games.rajans_conquest import board

    return board.still(game)


def emblem(pen: "Pen") -> None:
    from games.rajans_conquest import art

    art.emblem(pen)


CHAPTER = ChapterParts(
    title="Rajan's Conquest",
    exercises=EXERCISES,
    game=GameParts(
        new_game=new_game,
        bots=BOTS,
        still=still,
        demonstrations=[
            Demonstration({}, "sensible"),
            Demonstration({}, "random"),
        ],
        entrant=entrant,
    ),
    emblem=emblem,
    quizzes=QUIZZES,
)
