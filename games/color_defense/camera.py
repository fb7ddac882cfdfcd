"""Which part of the board is on show, and where a square falls on the screen."""

from dataclasses import dataclass, replace
from math import ceil, floor

from games.color_defense.state import Bounds, Square
from questbook.screen.sprites import Sprite, Stamp

Box = tuple[float, float, float, float]
SMALLEST_CELL = 3.5
LARGEST_CELL = 64


@dataclass(frozen=True)
class Camera:
    """The square (x, y) is at the middle of `window` (left, bottom, width, height), `cell` units wide."""

    window: Box
    x: float
    y: float
    cell: float

    @classmethod
    def fitting(cls, window: Box, bounds: Bounds) -> "Camera":
        left = bounds["left"]
        right = bounds["right"]
        bottom = bounds["bottom"]
        top = bounds["top"]
        cell = min(window[2] / (right - left + 1), window[3] / (top - bottom + 1))
        return cls(window, (left + right) / 2, (bottom + top) / 2, cell)

    @property
    def origin(self) -> tuple[float, float]:
        left, bottom, width, height = self.window
        return left + width / 2 - self.x * self.cell, bottom + height / 2 - self.y * self.cell

    def screen(self, place: tuple[float, float]) -> tuple[float, float]:
        x, y = self.origin
        return x + place[0] * self.cell, y + place[1] * self.cell

    def place(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.origin[0]) / self.cell, (y - self.origin[1]) / self.cell

    def square_at(self, x: float, y: float) -> Square | None:
        left, bottom, width, height = self.window
        if not (left <= x < left + width and bottom <= y < bottom + height):
            return None
        across, up = self.place(x, y)
        return round(across), round(up)

    def limits(self) -> Box:
        """The window's left, right, bottom and top, in squares."""
        wide = self.window[2] / self.cell / 2
        tall = self.window[3] / self.cell / 2
        return self.x - wide, self.x + wide, self.y - tall, self.y + tall

    def seen(self, bounds: Bounds) -> tuple[range, range]:
        left, right, bottom, top = self.limits()
        return (
            range(max(bounds["left"], floor(left)), min(bounds["right"], ceil(right)) + 1),
            range(max(bounds["bottom"], floor(bottom)), min(bounds["top"], ceil(top)) + 1),
        )

    def spread(self, picture: Sprite, bounds: Bounds) -> Stamp:
        x, y = self.screen((bounds["left"] - 0.5, bounds["bottom"] - 0.5))
        right, top = self.screen((bounds["right"] + 0.5, bounds["top"] + 0.5))
        return picture.stretched(x, y, right - x, top - y)

    def panned(self, across: float, up: float, bounds: Bounds) -> "Camera":
        """Its middle stays over the board, so the board cannot be lost."""
        x = min(bounds["right"], max(bounds["left"], self.x + across))
        return replace(self, x=x, y=min(bounds["top"], max(bounds["bottom"], self.y + up)))

    def zoomed(self, factor: float, towards: tuple[float, float], bounds: Bounds) -> "Camera":
        cell = min(LARGEST_CELL, max(SMALLEST_CELL, self.cell * factor))
        pull = 1 - self.cell / cell
        return replace(self, cell=cell).panned(
            (towards[0] - self.x) * pull, (towards[1] - self.y) * pull, bounds
        )
