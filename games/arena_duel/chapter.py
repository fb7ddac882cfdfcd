"""What this chapter gives the kit. The pictures are imported on use, as matplotlib is slow to load."""

from typing import TYPE_CHECKING

from games.arena_duel.bots import BOTS, contest
from games.arena_duel.engine import Duel, new_game
from games.arena_duel.exercises import EXERCISES
from games.arena_duel.quizzes import QUIZZES
from questbook.course.parts import ChapterParts, Demonstration, GameParts

if TYPE_CHECKING:
    from questbook.screen.pen import Pen
    from questbook.screen.sprites import Frame


def still(game: Duel) -> "Frame":
    from games.arena_duel import board

    return board.still(game)


def emblem(pen: "Pen") -> None:
    from games.arena_duel import art

    art.emblem(pen)


CHAPTER = ChapterParts(
    title="Arena Duel",
    exercises=EXERCISES,
    game=GameParts(
        new_game=new_game,
        bots=BOTS,
        still=still,
        demonstrations=[
            Demonstration({}, "watch"),
            Demonstration({"left": "ralph", "right": "wally"}, "watch"),
        ],
        match=contest,
    ),
    emblem=emblem,
    quizzes=QUIZZES,
)
