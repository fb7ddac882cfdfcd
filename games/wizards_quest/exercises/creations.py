"""Exercises with many right answers: the learner's own spell, monster and modules."""

from typing import Any

from games.wizards_quest.content import ANIMATIONS, MODULES
from questbook.checking.probes import shapes_drawn
from questbook.course.exercise import Case, Exercise, call, script, value_of

LONGEST_NAME = 18
ELEMENTS = ", ".join(f'`"{each}"`' for each in ANIMATIONS)


def _is_name(value: object) -> bool:
    return (
        isinstance(value, str) and bool(value.strip()) and len(value) <= LONGEST_NAME and value.isprintable()
    )


def _is_whole(value: object, lowest: int, highest: int) -> bool:
    return type(value) is int and lowest <= value <= highest


def _missing(value: object, keys: tuple[str, ...]) -> str | None:
    if not isinstance(value, dict):
        return "This should be a dictionary."
    if absent := [key for key in keys if key not in value]:
        return f'It needs a key called `"{absent[0]}"`.'
    return None if _is_name(value["name"]) else f"The name must be text of 1 to {LONGEST_NAME} characters."


def spell_fault(case: Case, spell: Any, expected: object) -> str | None:
    if fault := _missing(spell, ("name", "animation", "damage")):
        return fault
    if spell["animation"] not in ANIMATIONS:
        return f"The animation must be one of {ELEMENTS}."
    damage = spell["damage"]
    if not (isinstance(damage, list | tuple) and len(damage) == 2):
        return "The damage must be a list of two numbers."
    if not all(_is_whole(each, 1, 30) for each in damage):
        return "Both damage numbers must be whole numbers from 1 to 30."
    return "The lower damage must come first." if damage[0] > damage[1] else None


def monster_fault(case: Case, monster: Any, expected: object) -> str | None:
    if fault := _missing(monster, ("name", "health", "attacks", "takes")):
        return fault
    attacks = monster["attacks"]
    takes = monster["takes"]
    if not _is_whole(monster["health"], 20, 150):
        return "The health must be a whole number from 20 to 150."
    if not (isinstance(attacks, dict) and 2 <= len(attacks) <= 4):
        return "The attacks must be a dictionary with 2 to 4 entries."
    if not all(_is_name(name) and _is_whole(damage, 1, 25) for name, damage in attacks.items()):
        return f"Each attack needs a name of 1 to {LONGEST_NAME} characters, and a whole damage from 1 to 25."
    if not (isinstance(takes, dict) and all(element in ANIMATIONS for element in takes)):
        return f'`"takes"` must be a dictionary whose keys come from {ELEMENTS}.'
    if not all(type(share) in (int, float) and 0.5 <= share <= 3 for share in takes.values()):
        return "Each share must be a number from 0.5 to 3."
    return None if any(share > 1 for share in takes.values()) else "Give it a weakness: a share above 1."


def drawing_fault(case: Case, shapes: list[dict[str, Any]], expected: object) -> str | None:
    if len(shapes) < 5:
        return "The monster needs at least 5 patches, each added with `ax.add_patch`."
    if len({shape["color"] for shape in shapes}) < 3:
        return "Fill the patches with at least 3 different colours."
    for start, length in (("x", "width"), ("y", "height")):
        if not all(0 <= shape[start] + shape[length] / 2 <= 100 for shape in shapes):
            return "The middle of every patch must be on the page, from 0 to 100 each way."
        if max(each[start] + each[length] for each in shapes) - min(each[start] for each in shapes) < 30:
            return "The monster must be at least 30 wide and 30 high. The page is 100 each way."
    return None


EXERCISES = [
    Exercise(
        "MY_SPELL",
        examples=value_of("MY_SPELL"),
        judge=spell_fault,
        part="design",
        hints=[
            'It has the shape of one entry of `SPELLBOOK`: `"name"`, `"animation"` and `"damage"`.',
            "The damage is a list, such as `[10, 20]`, with the lower number first.",
        ],
    ),
    Exercise(
        "MY_MONSTER",
        examples=value_of("MY_MONSTER"),
        judge=monster_fault,
        part="design",
        points=2,
        hints=[
            'It has the shape of one entry of `MONSTERS`: `"name"`, `"health"`, `"attacks"` and `"takes"`.',
            'The last two are dictionaries, such as `{"nip": 3, "roar": 8}` and `{"fire": 2}`.',
        ],
    ),
    Exercise(
        "draw_my_monster",
        examples={"the drawing": call()},
        probe=shapes_drawn,
        judge=drawing_fault,
        result_label="draws",
        part="board",
        points=3,
        hints=[
            "A body, two eyes and two pupils make five patches. Draw the body first, so that it is behind.",
            'Each one is a line such as `ax.add_patch(Circle((50, 40), 30, facecolor="teal"))`.',
        ],
    ),
    Exercise(
        "MODULE_PLAN",
        examples={
            "the three keys": script("sorted(MODULE_PLAN)"),
            **{f"the names in {each}": script(f'sorted(MODULE_PLAN["{each}"])') for each in MODULES},
        },
        part="analysis",
        points=2,
        hints=[
            "Each module gets four of the twelve names, as strings in a list.",
            "Saves and scrolls are data. Anything that you use only while facing a monster is battle.",
        ],
    ),
]
