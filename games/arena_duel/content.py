"""The game's numbers, names and story."""

from typing import Any, NamedTuple

WALLY: dict[str, Any] = {
    "name": "Wally",
    "health": 120,
    "armor": 100,
    "dodge": 0.1,
    "parry": 0.1,
    "attack": 5,
    "drinks_below": 60,
    "special": "stun",
}
RALPH: dict[str, Any] = {
    "name": "Ralph",
    "health": 80,
    "armor": 30,
    "dodge": 0.3,
    "parry": 0.2,
    "attack": 8,
    "drinks_below": 40,
    "special": "gash",
}
# Lessons import those two, and a learner's code may change them. The game and its checks use these copies.
REGULARS = {"wally": dict(WALLY), "ralph": dict(RALPH)}


class Stat(NamedTuple):
    """A stat may lie from `least` to `most`. Its slider runs from `least` to `slider_top`."""

    label: str
    least: int
    most: int
    slider_top: float
    step: float

    @property
    def is_whole(self) -> bool:
        return self.step == 1


STATS = {
    "health": Stat("Health", 1, 1000, 200, 1),
    "armor": Stat("Armor", 0, 1000, 200, 1),
    "dodge": Stat("Dodge", 0, 1, 1, 0.01),
    "parry": Stat("Parry", 0, 1, 1, 0.01),
    "attack": Stat("Attack", 0, 1000, 20, 1),
    "drinks_below": Stat("Drinks below", 0, 1000, 200, 1),
}
SPECIALS = {"stun": "Shield Stun", "gash": "Bleeding Gash"}
LONGEST_NAME = 16
# Two fighters who cannot hurt each other would never finish.
MOST_ROUNDS = 500
NOBODY = "nobody"

# Wally and Ralph each cost exactly this. Without the cap, one fighter could buy a dodge that never fails.
BUDGET = 265
MOST_ENTRY_CHANCE = 0.4

PLACE = "Graduation day at the Melee Academy. The sand is raked, the torches are lit, and every seat is full."
STORY = "Wally and Ralph are best friends, and both love Robin, who watches from the high box."
