"""Everything that changes as the game is played."""

from dataclasses import dataclass, field


@dataclass
class Cave:
    night: int = 1
    gold: int = 0
    bag: int = 0
    noise: int = 0
    roll: int = 0
    taken: list[str] = field(default_factory=list)
    awake: bool = False
    news: str = "The dragon snores."
