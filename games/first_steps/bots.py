"""Computer players."""

from random import Random

from games.first_steps.engine import TollBridge
from questbook.game import Bot, random_bot


def hopeful(game: TollBridge, rng: Random) -> str:
    """Chops, sells and tries the troll, over and over."""
    return ("chop", "sell", "pay")[game.rounds % 3]


BOTS: dict[str, Bot] = {"hopeful": hopeful, "random": random_bot}
