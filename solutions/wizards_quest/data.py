"""The spells, the monsters and the saves."""

import json

from games.wizards_quest.state import Hero, Monster, SaveData, Spell

SPELLBOOK: dict[str, Spell] = {
    "fire": {"name": "Fireball", "animation": "fire", "damage": [8, 12]},
    "lightning": {"name": "Lightning Bolt", "animation": "lightning", "damage": [6, 15]},
    "ice": {"name": "Ice Shards", "animation": "ice", "damage": [7, 11]},
}

MONSTERS: dict[str, Monster] = {
    "troll": {
        "name": "Bramblejaw",
        "health": 90,
        "attacks": {"swipe": 6, "thorns": 10},
        "takes": {"fire": 1.5, "ice": 0.5},
    },
    "golem": {
        "name": "Old Rumble",
        "health": 130,
        "attacks": {"punch": 9, "avalanche": 40},
        "takes": {"lightning": 1.5, "fire": 0.5},
    },
    "dragon": {
        "name": "Cindermaw",
        "health": 185,
        "attacks": {"claw": 6, "inferno": 45, "tail": 9},
        "takes": {"fire": 0},
    },
}

MY_SPELL: Spell = {"name": "Starfall", "animation": "stars", "damage": [14, 22]}

MY_MONSTER: Monster = {
    "name": "Doodle",
    "health": 50,
    "attacks": {"scribble": 4, "ink blot": 7},
    "takes": {"ice": 2},
}

MODULE_PLAN: dict[str, list[str]] = {
    "data": ["MONSTERS", "SPELLBOOK", "pack_save", "read_scroll"],
    "battle": ["battle_loop", "dragon_tactic", "spell_damage", "spell_menu"],
    "exploring": ["make_arrow_pad", "reaches_monster", "take_step", "walk_frame"],
}


def pack_save(hero: Hero) -> SaveData:
    save = {"place": [hero["area"], hero["x"], hero["y"]]}
    for key in ["difficulty", "focus", "robe", "health"]:
        save[key] = hero[key]
    for key in ["beaten", "spells", "items", "chests"]:
        save[key] = list(hero[key])
    return save


def unpack_save(save: SaveData) -> Hero:
    area, x, y = save["place"]
    hero = {"area": area, "x": x, "y": y, "facing": "right", "steps": 0}
    for key in ["difficulty", "focus", "robe", "health"]:
        hero[key] = save[key]
    for key in ["beaten", "spells", "items", "chests"]:
        hero[key] = list(save[key])
    return hero


def write_scroll(path: str, save: SaveData) -> None:
    with open(path, "w", encoding="utf-8") as file:
        json.dump(save, file, indent=2)


def read_scroll(path: str) -> object:
    with open(path, encoding="utf-8-sig") as file:
        return json.load(file)
