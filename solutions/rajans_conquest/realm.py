"""The calendar, the rulers and the cards."""

from dataclasses import dataclass


class Calendar:
    def __init__(self, year: int, month: int) -> None:
        self.year = year
        self.month = month

    def months_left(self) -> int:
        return 12 - self.month

    def advance(self) -> None:
        if self.month == 12:
            self.year += 1
            self.month = 1
        else:
            self.month += 1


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


def monthly_yield(player: Player) -> dict[str, int]:
    lands = len(player.lands)
    food = 6 * lands - player.stats["troops"] // 10
    if player.stats["food"] + food < 0:
        return {"gold": 4 * lands, "food": food, "troops": -8, "morale": -6}
    return {"gold": 4 * lands, "food": food, "troops": lands, "morale": -lands}


def annex(winner: Player, loser: Player) -> None:
    for land in loser.lands:
        winner.lands.append(land)
    for skill in loser.skills:
        if skill not in winner.skills:
            winner.skills.append(skill)
    loser.lands = []
    loser.skills = []


@dataclass
class Declaration:
    attacker: str
    target: str


@dataclass
class CardOption:
    text: str
    effects: dict[str, int]

    def is_affordable(self, player: Player) -> bool:
        for stat, change in self.effects.items():
            if stat != "morale" and player.stats[stat] + change < 0:
                return False
        return True


def describe_effects(effects: dict[str, int]) -> str:
    parts = [f"{change:+} {stat}" for stat, change in effects.items() if change != 0]
    if len(parts) == 0:
        return "no change"
    return ", ".join(parts)


def open_options(player: Player, options: list[CardOption]) -> list[CardOption]:
    affordable = [option for option in options if option.is_affordable(player)]
    if len(affordable) == 0:
        return options
    return affordable


class Events:
    def __init__(self, table: dict[str, object], chance: float) -> None:
        self.table = table
        self.chance = chance

    def draw(self, roll: float, pick: int) -> str | None:
        if roll >= self.chance:
            return None
        titles = sorted(self.table)
        return titles[pick % len(titles)]
