"""The shapes of a campaign. Players, declarations and the calendar are objects of the learner's classes."""

from dataclasses import dataclass, field
from typing import Literal

from games.rajans_conquest.classes import (
    Calendar,
    Declaration,
    GameManager,
    Player,
)

Effects = dict[str, int]
Phase = Literal["decision", "event", "declare", "battle"]


@dataclass
class Army:
    province: str
    sent: int
    reserve: int
    lost: int = 0


@dataclass
class Battle:
    """`odds` is the attacker's chance, and `taken` the lands that changed hands."""

    year: int
    attacker: Army
    defender: Army
    odds: float
    winner: str
    taken: list[str]

    @property
    def loser(self) -> str:
        return self.defender.province if self.winner == self.attacker.province else self.attacker.province


@dataclass
class Chronicle:
    """The part of a campaign that is plain data already. `history` has the player's stats for each month."""

    seed: int
    steps: int = 0
    card: str = ""
    deck: list[str] = field(default_factory=list)
    battles: list[Battle] = field(default_factory=list)
    history: list[Effects] = field(default_factory=list)
    log: list[str] = field(default_factory=list)


@dataclass
class Campaign:
    """`players` are keyed by their home province. One with no lands has been conquered."""

    players: dict[str, Player]
    calendar: Calendar
    manager: GameManager
    declarations: list[Declaration]
    chronicle: Chronicle
