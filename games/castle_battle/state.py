"""What a battle is made of. Castles and peons are dictionaries, because learners' rules work on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.castle_battle.content import MOST_COMBATANTS
from questbook.core.errors import QuestbookError
from questbook.game import refuse_unknown_options

Peon = dict[str, Any]  # name, job and, once it attacks, target
Castle = dict[str, Any]  # name, hit_points, barracks


@dataclass(frozen=True)
class Options:
    computer_peons: bool = False
    random_repair: bool = False
    random_attack: bool = False
    combatants: Sequence[str] = ("human", "computer")

    @classmethod
    def chosen(cls, *, two_humans: bool = False, **options: Any) -> "Options":
        """Options as a person gives them, checked."""
        refuse_unknown_options(options, [*cls.__dataclass_fields__, "two_humans"])
        given = options.pop("combatants", cls.combatants)
        for name, value in {"two_humans": two_humans, **options}.items():
            if value not in (True, False):
                raise QuestbookError(f"`{name}` is True or False, with no quotes.")
        seats = [str(seat).strip().lower() for seat in given] if isinstance(given, list | tuple) else []
        if not 2 <= len(seats) <= MOST_COMBATANTS or not {*seats} <= {"human", "computer"}:
            raise QuestbookError(
                f'`combatants` is a list of 2 to {MOST_COMBATANTS} words, each "human" or "computer".'
            )
        if two_humans:
            seats[1] = "human"
        return cls(combatants=tuple(seats), **options)


class Create(NamedTuple):
    name: str


class Assign(NamedTuple):
    name: str
    job: str
    target: str | None = None


class Wait(NamedTuple):
    """Lets a round go by, when only computers are left to play it."""


Move = Create | Assign | Wait


@dataclass
class KeptBattle:
    """A checkpoint. Each move is its class's name and its fields. `hit_points` are those that they led to."""

    seed: int
    options: Options
    moves: list[tuple[str, list[str | None]]]
    hit_points: tuple[int, ...]


class Event(NamedTuple):
    """Something that happened, and every castle's hit points just after it.

    `kind` is create, assign, repair, attack, mend or bombard (the computer's two), or fall.
    """

    kind: str
    round: int
    actor: str
    hit_points: tuple[int, ...]
    target: str = ""
    amount: int = 0
    peon: str = ""
    job: str = ""


@dataclass
class Battle:
    castles: list[Castle]
    standing: list[Castle]
    turn: int = 0

    @property
    def hit_points(self) -> tuple[int, ...]:
        return tuple(castle["hit_points"] for castle in self.castles)
