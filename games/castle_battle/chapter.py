"""What this chapter gives the kit. The pictures are imported on use, as matplotlib is slow to load."""

from typing import TYPE_CHECKING

from games.castle_battle.bots import BOTS, entrant
from games.castle_battle.engine import CastleBattle, new_game
from games.castle_battle.exercises import EXERCISES
from games.castle_battle.quizzes import QUIZZES
from games.castle_battle.state import Assign, Create, Wait
from questbook.course.parts import ChapterParts, Demonstration, GameParts

if TYPE_CHECKING:
    from questbook.screen.pen import Pen
    from questbook.screen.sprites import Frame

MELEE = {"combatants": ("human", "computer", "computer"), "random_attack": True, "random_repair": True}


def still(game: CastleBattle) -> "Frame":
    from games.castle_battle import board

    return board.still(game)


def emblem(pen: "Pen") -> None:
    from games.castle_battle import art

    art.emblem(pen)


CHAPTER = ChapterParts(
    title="Castle Battle",
    exercises=EXERCISES,
    game=GameParts(
        new_game=new_game,
        bots=BOTS,
        still=still,
        demonstrations=[
            Demonstration({}, "mason"),
            Demonstration({}, "rush"),
            Demonstration(MELEE, "mason"),
        ],
        entrant=entrant,
        move_types=(Assign, Create, Wait),
    ),
    emblem=emblem,
    quizzes=QUIZZES,
)
