"""Exercises on the grid and its growth."""

from random import Random
from typing import Any

from games.color_defense.content import SPEEDS
from games.color_defense.state import Bounds, Square
from questbook.course.exercise import Case, Exercise, call

SIDES = ("left", "right", "bottom", "top")


def bounds(*edges: int) -> Bounds:
    return dict(zip(SIDES, edges, strict=True))


def any_square(rng: Random, span: int = 9) -> Square:
    return rng.randint(-span, span), rng.randint(-span, span)


def any_bounds(rng: Random, widest: int = 3) -> Bounds:
    x, y = any_square(rng)
    return bounds(x, x + rng.randint(0, widest), y, y + rng.randint(0, widest))


def same_squares(case: Case, squares: Any, expected: list[Square]) -> str | None:
    if not isinstance(squares, list) or not all(isinstance(square, tuple) for square in squares):
        return "The answer is a list of squares, and each square is a tuple such as `(2, 3)`."
    if missing := [square for square in expected if square not in squares]:
        return f"Any order will do, but {missing[0]} is missing."
    if extra := [square for square in squares if square not in expected or squares.count(square) > 1]:
        return f"Any order will do, but {extra[0]} is one too many."
    return None


def terrain_case(rng: Random) -> Case:
    speeds = SPEEDS | {"ice": rng.randint(3, 9)}
    return call({any_square(rng): rng.choice(list(speeds)) for _ in range(rng.randint(0, 4))}, speeds)


def margin_case(rng: Random) -> Case:
    margin = rng.randint(2, 6)
    left, right, bottom, top = (margin + rng.randint(0, 3) for _ in SIDES)
    towers = [any_square(rng, 2) for _ in range(rng.randint(0, 3))]
    return call(bounds(-left, right, -bottom, top), towers, margin)


def any_short_side(case: Case, side: Any, expected: str | None) -> str | None:
    edges, towers, margin = case.args
    rooms = {
        name: min((abs(edges[name] - tower[index // 2]) for tower in towers), default=margin)
        for index, name in enumerate(SIDES)
    }
    if side is None:
        return f"A tower is too near the {expected} edge, so the board must grow." if expected else None
    if side not in rooms:
        return 'The answer is "left", "right", "bottom", "top" or None.'
    return None if rooms[side] < margin else f"Every tower already has room enough at the {side}."


EXERCISES = [
    Exercise(
        "squares_beside",
        examples={"a square": call((2, 5)), "the middle": call((0, 0))},
        generate=lambda rng: call(any_square(rng)),
        generated=10,
        judge=same_squares,
        hints=[
            "Unpack first: `x, y = square`. The square to its right is `(x + 1, y)`.",
            "Each of the four changes just one of the two numbers, by 1 or by -1.",
        ],
    ),
    Exercise(
        "squares_inside",
        examples={"two by two": call(bounds(0, 1, 0, 1)), "one row": call(bounds(-1, 1, 4, 4))},
        generate=lambda rng: call(any_bounds(rng)),
        generated=15,
        judge=same_squares,
        points=2,
        hints=[
            "One loop goes through the x values. Inside it, another goes through the y values.",
            '`range` stops early, so the x values are `range(bounds["left"], bounds["right"] + 1)`.',
        ],
    ),
    Exercise(
        "crossing_times",
        examples={"road and marsh": call({(0, 0): "road", (1, 0): "marsh"}, SPEEDS)},
        generate=terrain_case,
        generated=15,
        hints=[
            "Start with an empty dictionary, and loop with `for square, kind in terrain.items():`.",
            "A square's speed is `speeds[kind]`. Its time is 1 divided by that.",
        ],
    ),
    Exercise(
        "grow_bounds",
        examples={side: call(bounds(-2, 2, -1, 1), side) for side in SIDES},
        generate=lambda rng: call(any_bounds(rng), rng.choice(SIDES)),
        generated=20,
        hints=[
            "`dict(bounds)` makes a copy that you are free to change.",
            "Left and bottom move outwards by going down 1. Right and top go up 1.",
        ],
    ),
    Exercise(
        "side_to_grow",
        examples={
            "just enough room": call(bounds(-6, 6, -6, 6), [(0, 0)], 6),
            "near the right": call(bounds(-6, 6, -6, 6), [(1, 0)], 6),
            "the second tower": call(bounds(-6, 6, -6, 6), [(0, 0), (0, -2)], 6),
            "no towers": call(bounds(-1, 1, -1, 1), [], 6),
        },
        generate=margin_case,
        judge=any_short_side,
        generated=60,
        points=3,
        hints=[
            'For a tower at `x, y`, the room on its left is `x - bounds["left"]`. Work out the other three.',
            "Return a side as soon as its room is less than `margin`. `return None` goes after the loop.",
        ],
    ),
]
