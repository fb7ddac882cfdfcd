"""The map: the sea, the provinces, their scenery and their castles."""

from collections.abc import Callable
from functools import cache
from math import cos, dist, radians, sin
from random import Random

import numpy as np
from matplotlib.path import Path
from matplotlib.transforms import Bbox

from games.rajans_conquest.art.palette import BANNERS, GOLD, LINE, MAP_HEIGHT, MAP_WIDTH, PAPER, STONE, WOOD
from games.rajans_conquest.geography import ARROWHEAD, BORDERS, CAPITALS, COAST, outline, route
from questbook.screen import scenery
from questbook.screen.pen import INK, Pen, Point, mix
from questbook.screen.sprites import Sprite, sprite

SEA = "#3f8fa8"
MARGIN = 6
ARROW_STEPS = 20


@sprite(MAP_WIDTH, MAP_HEIGHT)
def sea(pen: Pen) -> None:
    pen.gradient(0, 0, MAP_WIDTH, MAP_HEIGHT, "#2f7694", SEA)
    rng = Random(4)
    for _ in range(130):
        with pen.moved(rng.uniform(0, MAP_WIDTH), rng.uniform(0, MAP_HEIGHT)):
            pen.path("M-7 0 Q-3 0 0 3 Q3 0 7 0", None, "#c9f1f0", 1, 0.4)
    for width, share in ((30, 0.14), (18, 0.3), (8, 0.6)):
        pen.path(outline(COAST), None, mix(SEA, "#d8fbf0", share), width)
    with pen.moved(0, -5):
        pen.path(outline(COAST), "#7a5540", INK, 1.2)
    with pen.moved(470, 342):
        pen.circle(0, 0, 14, None, edge=PAPER, width=1)
        for angle in range(0, 360, 45):
            with pen.moved(angle=angle, scale=0.6 if angle % 90 else 1):
                pen.polygon([(0, 22), (4, 4), (0, 0)], GOLD)
                pen.polygon([(0, 22), (-4, 4), (0, 0)], PAPER)
    with pen.moved(440, 16):
        for hump in ("M-22 0 C-20 20 -2 20 0 0", "M10 0 C12 14 24 14 26 0", "M-32 0 C-30 12 -30 22 -42 21"):
            pen.path(hump, None, INK, 8)
            pen.path(hump, None, "#7fd08a", 5.5)
        pen.ellipse(-45, 21, 8, 5, "#7fd08a", edge=INK, width=1.2)
        pen.circle(-45, 23, 1.3, INK)
        pen.path("M-40 -2 Q-30 2 -20 -2 Q-10 2 0 -2 Q10 2 20 -2 Q28 2 34 -2", None, "#d8fbf0", 2.5)
    with pen.moved(24, 12):
        pen.path("M-15 6 L15 6 Q12 -2 6 -2 L-8 -2 Z", "#8a5a3a", INK, 1)
        pen.path("M0 6 L0 28 Q14 18 11 9 L0 9 M-2 25 L-12 9 L-2 9 Z", PAPER, INK, 1)


def _sheet(shape: Path) -> tuple[Pen, Point]:
    """A pen just large enough for a shape, that draws in the map's own units."""
    box = Bbox([np.min(shape.vertices, axis=0), np.max(shape.vertices, axis=0)])
    origin = (MARGIN - round(box.x0), MARGIN - round(box.y0))
    return Pen(round(box.width) + 2 * MARGIN, round(box.height) + 2 * MARGIN, origin), origin


@cache
def ground(province: str, owner: str) -> Sprite:
    pen, origin = _sheet(outline(BORDERS[province]))
    border = outline(BORDERS[province])
    color = BANNERS[owner]
    pen.path(border, mix(color, PAPER, 0.52))
    with pen.inside(border):
        for width, share in ((24, 0.42), (14, 0.26), (7, 0)):
            pen.path(border, None, mix(color, PAPER, share), width)
    pen.path(border, None, WOOD, 1.4)
    return Sprite(pen.image(), origin)


@cache
def halo(province: str) -> Sprite:
    pen, origin = _sheet(outline(BORDERS[province]))
    pen.path(outline(BORDERS[province]), "#ffffff30", "white", 3.5)
    return Sprite(pen.image(), origin)


def _cottage(pen: Pen, rng: Random) -> None:
    pen.rect(-6, 0, 12, 7, PAPER, edge=INK, width=0.8)
    pen.polygon([(-8, 7), (-4, 13), (4, 13), (8, 7)], "#b5533c", edge=INK, width=0.8)
    pen.rect(-1.5, 0, 3, 4.5, WOOD)


def _field(pen: Pen, rng: Random) -> None:
    pen.polygon([(-12, 0), (7, 0), (12, 9), (-7, 9)], "#e8c15a", edge="#a67c2a", width=0.7)
    for x in range(-8, 6, 4):
        pen.line([(x, 1), (x + 4, 8)], "#a67c2a", 0.7)


def _peak(pen: Pen, rng: Random) -> None:
    scenery.mountain(pen, 0, -3, rng.uniform(30, 40), rng.uniform(22, 30), "#7d7488", "#f5f1f7")


def _volcano(pen: Pen, rng: Random) -> None:
    pen.path("M-15 0 Q-7 8 -4 18 L4 18 Q7 8 15 0 Z", "#6b4a48")
    pen.path("M-4 18 L4 18 L5 11 L2 14 L0 6 L-2 13 L-5 12 Z", "#ff6a2b")
    pen.circle(1, 22, 3.5, "#8f8088", alpha=0.7)
    pen.circle(5, 27, 4.5, "#8f8088", alpha=0.45)


def _dune(pen: Pen, rng: Random) -> None:
    pen.path("M-15 0 Q-4 11 2 8 Q8 3 15 0 Z", "#e5b070")
    pen.path("M2 8 Q0 3 5 0 L15 0 Q8 3 2 8 Z", "#b97f48")


def _pool(pen: Pen, rng: Random) -> None:
    pen.ellipse(0, 3, 11, 4.5, "#8fd3dc", edge="#4f93a5", width=0.8)
    for x in (-8, -5, 8):
        pen.line([(x, 2), (x + 1, 12)], "#3f6b45", 1)
        pen.ellipse(x + 1, 12, 1.1, 2.4, "#6b442d")


def _pine(pen: Pen, rng: Random) -> None:
    scenery.pine(pen, 0, -2, rng.uniform(0.38, 0.5))


def _oak(pen: Pen, rng: Random) -> None:
    scenery.oak(pen, 0, -2, rng.uniform(0.28, 0.38), rng.choice(["#4c9450", "#3d8248"]))


LANDSCAPES: dict[str, list[Callable[[Pen, Random], None]]] = {
    "Amberdale": [_field, _field, _cottage],
    "Ironfell": [_peak, _peak, _peak, _pine],
    "Emberwaste": [_dune, _dune, _volcano],
    "Saltmere": [_pool, _pool, _cottage],
    "Greenhollow": [_oak, _oak, _oak, _oak, _field],
    "Frostwatch": [_pine, _pine, _pine, _peak],
}


@sprite(MAP_WIDTH, MAP_HEIGHT)
def landscape(pen: Pen) -> None:
    rng = Random(7)
    places = []
    for province, corners in BORDERS.items():
        home_x, home_y = CAPITALS[province]
        border = outline(corners)
        box = border.get_extents()
        taken = [CAPITALS[province]]
        for _ in range(300):
            x = rng.uniform(box.x0, box.x1)
            y = rng.uniform(box.y0, box.y1)
            on_plate = abs(x - home_x) < 56 and -46 < y - home_y < 2
            on_castle = abs(x - home_x) < 34 and -4 < y - home_y < 34
            crowded = any(dist((x, y), other) < 21 for other in taken)
            room = [(x - 14, y), (x + 14, y), (x, y + 18), (x, y - 7)]
            if not (on_plate or on_castle or crowded) and border.contains_points(room).all():
                taken.append((x, y))
                places.append((y, x, province))
    for y, x, province in sorted(places, reverse=True):
        with pen.moved(x, y):
            rng.choice(LANDSCAPES[province])(pen, rng)


def draw_castle(pen: Pen, color: str) -> None:
    pen.ellipse(0, 0, 27, 4, INK, alpha=0.25)
    pen.line([(0, 34), (0, 50)], INK, 1.2)
    pen.path("M0 50 Q5 52 9 49 L16 49 L12 46 L16 42 Q6 44 0 43 Z", color, INK, 0.9)
    pen.rect(-7, 10, 14, 18, STONE, **LINE)
    pen.path("M-10 28 Q-3 32 0 41 Q3 32 10 28 Z", color, INK, 1)
    pen.path(
        "M-16 0 L-16 16 L-9 16 L-9 13 L-4 13 L-4 16 L4 16 L4 13 L9 13 L9 16 L16 16 L16 0 Z", STONE, INK, 1
    )
    for x in (-18, 18):
        pen.rect(x - 5, 0, 10, 21, STONE, **LINE)
        pen.rect(x + 1, 0.5, 3.5, 20, INK, alpha=0.12)
        pen.polygon([(x - 7.5, 21), (x, 33), (x + 7.5, 21)], color, **LINE)
        pen.rect(x - 1.2, 11, 2.4, 5.5, INK, 1.2)
    pen.rect(-1.4, 19, 2.8, 6, INK, 1.4)
    pen.path("M-5 0 L-5 6 Q0 13 5 6 L5 0 Z", "#6b442d", INK, 1)


@sprite(60, 60, (30, 6))
def castle(pen: Pen, owner: str) -> None:
    draw_castle(pen, BANNERS[owner])


@sprite(108, 36, (54, 18))
def plate(pen: Pen, province: str, number: str, owner: str) -> None:
    pen.rect(-51, -15, 102, 30, WOOD, 7, edge=BANNERS[owner], width=1.6, alpha=0.94)
    pen.text(0, 6.5, f"{number} {province}".strip(), 11, PAPER, font="title", fit=94)


@cache
def arrow(attacker: str, target: str) -> Sprite:
    places = [route(attacker, target, step / ARROW_STEPS) for step in range(ARROW_STEPS + 1)]

    def beside(place: tuple[float, float, float], left: float, ahead: float = 0) -> Point:
        x = place[0]
        y = place[1]
        heading = radians(place[2])
        return x - left * sin(heading) + ahead * cos(heading), y + left * cos(heading) + ahead * sin(heading)

    sides = [
        [beside(place, side * (1 + 3.5 * step / ARROW_STEPS)) for step, place in enumerate(places)]
        for side in (1, -1)
    ]
    head = [beside(places[-1], 11, -2), beside(places[-1], 0, ARROWHEAD), beside(places[-1], -11, -2)]
    shape = [*sides[0], *head, *reversed(sides[1])]
    pen, origin = _sheet(Path(shape))
    pen.polygon(shape, None, edge="white", width=4.4)
    pen.polygon(shape, mix(BANNERS[attacker], INK, 0.12), edge=INK, width=1.2)
    return Sprite(pen.image(), origin)


@sprite(16, 16, (8, 8))
def chevron(pen: Pen) -> None:
    pen.polygon([(6, 0), (-5, 5), (-2, 0), (-5, -5)], "white", edge=INK, width=1)


def emblem(pen: Pen) -> None:
    pen.path("M-48 -22 Q-54 -8 -34 -4 Q0 6 34 -4 Q54 -8 48 -22 Z", "#7fb85f", INK, 1.2)
    scenery.pine(pen, -41, -14, 0.6)
    scenery.pine(pen, 42, -16, 0.5)
    with pen.moved(0, -10, 1.4):
        draw_castle(pen, BANNERS["Amberdale"])
