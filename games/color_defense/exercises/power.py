"""Exercises on power."""

from random import Random
from typing import Any

from games.color_defense.content import COLORS
from games.color_defense.exercises.grid import any_square
from games.color_defense.state import Square
from questbook.course.exercise import Case, Exercise, call

RED = (0, 0)
BLUE = (5, 0)
SECOND_RED = (9, 9)


def tower(square: Square, need: int, *feeds: list[Square]) -> dict[str, Any]:
    return {"square": square, "need": need, "feeds": list(feeds)}


def scattered(rng: Random, middle: Square, most: int) -> set[Square]:
    offsets = {any_square(rng, 2) for _ in range(rng.randint(0, most))} - {(0, 0)}
    return {(middle[0] + x, middle[1] + y) for x, y in offsets}


def surrounded_square(rng: Random, most: int) -> Case:
    middle = any_square(rng)
    return call(middle, scattered(rng, middle, most))


def any_ratings(rng: Random) -> dict[Square, int]:
    return {(x, rng.randint(-9, 9)): rng.randint(0, 6) for x in range(4)}


def supply_case(rng: Random) -> Case:
    spare = any_ratings(rng)
    return call(rng.sample(list(spare), rng.randint(0, 3)), spare, rng.randint(1, 4))


def sharing_case(rng: Random) -> Case:
    ratings = any_ratings(rng)
    families = [list(ratings)[:2], list(ratings)[2:]]

    def feeds() -> list[list[Square]]:
        return [
            rng.sample(each, rng.choice([0, 1, 2, 2])) for each in rng.sample(families, rng.randint(1, 2))
        ]

    return call(ratings, [tower((20, y), rng.randint(1, 3), *feeds()) for y in range(rng.randint(1, 5))])


EXERCISES = [
    Exercise(
        "wall_toughness",
        examples={
            "no power": call(set(), "red"),
            "another colour": call({"blue"}, "red"),
            "its own colour too": call({"red", "blue"}, "red"),
        },
        generate=lambda rng: call(set(rng.sample(COLORS, rng.randint(0, 3))), rng.choice(COLORS)),
        hints=[
            "`len(carried)` is the number of colours, and each is worth 0.5.",
            "Then ask `if creep_color in carried:`, and add 1 more.",
        ],
    ),
    Exercise(
        "is_wired",
        examples={
            "above": call((0, 0), {(0, 1)}),
            "only a corner": call((0, 0), {(1, 1)}),
            "only the square itself": call((0, 0), {(0, 0)}),
        },
        generate=lambda rng: surrounded_square(rng, 8),
        hints=[
            "Loop over `squares_beside(square)`, and ask whether each is `in live`.",
            "One live neighbour is enough for `True`. You only know that it is `False` after the loop.",
        ],
    ),
    Exercise(
        "flood_power",
        examples={
            "a line with a gap": call((0, 0), {(1, 0), (2, 0), (4, 0)}),
            "a loop": call((0, 0), {(1, 0), (2, 0), (2, 1), (1, 1)}),
            "no walls": call((0, 0), set()),
        },
        generate=lambda rng: surrounded_square(rng, 24),
        generated=25,
        steps=20_000,
        points=3,
        hints=[
            "While `waiting` is not empty, pop a square from it and look at `squares_beside` that square.",
            "A neighbour is new if it is `in walls` and `not in reached`.",
            "A new wall goes in both places: `reached`, to remember it, and `waiting`, to spread from it.",
        ],
    ),
    Exercise(
        "find_supply",
        examples={
            "just enough": call([RED], {RED: 2}, 2),
            "the first is too low": call([RED, SECOND_RED], {RED: 1, SECOND_RED: 5}, 2),
            "not wired to it": call([], {RED: 8}, 2),
        },
        generate=supply_case,
        hints=[
            "Loop over `sources`, not over `spare`: a tower can only use what it is wired to.",
            "Return the source as soon as `spare[source] >= need`.",
        ],
    ),
    Exercise(
        "share_power",
        examples={
            "only enough for one": call({RED: 3}, [tower((1, 1), 2, [RED]), tower((2, 1), 2, [RED])]),
            "a mixed tower": call({RED: 2, BLUE: 2}, [tower((1, 1), 2, [RED], [BLUE])]),
            "half is no use": call({RED: 2}, [tower((1, 1), 2, [RED], []), tower((2, 1), 2, [RED])]),
        },
        generate=sharing_case,
        points=4,
        hints=[
            'For a tower, make a list `chosen`: one `find_supply` answer for each of `tower["feeds"]`.',
            "If `None not in chosen`, the tower has all its colours. Only then take anything from `spare`.",
            'Take `tower["need"]` from each chosen source, and store `powered[tower["square"]] = chosen`.',
        ],
    ),
]
