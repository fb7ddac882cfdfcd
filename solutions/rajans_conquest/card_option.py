from dataclasses import dataclass

from questbook.course.exercise import Mistake
from solutions.rajans_conquest.player import Player


@dataclass
class CardOption:
    text: str
    effects: dict[str, int]

    def is_affordable(self, player: Player) -> bool:
        for stat, change in self.effects.items():
            if stat != "morale" and player.stats[stat] + change < 0:
                return False
        return True


class CardOptionWithoutDataclass:
    def __init__(self, text: str, effects: dict[str, int]) -> None:
        self.text, self.effects = text, effects

    def is_affordable(self, player: Player) -> bool:
        return all(player.stats[stat] >= -self.effects.get(stat, 0) for stat in ("gold", "food", "troops"))


OTHER_ANSWERS = [CardOptionWithoutDataclass]

MISTAKES = [
    Mistake(
        "stop-at-the-first-effect",
        "stop at the first effect",
        {"        return True": "            return True"},
        "Only the first effect is looked at. `return True` belongs after the loop.",
        "One failure proves no. Only the whole loop proves yes.",
    ),
    Mistake(
        "refuse-to-spend-the-last-coin",
        "refuse to spend the last coin",
        {"< 0": "<= 0"},
        "A ruler may spend down to exactly 0. Only below 0 is too dear.",
        "Ask whether 40 gold can buy something that costs 40.",
    ),
    Mistake(
        "treat-morale-as-a-price",
        "treat morale as a price",
        {'stat != "morale" and ': ""},
        "Morale never bars an option: a ruler can always be more unpopular. Leave it out of the test.",
        "Reread the last sentence of the task.",
    ),
]
