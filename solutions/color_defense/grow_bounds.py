from games.color_defense.state import Bounds
from questbook.course.exercise import Mistake


def grow_bounds(bounds: Bounds, side: str) -> Bounds:
    grown = dict(bounds)
    if side == "left" or side == "bottom":
        grown[side] -= 1
    else:
        grown[side] += 1
    return grown


OUTWARDS = {"left": -1, "right": 1, "bottom": -1, "top": 1}


def grow_bounds_from_table(bounds: Bounds, side: str) -> Bounds:
    return {**bounds, side: bounds[side] + OUTWARDS[side]}


OTHER_ANSWERS = [grow_bounds_from_table]

MISTAKES = [
    Mistake(
        "change-the-old-bounds",
        "change the old bounds",
        {"dict(bounds)": "bounds"},
        "This changes the bounds that you were given. `=` makes no copy, but `dict(bounds)` does.",
        "Draw two names pointing at one dictionary.",
    ),
    Mistake(
        "add-1-on-every-side",
        "add 1 on every side",
        {"-= 1": "+= 1"},
        "Adding 1 to the left or the bottom shrinks the board. Outwards, on those sides, is down by 1.",
        "Mark left and right on a number line.",
    ),
    Mistake(
        "write-half-a-question-after-or",
        "write half a question after or",
        {'or side == "bottom"': 'or "bottom"'},
        'Every edge goes down by 1. Each side of an `or` must be a whole question: `side == "bottom"`.',
        'Have them run `"top" == "left" or "bottom"`.',
    ),
]
