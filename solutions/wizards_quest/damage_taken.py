from games.wizards_quest.state import Monster
from questbook.course.exercise import Mistake


def damage_taken(monster: Monster, element: str, damage: float) -> int:
    share: float = monster["takes"].get(element, 1)
    return round(damage * share)


def damage_taken_with_if(monster: Monster, element: str, damage: float) -> int:
    if element in monster["takes"]:
        factor: float = monster["takes"][element]
        return round(factor * damage)
    return round(damage)


OTHER_ANSWERS = [damage_taken_with_if]

MISTAKES = [
    Mistake(
        "look-the-element-up-with-brackets",
        "look the element up with brackets",
        {".get(element, 1)": "[element]"},
        "Square brackets fail when the element is not listed. `.get` lets you give a default.",
        "Run both look-ups on a key that is missing.",
    ),
    Mistake(
        "use-0-as-the-default",
        "use 0 as the default",
        {"element, 1)": "element, 0)"},
        "An element that is not listed does full damage. Multiplying by 0 wipes it out, so the default is 1.",
        "Ask which number changes nothing when you multiply by it.",
    ),
    Mistake(
        "forget-to-round",
        "forget to round",
        {"round(damage * share)": "damage * share"},
        "Health is counted in whole points, so `round` the result.",
        "Ask what the health bar would say after half of 7.",
    ),
    Mistake(
        "use-the-damage-as-the-default",
        "use the damage as the default",
        {"(element, 1)": "(element, damage)"},
        "The default is a share, which the damage is then multiplied by. Full damage is a share of 1.",
        "Work out 10 ice damage on a monster that does not list ice.",
    ),
    Mistake(
        "ask-the-monster-for-the-element",
        "ask the monster for the element",
        {'monster["takes"].get': "monster.get"},
        'Every element does full damage. Use `.get` on `monster["takes"]`, with `element` not in quotes.',
        "List the monster's keys, and look for fire among them.",
    ),
]
