"""What the game needs of an object of each class that the learner writes."""

from typing import Any, Protocol


class Calendar(Protocol):
    year: int
    month: int

    def months_left(self) -> int: ...
    def advance(self) -> None: ...


class Realm(Protocol):
    """A player's attributes alone, which is all that a learner's ruler is shown."""

    name: str
    stats: dict[str, int]
    lands: list[str]
    skills: list[str]


class Player(Realm, Protocol):
    def apply(self, effects: dict[str, int]) -> None: ...


class Declaration(Protocol):
    attacker: str
    target: str


class CardOption(Protocol):
    text: str
    effects: dict[str, int]

    def is_affordable(self, player: Player) -> bool: ...


class Events(Protocol):
    def draw(self, roll: float, pick: int) -> str | None: ...


class GameManager(Protocol):
    phase: str
    decisions_left: int

    def step(self) -> None: ...


class RecordFile(Protocol):
    """The game's own part of saving: what it gives to `GameState`."""

    def read(self) -> Any: ...
    def write(self, data: Any) -> None: ...


class GameState(Protocol):
    def save(self, players: list[Player], progress: dict[str, Any]) -> None: ...
    def load(self) -> tuple[list[Player], dict[str, Any]] | None: ...


class UserInterface(Protocol):
    def ask_name(self) -> str: ...
    def ask_number(self, lowest: int, highest: int) -> int: ...


class MyRuler(Protocol):
    def decide(self, me: Realm, options: list[CardOption]) -> CardOption: ...
    def declare(self, me: Realm, rivals: list[Realm]) -> Realm | None: ...
    def commit(self, me: Realm, enemy_troops: int) -> int: ...
