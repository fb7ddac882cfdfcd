from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake


def enter_arena(sheet: Fighter) -> Fighter:
    fighter = sheet.copy()
    fighter["full_health"] = sheet["health"]
    fighter["potions"] = 1
    fighter["stunned"] = 0
    fighter["bleeding"] = 0
    fighter["cooldown"] = 0
    return fighter


def enter_arena_by_unpacking(sheet: Fighter) -> Fighter:
    return {"potions": 1, "stunned": 0, "bleeding": 0, "cooldown": 0, "full_health": sheet["health"], **sheet}


OTHER_ANSWERS = [enter_arena_by_unpacking]

MISTAKES = [
    Mistake(
        "forget-to-copy",
        "forget to copy",
        {".copy()": ""},
        "`fighter = sheet` is one dictionary with two names, so wounds would last into the next duel. Use "
        "`.copy()`.",
        "Draw one box with two labels, then two boxes.",
    ),
    Mistake(
        "start-with-the-special-cooling-down",
        "start with the special cooling down",
        {'"cooldown"] = 0': '"cooldown"] = 10'},
        "Both specials are ready at the start, so the cooldown begins at 0.",
        "The counter is the rounds left to wait, not the length of the wait.",
    ),
]
