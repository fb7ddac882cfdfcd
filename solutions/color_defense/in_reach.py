import math

from games.color_defense.state import Square
from questbook.course.exercise import Mistake


def in_reach(tower: Square, square: Square, reach: float) -> bool:
    across = square[0] - tower[0]
    up = square[1] - tower[1]
    return across * across + up * up <= reach * reach


def in_reach_by_distance(tower: Square, square: Square, reach: float) -> bool:
    return math.dist(tower, square) <= reach


OTHER_ANSWERS = [in_reach_by_distance]

MISTAKES = [
    Mistake(
        "forget-to-square-the-reach",
        "forget to square the reach",
        {"reach * reach": "reach"},
        "The left side is a distance squared, so compare it with `reach * reach`.",
        "Draw the 3, 4, 5 triangle.",
    ),
    Mistake(
        "leave-out-the-edge",
        "leave out the edge",
        {"<=": "<"},
        "A square at exactly `reach` is in reach. Use `<=`.",
        "Ask about the square three along from a gun.",
    ),
    Mistake(
        "square-with",
        "square with ^",
        {"across * across + up * up <= reach * reach": "across ^ 2 + up ^ 2 <= reach ^ 2"},
        "In Python, `^` does not square a number. Multiply it by itself: `across * across`.",
        "Have them run `3 ^ 2`.",
    ),
]
