"""The grid, and how it grows."""

from games.color_defense.state import Bounds, Square, Times


def squares_beside(square: Square) -> list[Square]:
    x, y = square
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def squares_inside(bounds: Bounds) -> list[Square]:
    squares = []
    for x in range(bounds["left"], bounds["right"] + 1):
        for y in range(bounds["bottom"], bounds["top"] + 1):
            squares.append((x, y))
    return squares


def crossing_times(terrain: dict[Square, str], speeds: dict[str, float]) -> Times:
    times = {}
    for square, kind in terrain.items():
        times[square] = 1 / speeds[kind]
    return times


def grow_bounds(bounds: Bounds, side: str) -> Bounds:
    grown = dict(bounds)
    if side == "left" or side == "bottom":
        grown[side] -= 1
    else:
        grown[side] += 1
    return grown


def side_to_grow(bounds: Bounds, towers: list[Square], margin: int) -> str | None:
    for x, y in towers:
        if x - bounds["left"] < margin:
            return "left"
        if bounds["right"] - x < margin:
            return "right"
        if y - bounds["bottom"] < margin:
            return "bottom"
        if bounds["top"] - y < margin:
            return "top"
    return None
