"""Right answers written another way, and mutations of the reference that leave it right."""

import dataclasses
import re

import ipywidgets as widgets

STILL_RIGHT = {
    # The list of safe characters has an x already.
    "save_file_name": ["if letter in 'abcdefghijklmnopqrstuvwxyz0123456789x':"],
    # These rulers win often enough too.
    "MyRuler": [
        "if me.stats['food'] < 29:",
        "if me.stats['food'] < 31:",
        "if me.stats['food'] <= 30:",
        "if me.stats['morale'] < 59:",
        "if me.stats['morale'] < 61:",
        "if me.stats['morale'] <= 60:",
        "return max(options, key=lambda option: option.effects.get('food', -1))",
        "return max(options, key=lambda option: option.effects.get('food', 1))",
        "return max(options, key=lambda option: option.effects.get('foodx', 0))",
        "return max(options, key=lambda option: option.effects.get('morale', -1))",
        "return max(options, key=lambda option: option.effects.get('morale', 1))",
        "return max(options, key=lambda option: option.effects.get('troops', -1))",
        "return max(options, key=lambda option: option.effects.get('troops', 1))",
    ],
}
FIELDS = ("name", "stats", "lands", "skills")


class Calendar:
    def __init__(self, year, month):
        self.year, self.month = year, month
        self.pages_turned = 0

    def months_left(self):
        return len(range(self.month, 12))

    def advance(self):
        self.pages_turned += 1
        self.year += self.month // 12
        self.month = self.month % 12 + 1


class Player:
    def __init__(self, name):
        self.name, self.lands, self.skills = name, [], []
        self.stats = dict(morale=50, troops=30, food=40, gold=40)

    def apply(self, effects):
        for stat in effects:
            self.stats[stat] += effects[stat]
            if self.stats[stat] < 0:
                self.stats[stat] = 0
        if self.stats["morale"] > 100:
            self.stats["morale"] = 100


def monthly_yield(ruler):
    size = len(ruler.lands)
    result = dict(gold=size * 4, food=size * 6 - int(ruler.stats["troops"] / 10), troops=size, morale=-size)
    if -result["food"] > ruler.stats["food"]:
        result.update(troops=-8, morale=-6)
    return result


def annex(winner, loser):
    winner.lands += loser.lands
    winner.skills = list(dict.fromkeys(winner.skills + loser.skills))
    loser.lands.clear()
    loser.skills.clear()


@dataclasses.dataclass(frozen=True)
class Declaration:
    attacker: str
    target: str


class CardOption:
    def __init__(self, text, effects):
        self.text, self.effects = text, effects

    def is_affordable(self, player):
        return all(player.stats[stat] >= -self.effects.get(stat, 0) for stat in ("gold", "food", "troops"))


def describe_effects(effects):
    return (
        ", ".join(("+" if by > 0 else "") + f"{by} {stat}" for stat, by in effects.items() if by)
        or "no change"
    )


def open_options(player, options):
    return list(filter(lambda option: option.is_affordable(player), options)) or options[:]


class Events:
    def __init__(self, table, chance):
        self.titles, self.limit = sorted(table.keys()), chance

    def draw(self, roll, pick):
        if roll < self.limit:
            return self.titles[pick % len(self.titles)]


def clean_ruler_name(text):
    name = re.sub(r"\s+", " ", text).strip()
    if 0 < len(name) < 17 and name.isprintable():
        return name
    raise ValueError("Try another name.")


def parse_choice(text, lowest, highest):
    if text.strip() in map(str, range(lowest, highest + 1)):
        return int(text)
    raise ValueError("That is not one of the choices.")


class UserInterface:
    def __init__(self, read, write):
        self.ask, self.say = read, write

    def insist(self, prompt, convert):
        try:
            return convert(self.ask(prompt))
        except ValueError as error:
            self.say(f"Sorry: {error}")
            return self.insist(prompt, convert)

    def ask_name(self):
        return self.insist("name: ", clean_ruler_name)

    def ask_number(self, lowest, highest):
        return self.insist("input: ", lambda text: parse_choice(text, lowest, highest))


def start_conquest(read, write):
    write("Welcome.")
    screen = UserInterface(read, write)
    name = screen.ask_name()
    write("Long live " + name + "!")
    return screen, Player(name)


def redeclare(declarations, attacker, target):
    kept = [each for each in declarations if each.attacker != attacker or each.target == target]
    if target and attacker not in [each.attacker for each in kept]:
        kept.append(Declaration(attacker, target))
    return kept


def pair_battles(declarations, home):
    battles = [each for each in declarations if each.attacker == home]
    for each in declarations:
        if not any({each.attacker, each.target} & {other.attacker, other.target} for other in battles):
            battles.append(each)
    return battles


def army_strength(player, troops, attacking):
    bonus = 0.5 + player.stats["morale"] / 100
    for skill, factor in [("steel", 1.2), ("cavalry", 1.25) if attacking else ("walls", 1.5)]:
        bonus *= factor if skill in player.skills else 1
    return bonus * troops


def victory_odds(mine, theirs):
    return 0.5 if mine == theirs else 1 - pow(theirs, 3) / (pow(mine, 3) + pow(theirs, 3))


def troops_lost(player, sent, won):
    return sent // ((4 if won else 2) * (2 if "healing" in player.skills else 1))


class GameManager:
    def __init__(self, calendar, end_month):
        self.dates, self.close = calendar, end_month
        self.phase, self.decisions_left = "decision", 3

    def step(self):
        if self.decisions_left:
            self.decisions_left -= 1
            self.phase = "decision" if self.decisions_left else "declare"
        elif self.phase != "battle" and self.dates.month == 12:
            self.phase = "battle"
        else:
            self.phase, self.decisions_left = "event" if self.close() else "decision", 3
            self.dates.advance()


def save_file_name(name):
    return "ruler-" + re.sub("[^a-z0-9]", "_", name.lower()) + ".json"


class GameState:
    def __init__(self, file):
        self.disk = file

    def save(self, players, progress):
        records = [{field: getattr(each, field) for field in FIELDS} for each in players]
        self.disk.write(dict(progress=progress, players=records))

    def load(self):
        if data := self.disk.read():
            players = [Player("") for _ in data["players"]]
            for player, record in zip(players, data["players"], strict=True):
                vars(player).update(record)
            return players, data["progress"]


def plot_fortunes(ax, history):
    for stat in ("morale", "troops", "food", "gold"):
        ax.plot(range(1, len(history) + 1), [each[stat] for each in history], "o-", label=stat)
    ax.legend(loc="upper left")


def troop_slider(held, on_slide):
    slider = widgets.IntSlider(held, 0, held, description="Troops")

    def moved(change):
        on_slide(slider.value)

    slider.observe(moved, "value")
    return slider


def weakest_realm(players):
    ranked = sorted((each for each in players if each.lands), key=lambda each: each.stats["troops"])
    return ranked[0] if ranked else None


class MyRuler:
    def decide(self, me, options):
        prices = {"gold": 0.3, "food": 25 / (me.stats["food"] + 5), "troops": 1, "morale": 1}
        return max(options, key=lambda each: sum(prices[stat] * by for stat, by in each.effects.items()))

    def declare(self, me, rivals):
        return min(rivals, key=lambda rival: army_strength(rival, rival.stats["troops"], False))

    def commit(self, me, enemy_troops):
        return min(me.stats["troops"], 3 * enemy_troops + 10)
