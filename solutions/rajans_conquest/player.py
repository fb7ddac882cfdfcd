from questbook.course.exercise import Mistake


class Player:
    def __init__(self, name: str) -> None:
        self.name = name
        self.stats = {"gold": 40, "food": 40, "troops": 30, "morale": 50}
        self.lands: list[str] = []
        self.skills: list[str] = []

    def apply(self, effects: dict[str, int]) -> None:
        for stat, change in effects.items():
            self.stats[stat] = max(0, self.stats[stat] + change)
        self.stats["morale"] = min(100, self.stats["morale"])


class PlayerWithIfs:
    def __init__(self, name: str) -> None:
        self.lands: list[str] = []
        self.skills: list[str] = []
        self.name = name
        self.stats = dict(morale=50, troops=30, food=40, gold=40)

    def apply(self, effects: dict[str, int]) -> None:
        for stat in effects:
            self.stats[stat] += effects[stat]
            if self.stats[stat] < 0:
                self.stats[stat] = 0
        if self.stats["morale"] > 100:
            self.stats["morale"] = 100


OTHER_ANSWERS = [PlayerWithIfs]

MISTAKES = [
    Mistake(
        "share-one-list-between-all-rulers",
        "share one list between all rulers",
        {"        self.lands = []\n": "", "class Player:\n": "class Player:\n    lands = []\n\n"},
        "All your rulers share one list of lands. Make it inside `__init__`, as `self.lands = []`.",
        "Make two rulers, append to one, and print the other.",
    ),
    Mistake(
        "let-stats-go-below-0",
        "let stats go below 0",
        {"max(0, self.stats[stat] + change)": "self.stats[stat] + change"},
        "A stat has gone below 0. `max(0, ...)` puts a floor under it.",
        "Ask what minus one sack of grain would look like.",
    ),
    Mistake(
        "swap-min-and-max",
        "swap min and max",
        {"max(": "floor(", "min(": "max(", "floor(": "min("},
        "`min` and `max` are swapped. A floor of 0 needs `max`, and a ceiling of 100 needs `min`.",
        "The names suggest the opposite. Work out `max(0, -5)` together.",
    ),
    Mistake(
        "cap-every-stat-at-100",
        "cap every stat at 100",
        {"max(0, self.stats[stat] + change)": "min(100, max(0, self.stats[stat] + change))"},
        "Only morale stops at 100. Gold, food and troops can grow as far as they like.",
        "Have them underline the word morale in the task.",
    ),
]
