"""The land: tiles that join up with their neighbours, and a picture with one pixel to a square."""

from collections.abc import Iterable
from itertools import chain
from random import Random

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageColor

from games.color_defense.art.palette import GROUND
from games.color_defense.state import Bounds, Square
from questbook.screen import scenery
from questbook.screen.pen import Pen, mix
from questbook.screen.sprites import Sprite, sprite

ARMS = ((1, 0), (0, 1), (-1, 0), (0, -1))
Joins = tuple[bool, ...]


def pixels(bounds: Bounds, squares: Iterable[Square], colors: ArrayLike) -> Sprite:
    """One RGBA colour for each square, to be stretched over the bounds."""
    shape = bounds["top"] - bounds["bottom"] + 1, bounds["right"] - bounds["left"] + 1, 4
    sheet = np.zeros(shape, np.uint8)
    places = np.fromiter(chain.from_iterable(squares), int).reshape(-1, 2)
    sheet[bounds["top"] - places[:, 1], places[:, 0] - bounds["left"]] = colors
    return Sprite(Image.fromarray(sheet), smooth=False)


def overview(bounds: Bounds, terrain: dict[Square, str], *, bare: bool) -> Sprite:
    """A `bare` one is all grass, faintly chequered, for tiles to stand on."""
    kinds = {kind: number for number, kind in enumerate(GROUND)}
    table = np.array([ImageColor.getcolor(color, "RGBA") for color in GROUND.values()])
    if bare:
        numbers = np.full(len(terrain), kinds["grass"])
    else:
        numbers = np.array([kinds[kind] for kind in terrain.values()])
    odd = np.fromiter(map(sum, terrain), int) % 2
    return pixels(bounds, terrain, table[numbers] + np.outer(odd, (4, 6, 4, 0)))


@sprite(44, 44, (22, 22))
def tile(pen: Pen, kind: str, joins: Joins, filled: Joins, variant: int) -> None:
    """`joins` are the sides that meet the same terrain, and `filled` the corners that it surrounds."""
    color = GROUND[kind]
    rng = Random(variant)
    if kind != "grass":
        half = 14 if kind == "road" else 17
        for grow, fill in ((1.8, mix(color, "#16301f", 0.45)), (0, color)):
            edge = half + grow
            pen.rect(-edge, -edge, 2 * edge, 2 * edge, fill, 11)
            for turn, (joined, corner) in enumerate(zip(joins, filled, strict=True)):
                with pen.moved(angle=90 * turn):
                    if joined:
                        pen.rect(0, -edge, 20 if grow else 21, 2 * edge, fill)
                    if corner:
                        pen.rect(0, 0, 20 if grow else 21, 20 if grow else 21, fill)
    spots = [(x + rng.uniform(-3, 3), y + rng.uniform(-3, 3)) for x, y in ((-7, 5), (8, 1), (-2, -9))]
    for number, (x, y) in enumerate(spots):
        if kind == "forest":
            pen.ellipse(x + 1, y - 6, 7, 2.5, "#10231d", alpha=0.5)
            scenery.pine(pen, x, y - 7, 0.4, rng.choice(["#3f8a62", "#35795c", "#4a966a"]))
        elif kind == "road":
            pen.ellipse(x, y, rng.uniform(1.2, 2.6), 1.2, mix(color, rng.choice(["white", "black"]), 0.18))
        elif kind == "marsh":
            with pen.moved(x, y):
                _marsh_plant(pen, (number + variant) % 4)
        elif number <= variant:
            with pen.moved(x, y):
                pen.path("M-3 0 L-4 4 L-1 1 L0 6 L1.5 1 L4 4 L3 0 Z", "#55876a")
                if variant == 1 and number:
                    pen.circle(0, 6, 1.3, "#e9dcff")


def _marsh_plant(pen: Pen, which: int) -> None:
    if which == 0:
        pen.path("M0 0 Q0 5 -2 9 M1 0 Q2 4 4 7", None, "#7fa071", 1)
        pen.ellipse(-2, 9, 1.1, 2.4, "#a9794f")
    elif which == 1:
        pen.path("M0 0 L4 1.5 C2 4 -5 3 -4.5 0 C-4 -3 3 -3.5 4.3 -0.6 Z", "#5c9470")
    else:
        pen.path("M-5 0 Q-2.5 2 0 0 Q2.5 -2 5 0", None, "#6f8fb0", 1, 0.7)


def tile_for(terrain: dict[Square, str], square: Square) -> Sprite | None:
    x, y = square
    kind = terrain[square]
    variant = (x * 7 + y * 13 + x * y) % 5
    if kind == "grass":
        return tile(kind, (), (), variant) if variant < 2 else None
    joins = tuple(terrain.get((x + dx, y + dy)) == kind for dx, dy in ARMS)
    filled = tuple(
        joins[turn] and joins[(turn + 1) % 4] and terrain.get((x + dx - dy, y + dy + dx)) == kind
        for turn, (dx, dy) in enumerate(ARMS)
    )
    return tile(kind, joins, filled, variant % 2)
