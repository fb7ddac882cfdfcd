"""What the panel tells the board and the card, besides the game itself."""

from dataclasses import dataclass, field

from games.rajans_conquest.state import Battle, Effects


@dataclass
class View:
    """What the player is doing, apart from the game.

    `replay` holds the battles that are yet to be shown, and `before` everybody's stats as they began.
    """

    hover: str | int | None = None
    sent: int = 0
    chart: bool = False
    notice: str = ""
    replay: tuple[Battle, ...] = ()
    progress: float = 0
    gains: Effects | None = None
    glow: float = 0
    before: dict[str, Effects] = field(default_factory=dict)
