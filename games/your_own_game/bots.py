"""Computer players."""

from random import Random

from games.your_own_game.content import NIGHTS
from games.your_own_game.engine import Hoard
from questbook.game import Bot, random_bot


def careful(game: Hoard, rng: Random) -> str:
    """Grabs the richest treasure left, until it is time to go."""
    cave = game.state
    moves = game.legal_moves()
    needed = game.goal - cave.gold
    last_night = cave.night == NIGHTS
    if "sneak out" in moves and game.rules.time_to_leave(cave.bag, needed, cave.noise, last_night):
        return "sneak out"
    return next(treasure for treasure in ("crown", "goblet", "coins") if treasure in moves)


BOTS: dict[str, Bot] = {"careful": careful, "random": random_bot}
