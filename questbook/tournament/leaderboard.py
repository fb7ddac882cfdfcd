"""Writes a tournament's results: a table, and a page to project with replays of the best bots."""

from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from questbook.cards.pages import render
from questbook.checking.reference import reference_rules
from questbook.course import Chapter
from questbook.game import Bot, Game, play_out, turns
from questbook.grading.sandbox.contest import replay
from questbook.grading.text import write_table
from questbook.simulation import confidence_interval

if TYPE_CHECKING:
    # Each worker imports this module, and has no use for matplotlib.
    from questbook.screen.sprites import Frame, Sprite

REPLAYS = 3
MOST_SCENES = 60


@dataclass
class Standing:
    """`best_game` sets up its quickest win or, with none, its longest game, as `contest.replay` does."""

    student: str
    games: int = 0
    wins: int = 0
    rounds: int = 0
    forfeit: str = ""
    best_rank: tuple[bool, int] = (True, 1)
    best_game: tuple[Any, ...] = ()
    place: int = 0

    @property
    def interval(self) -> tuple[float, float]:
        return confidence_interval(self.wins, self.games)

    @property
    def order(self) -> tuple[bool, int, int]:
        return bool(self.forfeit), -self.wins, self.rounds


def ranked(standings: list[Standing]) -> list[Standing]:
    """Bots with equal results share a place, so that no name wins by the alphabet."""
    places: dict[tuple[bool, int, int], int] = {}
    standings = sorted(standings, key=lambda each: each.order)
    for place, each in enumerate(standings, 1):
        each.place = places.setdefault(each.order, place)
    return standings


def write_results(out: Path, chapter: Chapter, standings: list[Standing], games: int, seed: int) -> None:
    out.mkdir(parents=True, exist_ok=True)
    rows = [_table_row(each) for each in standings]
    write_table(out / f"{chapter.name}.csv", [["student", "games", "wins", "low", "high", "forfeit"], *rows])
    replays = [(each.student, _scenes(chapter, each)) for each in standings[:REPLAYS] if not each.forfeit]
    # The page holds each sprite once, and the browser puts the frames together.
    sprites = dict.fromkeys(
        stamp.sprite for _, scenes in replays for frame, _ in scenes for stamp in frame.stamps
    )
    page = render(
        "tournament.html",
        chapter=chapter,
        standings=standings,
        replays=replays,
        sprites=[(sprite, _address(sprite)) for sprite in sprites],
        games=games,
        seed=seed,
    )
    (out / f"{chapter.name}.html").write_bytes(page.encode(errors="replace"))


def _table_row(standing: Standing) -> list[str]:
    counts = [standing.student, str(standing.games), str(standing.wins)]
    if standing.forfeit:
        return [*counts, "", "", standing.forfeit]
    low, high = standing.interval
    return [*counts, f"{low:.3f}", f"{high:.3f}", ""]


def _scenes(chapter: Chapter, standing: Standing) -> list[tuple["Frame", str]]:
    """A standing's best game, as frames with their text. A long game is thinned out."""
    seed = standing.best_game[1]

    def best_game() -> tuple[Game, Bot]:
        return replay(chapter.name, reference_rules(chapter), *standing.best_game)[:2]

    moves = len(play_out(*best_game(), seed))
    shown = {round(moves * step / MOST_SCENES) for step in range(MOST_SCENES + 1)}
    game, bot = best_game()
    return [
        (chapter.game.still(game), game.text())
        for move, _ in enumerate(chain([None], turns(game, bot, seed)))
        if move in shown
    ]


def _address(sprite: "Sprite") -> str:
    buffer = BytesIO()
    sprite.image.save(buffer, "webp", quality=90, method=0, lossless=not sprite.smooth)
    return f"data:image/webp;base64,{b64encode(buffer.getvalue()).decode()}"
