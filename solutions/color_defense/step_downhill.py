import math

from games.color_defense.state import Square, Times
from questbook.course.exercise import Mistake
from solutions.color_defense.squares_beside import squares_beside


def step_downhill(square: Square, field: Times) -> Square:
    choices = [neighbour for neighbour in squares_beside(square) if neighbour in field]
    return min(choices, key=lambda neighbour: field[neighbour])


def step_downhill_by_min(square: Square, field: Times) -> Square:
    return min(reversed(squares_beside(square)), key=lambda other: field.get(other, math.inf))


OTHER_ANSWERS = [step_downhill_by_min]

MISTAKES = [
    Mistake(
        "go-uphill",
        "go uphill",
        {"min(": "max("},
        "That is the slowest way. Lower numbers are nearer the goal, so use `min`.",
        "Turn on a field overlay, and follow a creep.",
    ),
    Mistake(
        "return-the-number",
        "return the number",
        {"return min(": "return field[min(", "field[neighbour])": "field[neighbour])]"},
        "That is the lowest number. The creep needs the square that has it: give `min` a `key`.",
        "Compare `min` of some words with and without `key=len`.",
    ),
    Mistake(
        "leave-out-the-key",
        "leave out the key",
        {", key=lambda neighbour: field[neighbour]": ""},
        "Without a `key`, `min` compares the squares themselves. Make it compare their numbers in `field`.",
        "Have them run `min([(0, 5), (1, 0)])`.",
    ),
    Mistake(
        "look-off-the-board",
        "look off the board",
        {" if neighbour in field": ""},
        "A square beside this one may be off the board. Keep only those that are `in field`.",
        "Stand on a corner, and count its neighbours.",
    ),
]
