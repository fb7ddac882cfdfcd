import json

from games.wizards_quest.state import Hero, SaveData
from questbook.course.exercise import Mistake


def unpack_save(save: SaveData) -> Hero:
    area, x, y = save["place"]
    hero = {"area": area, "x": x, "y": y, "facing": "right", "steps": 0}
    for key in ["difficulty", "focus", "robe", "health"]:
        hero[key] = save[key]
    for key in ["beaten", "spells", "items", "chests"]:
        hero[key] = list(save[key])
    return hero


def unpack_save_by_copying(save: SaveData) -> Hero:
    hero: Hero = json.loads(json.dumps(save))
    hero["area"], hero["x"], hero["y"] = hero.pop("place")
    return hero | {"steps": 0, "facing": "right"}


OTHER_ANSWERS = [unpack_save_by_copying]

MISTAKES = [
    Mistake(
        "share-the-save-s-lists",
        "share the save's lists",
        {"list(save[key])": "save[key]"},
        "The hero shares its lists with the save, so a change to one changes both. Copy each with "
        "`list(...)`.",
        "Throw a bomb, and then look in the save.",
    ),
    Mistake(
        "leave-out-what-was-not-saved",
        "leave out what was not saved",
        {', "facing": "right", "steps": 0': ""},
        'The hero also needs `"facing"` and `"steps"`. They are not in the save, so give them their '
        "starting values.",
        "Compare the keys of a hero with the keys of a save.",
    ),
]
