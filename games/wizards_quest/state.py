"""The data of a quest. What the learner's rules see is plain dictionaries and lists."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, TypedDict

from games.wizards_quest import content
from games.wizards_quest.puzzles import PUZZLES, Puzzle
from questbook.core.errors import QuestbookError, did_you_mean
from questbook.game import refuse_unknown_options

Hero = dict[str, Any]
Fighter = dict[str, Any]
Monster = dict[str, Any]
SaveData = dict[str, Any]


class Spell(TypedDict):
    name: str
    animation: str
    damage: list[int]


def require(what: str, given: object, choices: Sequence[str]) -> None:
    if given not in choices:
        raise QuestbookError(
            f"There is no {what} called {given!r:.40}.{did_you_mean(str(given), choices)} "
            f"Choose from: {', '.join(choices)}."
        )


@dataclass(frozen=True)
class Options:
    difficulty: str = "normal"
    focus: str = "power"
    robe: str = "blue"

    def __post_init__(self) -> None:
        for name, choices in content.CHOICES.items():
            require(name, getattr(self, name), choices)

    @classmethod
    def chosen(cls, **given: Any) -> "Options":
        refuse_unknown_options(given, [each.name for each in fields(cls)])
        return cls(**{name: v.strip().lower() if isinstance(v, str) else v for name, v in given.items()})


class Scene(NamedTuple):
    """A battle at one moment."""

    wizard: Fighter
    monster: Fighter


class Event(NamedTuple):
    """One thing to show. `scene` is the battle just after it, and None outside battle."""

    kind: str
    text: str
    scene: Scene | None = None
    animation: str = ""
    amount: int = 0


@dataclass
class State:
    """`events` are those of the latest move alone. `speech` is who last spoke, and what they said.

    `shrine` names the puzzle that the wizard is working at, if any.
    """

    hero: Hero
    loot: dict[str, str]
    puzzles: dict[str, Puzzle]
    mode: str = "intro"
    shrine: str = ""
    battle: Scene | None = None
    speech: tuple[str, str] | None = None
    events: list[Event] = field(default_factory=list)
    rounds: int = 0


def sunbeams(hero: Hero) -> int:
    return len(PUZZLES.keys() & hero["chests"])


def new_hero(options: Options) -> Hero:
    lists: Hero = {"beaten": [], "spells": [], "items": [], "chests": []}
    place = {"area": 0, "x": 60, "y": 40, "facing": "right", "steps": 0}
    return vars(options) | {"health": content.FOCUSES[options.focus].health} | lists | place
