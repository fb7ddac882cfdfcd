"""Castle Battle: hire peons, give them jobs, and bring the other castle down."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from games.castle_battle.panel import CastlePanel


def play(seed: int | None = None, **options: Any) -> "CastlePanel":
    """Open the game. The same seed and the same moves give the same game.

    The options are `computer_peons`, `two_humans`, `random_repair` and `random_attack`, each True or False,
    and `combatants`, a list of two to six words, each "human" or "computer".
    """
    from games.castle_battle.panel import CastlePanel
    from games.castle_battle.state import Options

    return CastlePanel(seed, Options.chosen(**options))


def trial(bot: str | Callable[..., str], games: int = 1000, seed: int = 0) -> None:
    """Let a bot play many games on your rules, and show how it did. Give a function, "rush" or "mason"."""
    from games.castle_battle.analysis import try_bot

    try_bot(bot, games, seed)
