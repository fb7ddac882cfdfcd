"""What cases are made of: rulers, a keyboard and a file that need none of the learner's rules."""

import json
from dataclasses import dataclass, field
from random import Random
from typing import Any

from games.rajans_conquest.content import ATTRIBUTES, PROVINCES, SKILLS
from games.rajans_conquest.state import Effects
from questbook.core.errors import QuestbookError

NAMES = ("Rajan", "Mira", "Oru", "Wren", "Pell", "Sunniva", "Brakka", "Tomo")


@dataclass
class Player:
    name: str
    stats: Effects
    lands: list[str]
    skills: list[str]


@dataclass
class Keyboard:
    """Types each of `lines` in turn, and notes the prompts."""

    lines: list[str]
    prompts: list[str] = field(default_factory=list)

    def __call__(self, prompt: str = "") -> str:
        if not self.lines:
            raise QuestbookError("Your code asked again, although it had been given a good answer.")
        self.prompts.append(prompt)
        return self.lines.pop(0)


@dataclass
class File:
    """Holds only what JSON can."""

    data: Any = None

    def write(self, data: Any) -> None:
        self.data = json.loads(json.dumps(data))

    def read(self) -> Any:
        return json.loads(json.dumps(self.data))


def ruler(lands: int = 1, skills: tuple[str, ...] = (), name: str = "Rajan", **stats: int) -> Player:
    usual = {"gold": 40, "food": 40, "troops": 30, "morale": 50}
    return Player(name, usual | stats, list(PROVINCES[:lands]), list(skills))


def any_ruler(rng: Random) -> Player:
    stats = {stat: rng.choice([rng.randint(0, 12), rng.randint(0, 100)]) for stat in ATTRIBUTES}
    skills = rng.sample(sorted(SKILLS), rng.randint(0, 7))
    return Player(any_name(rng), stats, rng.sample(PROVINCES, rng.randint(1, 3)), skills)


def any_name(rng: Random) -> str:
    return rng.choice(NAMES) + rng.choice(["", " II", " the Red", f" {rng.randint(3, 99)}"])


def any_effects(rng: Random) -> Effects:
    return {stat: rng.randint(-60, 60) for stat in rng.sample(ATTRIBUTES, rng.randint(1, 3))}
