import json

from games.wizards_quest.state import Hero, SaveData
from questbook.course.exercise import Mistake


def pack_save(hero: Hero) -> SaveData:
    save = {"place": [hero["area"], hero["x"], hero["y"]]}
    for key in ["difficulty", "focus", "robe", "health"]:
        save[key] = hero[key]
    for key in ["beaten", "spells", "items", "chests"]:
        save[key] = list(hero[key])
    return save


def pack_save_by_copying(hero: Hero) -> SaveData:
    save: SaveData = json.loads(json.dumps(hero))
    del save["facing"], save["steps"]
    save["place"] = [save.pop("area"), save.pop("x"), save.pop("y")]
    return save


OTHER_ANSWERS = [pack_save_by_copying]

MISTAKES = [
    Mistake(
        "share-the-hero-s-lists",
        "share the hero's lists",
        {"list(hero[key])": "hero[key]"},
        "The save shares its lists with the hero, so it changes as the quest goes on. Copy each with "
        "`list(...)`.",
        "Draw two names with arrows to one list.",
    ),
    Mistake(
        "put-the-place-in-another-order",
        "put the place in another order",
        {'hero["area"], hero["x"], hero["y"]': 'hero["x"], hero["y"], hero["area"]'},
        "The place is the area first, and then `x` and `y`.",
        "Whoever reads a list has only the order to go by.",
    ),
]
