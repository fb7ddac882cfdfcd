"""A third fighter, and its tactics."""

from games.arena_duel.state import Fighter


def fighter_cost(sheet: Fighter) -> int:
    chances: float = sheet["dodge"] + sheet["parry"]
    points: float = sheet["health"] + sheet["armor"] / 2 + 100 * chances + 15 * sheet["attack"]
    return round(points)


MY_FIGHTER = {
    "name": "Imara",
    "health": 85,
    "armor": 10,
    "dodge": 0.4,
    "parry": 0.3,
    "attack": 7,
    "drinks_below": 40,
    "special": "gash",
}


def my_tactics(me: Fighter, foe: Fighter) -> str:
    is_hurt = me["health"] <= me["full_health"] - 25
    if is_hurt and me["potions"] > 0 and me["bleeding"] == 0:
        return "drink"
    elif me["cooldown"] == 0:
        return "special"
    else:
        return "attack"
