"""The land under the pieces, and the overlays that show how creeps find their way."""

from itertools import product
from math import inf

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes

from games.color_defense.art import ground
from games.color_defense.art.palette import CELL, DARK, TINTS
from games.color_defense.camera import Camera
from games.color_defense.content import COLORS
from games.color_defense.rules import DefenseRules
from games.color_defense.state import Bounds, Square, Times
from questbook.screen.sprites import Plot, Sprite, Stamp, label

OVERLAYS = ("none", "routes", *COLORS)
TILES_FROM_CELL = 14
NUMBERS_FROM_CELL = 20
DASHES = {"red": "-", "blue": "--", "yellow": ":"}


def land(camera: Camera, bounds: Bounds, terrain: dict[Square, str]) -> list[Stamp]:
    """From far away it is one small picture, so the cost of a frame does not grow with the board."""
    detailed = camera.cell >= TILES_FROM_CELL
    stamps = [camera.spread(ground.overview(bounds, terrain, bare=detailed), bounds)]
    if not detailed:
        return stamps
    for square in product(*camera.seen(bounds)):
        tile = ground.tile_for(terrain, square) if square in terrain else None
        if tile:
            stamps.append(tile.at(*camera.screen(square), scale=camera.cell / CELL))
    return stamps


def heat(
    camera: Camera, bounds: Bounds, values: Times, top: float, colormap: str, alpha: float = 0.62
) -> list[Stamp]:
    """Each square tinted by its value, which is written on it when there is room."""
    if not values:
        return []
    colors = colormaps[colormap](np.fromiter(values.values(), float) / (top or 1), alpha=alpha, bytes=True)
    stamps = [camera.spread(ground.pixels(bounds, values, colors), bounds)]
    if camera.cell < NUMBERS_FROM_CELL:
        return stamps
    for square in product(*camera.seen(bounds)):
        if square in values:
            stamps.append(_number(values[square]).at(*camera.screen(square)))
    return stamps


def _number(value: float) -> Sprite:
    """Short and small enough to stay inside its square."""
    text = f"{value / 1000:.2g}k" if 1000 <= value < inf else f"{value:.0f}"
    return label(text, 10 if value < 100 else 8, outline=DARK)


class Routes:
    """Routes as the learner's `draw_route` draws them, restyled to show up on the land."""

    def __init__(self, rules: DefenseRules, camera: Camera) -> None:
        self.rules = rules
        self.plot = Plot(*camera.window[2:], limits=camera.limits())
        self._drawn_for: object = None
        self._stamps: list[Stamp] = []

    def stamps(self, camera: Camera, routes: list[tuple[list[Square], str]]) -> list[Stamp]:
        def draw(ax: Axes) -> None:
            for route, color in routes:
                before = len(ax.lines)
                self.rules.draw_route(ax, route, color)
                for line in ax.lines[before:]:
                    line.set(linewidth=2.4, color=TINTS.get(str(line.get_color()), line.get_color()))
                    line.set(linestyle=DASHES[color])

        if self._drawn_for != (camera, routes):
            self.plot.limits = camera.limits()
            self._stamps = [self.plot.draw(draw).at(*camera.window[:2])]
            self._drawn_for = camera, routes
        return self._stamps
