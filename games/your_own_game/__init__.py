"""Dragon's Hoard: three nights to rob a sleeping dragon, who stirs at every sound."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.your_own_game.panel import HoardPanel


def play(seed: int | None = None) -> "HoardPanel":
    """Open the game. The same seed and the same moves give the same game."""
    from games.your_own_game.panel import HoardPanel

    return HoardPanel(seed)
