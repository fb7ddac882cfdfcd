from collections.abc import Callable

from games.wizards_quest.state import Spell
from questbook.course.exercise import Mistake


def spell_damage(spell: Spell, roll: Callable[[int, int], int]) -> int:
    lowest = spell["damage"][0]
    highest = spell["damage"][1]
    return roll(lowest, highest)


def spell_damage_by_unpacking(spell: Spell, roll: Callable[[int, int], int]) -> int:
    return roll(*spell["damage"])


OTHER_ANSWERS = [spell_damage_by_unpacking]

MISTAKES = [
    Mistake(
        "swap-the-two-limits",
        "swap the two limits",
        {"roll(lowest, highest)": "roll(highest, lowest)"},
        "`roll` takes the lowest damage first. That is item 0 of the list.",
        "Try `random.randint(12, 8)`, and read the error.",
    ),
    Mistake(
        "count-the-list-from-1",
        "count the list from 1",
        {"[1]": "[2]", "[0]": "[1]"},
        "A list of two has items 0 and 1. There is no item 2.",
        "Write the positions above the two numbers.",
    ),
    Mistake(
        "hand-over-the-whole-list",
        "hand over the whole list",
        {"roll(lowest, highest)": 'roll(spell["damage"])'},
        "`roll` needs two numbers, but it was given one list. Take the numbers out with `[0]` and `[1]`.",
        "Count the arguments in the call, and then in `random.randint(1, 6)`.",
    ),
    Mistake(
        "look-the-spell-up-again",
        "look the spell up again",
        {'spell["damage"]': 'SPELLBOOK[spell]["damage"]'},
        '`spell` is the entry itself, so there is no need to look it up. Start from `spell["damage"]`.',
        "Print `spell` on the first line of the function.",
    ),
    Mistake(
        "roll-with-random",
        "roll with random",
        {"def spell_damage": "import random\ndef spell_damage", "roll(lowest": "random.randint(lowest"},
        "Use the `roll` that you are handed, and not `random`. That lets the game choose the dice.",
        "Call it with `max` as `roll`, and ask why the result still varies.",
    ),
]
