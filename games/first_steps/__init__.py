"""First steps: a very small game about a toll bridge, to try one's first lines of Python on."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.first_steps.panel import BridgePanel


def play(seed: int | None = None) -> "BridgePanel":
    """Open the game. The same seed and the same moves give the same game."""
    from games.first_steps.panel import BridgePanel

    return BridgePanel(seed)
