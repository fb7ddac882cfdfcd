"""The rules of a duel."""

from games.arena_duel.state import Fighter


def blow_damage(attack: int, armor: int) -> int:
    return round(attack * 100 / (100 + armor))


def blows_to_win(health: int, damage: int) -> int:
    blows = health // damage
    if health % damage != 0:
        blows += 1
    return blows


def health_report(name: str, health: int, full_health: int) -> str:
    return f"{name} has {health} health ({health / full_health:.0%})"


def turn_order(coin: int, left: Fighter, right: Fighter) -> tuple[Fighter, Fighter]:
    if coin == 0:
        return left, right
    else:
        return right, left


def defend(defender: Fighter, dodge_roll: float, parry_roll: float) -> str:
    if dodge_roll < defender["dodge"]:
        return "dodge"
    elif parry_roll < defender["parry"]:
        return "parry"
    else:
        return "hit"


def enter_arena(sheet: Fighter) -> Fighter:
    fighter = sheet.copy()
    fighter["full_health"] = sheet["health"]
    fighter["potions"] = 1
    fighter["stunned"] = 0
    fighter["bleeding"] = 0
    fighter["cooldown"] = 0
    return fighter


def drink_potion(fighter: Fighter) -> None:
    fighter["health"] = min(fighter["health"] + 25, fighter["full_health"])
    fighter["potions"] -= 1


def use_special(attacker: Fighter, defender: Fighter) -> None:
    defender["health"] -= blow_damage(attacker["attack"], defender["armor"])
    if attacker["special"] == "stun":
        defender["stunned"] = 3
    else:
        defender["bleeding"] = 5
    attacker["cooldown"] = 10


def end_of_round(fighter: Fighter) -> None:
    if fighter["bleeding"] > 0:
        fighter["health"] -= 2
        fighter["bleeding"] -= 1
    if fighter["stunned"] > 0:
        fighter["stunned"] -= 1
    if fighter["cooldown"] > 0:
        fighter["cooldown"] -= 1


def take_action(
    action: str, attacker: Fighter, defender: Fighter, dodge_roll: float, parry_roll: float
) -> str:
    if action == "attack":
        outcome = defend(defender, dodge_roll, parry_roll)
        if outcome == "hit":
            defender["health"] -= blow_damage(attacker["attack"], defender["armor"])
        return outcome
    elif action == "special":
        use_special(attacker, defender)
    elif action == "drink":
        drink_potion(attacker)
    return action


def choose_action(fighter: Fighter) -> str:
    if fighter["stunned"] > 0:
        return "pass"
    elif fighter["health"] < fighter["drinks_below"] and fighter["potions"] > 0 and fighter["bleeding"] == 0:
        return "drink"
    elif fighter["cooldown"] == 0:
        return "special"
    else:
        return "attack"
