"""What is on the board, the moves, and the class that every tower inherits from."""

from collections import deque
from dataclasses import dataclass, field
from typing import Literal

from games.color_defense import content

Square = tuple[int, int]
Bounds = dict[str, int]
Times = dict[Square, float]
NO_POWER: frozenset[str] = frozenset()
Occupant = Literal["complex", "source", "site", "tower", "wall"]
OCCUPANT_WORDS: dict[Occupant | None, str] = {
    "complex": "your complex",
    "source": "a source",
    "site": "a creep site",
    "tower": "a tower",
    "wall": "a wall",
    None: "nothing",
}


@dataclass(slots=True)
class Creep:
    """`slowed` and `frozen` are seconds still to go. `time_left` is how far it is from its goal."""

    color: str
    health: float
    time_left: float = 0
    slowed: float = 0
    frozen: float = 0
    full_health: float = 0
    strength: float = 1
    power: str = ""
    square: Square = (0, 0)
    heading: Square = (0, 0)
    progress: float = 0
    crossing: float = 1
    pace: float = 0
    fed_at: tuple[Square, ...] = ()


class Tower:
    """A tower takes `power` from a source of each of its colours, and fires every `reload` seconds.

    A shot hits its target, and up to `splash` more creeps near it.
    """

    name = "Tower"
    color = "red"
    second_color: str | None = None
    price = 20
    power = 2
    damage: float = 1
    reach: float = 2
    reload: float = 1
    splash = 0

    def hit(self, creep: Creep) -> None:
        creep.health -= self.damage


def colors_of(tower: Tower) -> tuple[str, ...]:
    return tuple(dict.fromkeys(color for color in (tower.color, tower.second_color) if color))


@dataclass(slots=True)
class Structure:
    """A wall, or a tower. `aim` is the square that it last fired at."""

    kind: str
    price: int
    health: float
    full_health: float
    tower: Tower | None = None
    ready_at: float = 0
    aim: Square | None = None


@dataclass
class Source:
    color: str
    rating: int
    most: int
    connected: bool = False


@dataclass
class Site:
    """`left` creeps are still inside, and `due` of them come out in this wave."""

    color: str
    left: int
    due: int = 0


@dataclass(slots=True)
class Shot:
    kind: str
    tower: Tower
    start: Square
    target: Creep
    fired: int


@dataclass(slots=True)
class Flash:
    """Something for the board to show for a moment: a hit, jump, kill, drain, feast or rubble."""

    kind: str
    color: str
    place: tuple[float, float]
    tick: int
    origin: tuple[float, float] = (0, 0)


@dataclass
class State:
    bounds: Bounds
    coins: int
    terrain: dict[Square, str] = field(default_factory=dict)
    structures: dict[Square, Structure] = field(default_factory=dict)
    sources: dict[Square, Source] = field(default_factory=dict)
    sites: dict[Square, Site] = field(default_factory=dict)
    # The colours in each live wall, and the sources that feed each powered tower.
    carried: dict[Square, frozenset[str]] = field(default_factory=dict)
    powered: dict[Square, list[Square]] = field(default_factory=dict)
    creeps: list[Creep] = field(default_factory=list)
    shots: deque[Shot] = field(default_factory=deque)
    flashes: deque[Flash] = field(default_factory=lambda: deque(maxlen=200))
    log: deque[str] = field(default_factory=lambda: deque(maxlen=content.LOG_LINES))
    tick: int = 0
    wave: int = 0
    next_wave: int = content.FIRST_WAVE_TICK
    kills: int = 0
    finished: bool = False

    @property
    def prisms(self) -> int:
        return self.kills // content.KILLS_A_PRISM

    @property
    def blackout(self) -> bool:
        return not any(source.connected for source in self.sources.values())

    def occupant(self, square: Square) -> Occupant | None:
        """What stands on a square for good."""
        if square == content.COMPLEX:
            return "complex"
        if square in self.sources:
            return "source"
        if square in self.sites:
            return "site"
        if square in self.structures:
            return "tower" if self.structures[square].tower else "wall"
        return None

    def occupant_in_words(self, square: Square) -> str:
        return OCCUPANT_WORDS[self.occupant(square)]

    def spare_power(self) -> dict[Square, int]:
        spare = {square: source.rating for square, source in self.sources.items() if source.connected}
        for square, sources in self.powered.items():
            tower = self.structures[square].tower
            for source in sources:
                spare[source] -= tower.power if tower else 0
        return spare


def place_of(creep: Creep, ahead: float = 0) -> tuple[float, float]:
    """Where a creep is, or will be `ahead` of a tick from now."""
    x, y = creep.square
    to_x, to_y = creep.heading
    share = creep.progress + creep.pace * ahead
    return x + (to_x - x) * share, y + (to_y - y) * share


@dataclass(frozen=True)
class Build:
    kind: str
    square: Square


@dataclass(frozen=True)
class Sell:
    square: Square


@dataclass(frozen=True)
class Wait:
    ticks: int = content.TICKS_A_SECOND


@dataclass(frozen=True)
class CallWave:
    pass


Move = Build | Sell | Wait | CallWave
