"""What the traveller has, and what has been said."""

from dataclasses import dataclass, field

MOVES = ("chop", "sell", "pay")


@dataclass
class Journey:
    troll_says: str
    logs: int = 0
    coins: int = 0
    crossed: bool = False
    log: list[str] = field(default_factory=list)
