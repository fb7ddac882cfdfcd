"""What a duel is made of. A fighter is a plain dictionary, as it is in the lessons."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from questbook.game import refuse_unknown_options

Fighter = dict[str, Any]
Tactics = Callable[[Fighter, Fighter], Any]


class Contender(NamedTuple):
    """A sheet of stats, and `tactics(me, foe)` to choose its actions. With none, `choose_action` does."""

    sheet: Fighter
    tactics: Tactics | None = None


Choice = str | Fighter | Contender


@dataclass(frozen=True)
class Options:
    left: Choice = "wally"
    right: Choice = "ralph"
    tactics: Tactics | None = None

    @classmethod
    def chosen(cls, **options: Any) -> "Options":
        refuse_unknown_options(options, [each.name for each in fields(cls)])
        return cls(**options)


@dataclass
class KeptDuel:
    """A checkpoint: who fights, and how many of the duel's `events` have been watched."""

    seed: int
    left: str
    right: str
    events_shown: int
    events: int


class Event(NamedTuple):
    """One turn, or the end of a round. `actor` is 0 for the left fighter and 1 for the right.

    `kind` is hit, dodge, parry, stun, gash, drink, pass or foul for a turn, and bleed or rest for an end.
    """

    round: int
    actor: int
    kind: str
    before: tuple[Fighter, ...]
    after: tuple[Fighter, ...]

    def change(self, side: int) -> float:
        return float(self.after[side]["health"] - self.before[side]["health"])


@dataclass
class State:
    """`events` holds only the rounds that were watched. `foul` says why a fighter was disqualified."""

    sheets: tuple[Fighter, Fighter]
    fighters: tuple[Fighter, Fighter]
    rounds: int = 0
    finished: bool = False
    winner: int | None = None
    foul: str = ""
    events: list[Event] = field(default_factory=list)

    def fighters_after(self, events_shown: int) -> tuple[Fighter, ...]:
        """The fighters as they stood after `events_shown` events."""
        return self.events[events_shown].before if events_shown < len(self.events) else self.fighters
