"""Endless land from a seed. A square's terrain never depends on when, or whether, the board reaches it."""

from math import sin
from random import Random

from games.color_defense.state import Square

PATCH = 3
NOISE_SIZE = 41
ROAD_GAPS = (15, 19)


class Land:
    def __init__(self, rng: Random) -> None:
        self._noise = [[rng.random() for _ in range(NOISE_SIZE)] for _ in range(NOISE_SIZE)]
        self._bends = [rng.uniform(0, 6), rng.uniform(0, 6)]
        self._shifts = [rng.choice([-4, 4]), rng.choice([-7, 7])]

    def terrain(self, square: Square) -> str:
        x, y = square
        if self._on_road(x, y, 0) or self._on_road(y, x, 1):
            return "road"
        height = self._height(x / PATCH, y / PATCH)
        if height < 0.27:
            return "marsh"
        if height > 0.67:
            return "forest"
        return "grass"

    def _on_road(self, along: int, across: int, axis: int) -> bool:
        # A road covers its own course and the next square's, so it has no diagonal gaps.
        courses = [round(1.6 * sin(each / 3.5 + self._bends[axis])) for each in (along, along + 1)]
        return any((across - course - self._shifts[axis]) % ROAD_GAPS[axis] == 0 for course in courses)

    def _height(self, x: float, y: float) -> float:
        column, right = divmod(x, 1)
        row, up = divmod(y, 1)
        return sum(
            self._noise[(int(column) + dx) % NOISE_SIZE][(int(row) + dy) % NOISE_SIZE] * wide * tall
            for dx, wide in enumerate((1 - right, right))
            for dy, tall in enumerate((1 - up, up))
        )
