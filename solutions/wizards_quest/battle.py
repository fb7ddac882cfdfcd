"""The rules of a battle."""

from collections.abc import Callable

from games.wizards_quest.state import Fighter, Monster, Spell
from solutions.wizards_quest.data import SPELLBOOK


def spell_damage(spell: Spell, roll: Callable[[int, int], int]) -> int:
    lowest = spell["damage"][0]
    highest = spell["damage"][1]
    return roll(lowest, highest)


def damage_taken(monster: Monster, element: str, damage: float) -> int:
    share: float = monster["takes"].get(element, 1)
    return round(damage * share)


def strongest_attack(monster: Monster) -> str:
    strongest = ""
    most = 0
    for name, damage in monster["attacks"].items():
        if damage > most:
            strongest = name
            most = damage
    return strongest


def spell_menu(found: list[str]) -> str:
    words = list(SPELLBOOK) + found
    return ", ".join(sorted(words))


def take_item(bag: list[str], item: str) -> bool:
    if item not in bag:
        return False
    bag.remove(item)
    return True


def golem_tactic(last_move: str) -> str:
    if last_move == "punch":
        return "wind up"
    if last_move == "wind up":
        return "avalanche"
    return "punch"


def troll_tactic(troll: Fighter) -> str:
    if troll["health"] < troll["full_health"] / 2 and troll["last_hit"] != "fire":
        return "regrow"
    if troll["last_move"] == "swipe":
        return "thorns"
    return "swipe"


def dragon_tactic(dragon: Fighter, wizard: Fighter) -> str:
    if dragon["heat"] >= 3:
        return "inferno"
    if wizard["shield"]:
        return "tail"
    return "claw"


def next_turn(wizard: Fighter, monster: Fighter) -> str:
    while wizard["meter"] < 100 and monster["meter"] < 100:
        wizard["meter"] += wizard["speed"]
        monster["meter"] += monster["speed"]
    if wizard["meter"] >= monster["meter"]:
        wizard["meter"] -= 100
        return "wizard"
    monster["meter"] -= 100
    return "monster"


def battle_loop(monster_acts: Callable[[], None], wizard: Fighter, monster: Fighter) -> str:
    while wizard["health"] > 0 and monster["health"] > 0:
        if next_turn(wizard, monster) == "wizard":
            return "your turn"
        monster_acts()
    if wizard["health"] <= 0:
        return "defeat"
    return "victory"
