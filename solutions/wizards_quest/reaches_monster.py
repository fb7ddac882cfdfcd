from games.wizards_quest.content import Lair
from questbook.course.exercise import Mistake


def reaches_monster(x: int, y: int, lair: Lair) -> bool:
    if lair["guardian"]:
        return x >= lair["x"]
    return abs(x - lair["x"]) <= 40 and abs(y - lair["y"]) <= 20


def reaches_monster_by_ranges(x: int, y: int, lair: Lair) -> bool:
    near = -40 <= x - lair["x"] <= 40 and -20 <= y - lair["y"] <= 20
    return not x < lair["x"] if lair["guardian"] else near


OTHER_ANSWERS = [reaches_monster_by_ranges]

MISTAKES = [
    Mistake(
        "need-the-guardian-s-exact-place",
        "need the guardian's exact place",
        {'x >= lair["x"]': 'x == lair["x"]'},
        "A step can jump over the exact place. Anywhere at or past a guardian's `x` counts.",
        "Step in tens from 955 towards 960.",
    ),
    Mistake(
        "leave-out-abs",
        "leave out abs",
        {"abs(": "("},
        "Far to the left, the difference is a big negative number, which is less than 40 too. Use `abs`.",
        "Work out 100 - 600, and compare it with 40.",
    ),
    Mistake(
        "use-or-for-both",
        "use or for both",
        {" and ": " or "},
        "A side monster needs you close both ways at once. That is `and`.",
        "Shade the region that each version covers: a box, and a cross.",
    ),
    Mistake(
        "let-a-guardian-fall-through-to-the-other-test",
        "let a guardian fall through to the other test",
        {'if lair["guardian"]:': 'if lair["guardian"] and x >= lair["x"]:'},
        "Near a guardian, yours goes on to the other monsters' test. For a guardian, only `x` counts.",
        "Trace a wizard who stands 10 to the left of a guardian.",
    ),
]
