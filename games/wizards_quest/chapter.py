"""What this chapter gives the kit. The pictures are imported on use, as matplotlib is slow to load."""

from typing import TYPE_CHECKING

from games.wizards_quest.bots import BOTS
from games.wizards_quest.engine import Quest, new_game
from games.wizards_quest.exercises import EXERCISES
from games.wizards_quest.quizzes import QUIZZES
from questbook.course.parts import ChapterParts, Demonstration, GameParts

if TYPE_CHECKING:
    from questbook.screen.pen import Pen
    from questbook.screen.sprites import Frame


def still(game: Quest) -> "Frame":
    from games.wizards_quest import board

    return board.still(game)


def emblem(pen: "Pen") -> None:
    from games.wizards_quest import art

    art.emblem(pen)


CHAPTER = ChapterParts(
    title="Wizard's Quest",
    exercises=EXERCISES,
    game=GameParts(
        new_game=new_game,
        bots=BOTS,
        still=still,
        demonstrations=[
            Demonstration({}, "chatty"),
            Demonstration({"focus": "speed", "difficulty": "nightmare"}, "sage"),
            Demonstration({}, "dabbler"),
        ],
    ),
    emblem=emblem,
    quizzes=QUIZZES,
)
