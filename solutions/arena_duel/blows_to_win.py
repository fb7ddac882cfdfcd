import math

from questbook.course.exercise import Mistake


def blows_to_win(health: int, damage: int) -> int:
    blows = health // damage
    if health % damage != 0:
        blows += 1
    return blows


def blows_to_win_by_ceiling(health: int, damage: int) -> int:
    return math.ceil(health / damage)


OTHER_ANSWERS = [blows_to_win_by_ceiling]

MISTAKES = [
    Mistake(
        "forget-the-last-blow",
        "forget the last blow",
        {"blows += 1": "blows += 0"},
        "When some health is left over, it takes one more blow. `%` tells you whether any is.",
        "Take 4 from 9 on the board, again and again, and count.",
    ),
    Mistake(
        "always-add-a-blow",
        "always add a blow",
        {"health % damage != 0": "True"},
        "When the damage fits exactly, nothing is left over, so no extra blow is needed.",
        "Ask for 80 health and 4 damage by hand.",
    ),
    Mistake(
        "divide-with",
        "divide with /",
        {"//": "/"},
        "`/` gives a part of a blow, such as 20.25. `//` counts only the whole ones.",
        "Run `81 / 4` and `81 // 4` side by side.",
    ),
    Mistake(
        "add-the-whole-remainder",
        "add the whole remainder",
        {"blows += 1": "blows += health % damage"},
        "`%` gives the health that is left, not a number of blows. Whatever is left, one more blow does it.",
        "Ask how many blows of 4 it takes to remove the last 3 health.",
    ),
]
