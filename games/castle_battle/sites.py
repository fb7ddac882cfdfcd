"""Where each castle and its people stand on the board."""

from typing import NamedTuple

from questbook.screen.pen import Point


class Site(NamedTuple):
    """The castle stands at (x, y), facing right (1) or left (-1). Peons fill the `posts`, back row first."""

    x: float
    y: float
    facing: int
    scale: float
    posts: list[Point]
    catapult: Point
    people_scale: float
    plaque: Point
    plaque_scale: float
    island: Point | None = None


def sites(count: int) -> list[Site]:
    if count == 2:
        return [_bank(150, 1), _bank(650, -1)]
    rows = [(count - count // 2, 68), (count // 2, 236)]
    return [_island(800 * (n + 0.5) / across, y) for across, y in rows for n in range(across)]


def _bank(x: float, facing: int) -> Site:
    posts = [(x + (n * 60 + row * 30 - 116) * facing, 76.0 - row * 58) for row in (0, 1) for n in range(5)]
    return Site(x, 108, facing, 0.9, posts, (x + 84 * facing, 30), 1.05, (x, 326), 1)


def _island(x: float, y: float) -> Site:
    facing = 1 if x <= 400 else -1
    posts = [(x + (n * 26 + row * 12 + 4) * facing, y + 8 - row * 20) for row in (0, 1) for n in range(4)]
    return Site(
        x - 58 * facing, y - 4, facing, 0.48, posts, (x + 54 * facing, y - 8), 0.74, (x, y - 43), 0.82, (x, y)
    )
