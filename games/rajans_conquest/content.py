"""The world and its numbers."""

from typing import NamedTuple

ATTRIBUTES = ("gold", "food", "troops", "morale")
HOME = "Amberdale"
DEFAULT_NAME = "Rajan"
MONTHS = 12
EVENT_CHANCE = 0.3
# From this year no keep holds and every rival marches, so a province falls each Battle Day.
YEAR_OF_NO_QUARTER = 6
# How often a rival takes any option that it can afford, in place of its favourite.
WHIM = 0.35
# Below these, even a single-minded rival attends to its larder or its people.
LEAN_FOOD = 15
LOW_MORALE = 30


class Skill(NamedTuple):
    """Skills with no `monthly` gain act in battle, through `army_strength` and `troops_lost`."""

    words: str
    monthly: dict[str, int] | None = None


SKILLS = {
    "steel": Skill("a fifth stronger in every battle"),
    "drill": Skill("+1 troop a month", {"troops": 1}),
    "cavalry": Skill("a quarter stronger in attack"),
    "bards": Skill("+2 morale a month", {"morale": 2}),
    "trade": Skill("+5 gold a month", {"gold": 5}),
    "fleets": Skill("+2 gold and +2 food a month", {"gold": 2, "food": 2}),
    "healing": Skill("half the losses in battle"),
    "irrigation": Skill("+5 food a month", {"food": 5}),
    "walls": Skill("half as strong again in defence"),
    "hunting": Skill("+3 food a month", {"food": 3}),
}


class Rival(NamedTuple):
    """`tastes` weigh the four attributes. `share` is the percentage of its troops that it commits."""

    ruler: str
    temperament: str
    habit: str
    skills: tuple[str, ...]
    tastes: tuple[float, float, float, float]
    share: int


RIVALS = {
    "Ironfell": Rival(
        "Queen Brakka", "warlike", "always marches on the weakest", ("steel", "drill"), (1, 1, 3, 1), 90
    ),
    "Emberwaste": Rival(
        "Khan Oru", "reckless", "picks fights on a whim", ("cavalry", "bards"), (0.5, 1, 2, 3), 100
    ),
    "Saltmere": Rival(
        "Doge Pell", "greedy", "covets the fullest treasury", ("trade", "fleets"), (3, 1, 2, 1), 85
    ),
    "Greenhollow": Rival(
        "Elder Wren", "peaceful", "only answers a threat", ("healing", "irrigation"), (1, 3, 1.5, 2), 80
    ),
    "Frostwatch": Rival(
        "Jarl Sunniva", "cautious", "strikes only at easy prey", ("walls", "hunting"), (1, 2, 2, 1), 75
    ),
}
# A province's place here is its number on the map, and the move that declares on it.
PROVINCES = (HOME, *RIVALS)
