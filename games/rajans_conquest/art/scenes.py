"""What is shown in place of the map: each province's field of battle, and the two endings."""

from math import cos, radians, sin
from random import Random
from typing import NamedTuple

from games.rajans_conquest.art.land import LANDSCAPES, draw_castle
from games.rajans_conquest.art.palette import BANNERS, GOLD, LINE, MAP_HEIGHT, MAP_WIDTH, PAPER, STONE
from games.rajans_conquest.art.people import HATS, draw_bust, draw_soldier
from games.rajans_conquest.content import HOME, PROVINCES
from questbook.screen import scenery
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

MIDDLE = MAP_WIDTH / 2
MASONRY = "#b9a88f"


class Climate(NamedTuple):
    """`sky` runs from the horizon up."""

    sky: tuple[str, str, str]
    far: str
    ground: str
    track: str
    grassy: bool = True


CLIMATES = {
    "Amberdale": Climate(("#ffdf9e", "#f2937a", "#6b5a9e"), "#8a72a0", "#a9b85a", "#dcc27c"),
    "Ironfell": Climate(("#e9c9b8", "#9a8aa8", "#454064"), "#5f5878", "#8a9478", "#aaa394"),
    "Emberwaste": Climate(("#ffd27a", "#e8623f", "#5a2340"), "#7a3b45", "#dba566", "#c48a50", False),
    "Saltmere": Climate(("#ffe6d0", "#e0a6d0", "#6a6ab8"), "#8f86c4", "#7fae8a", "#c9c79a"),
    "Greenhollow": Climate(("#f2fbd8", "#9bdcf0", "#4f9fe0"), "#79b0a6", "#7fbf5c", "#c4c67a"),
    "Frostwatch": Climate(("#f6e6f2", "#8fb8e8", "#2f3f80"), "#7f94c9", "#e6f0fb", "#c2d4ee", False),
}


def _keep(pen: Pen, color: str) -> None:
    """The map's castle, with stonework and hangings for a close view."""
    draw_castle(pen, color)
    for x, y in ((-21, 4), (-18, 7), (16, 3), (18, 18), (-12, 3), (8, 2), (-5, 25), (2, 17.5), (-22, 18)):
        pen.rect(x, y, 3.2, 1.6, MASONRY, 0.4)
    for x in (-9, 9):
        pen.polygon(
            [(x - 2, 12), (x + 2, 12), (x + 2, 6.5), (x, 5), (x - 2, 6.5)], color, edge=INK, width=0.4
        )
    pen.path("M-2.5 0 L-2.5 8 M0 0 L0 9 M2.5 0 L2.5 8 M-5 3 L5 3 M-5 6 L5 6", None, INK, 0.35)


@sprite(130, 124, (65, 10))
def keep(pen: Pen, owner: str) -> None:
    with pen.moved(scale=2.1):
        _keep(pen, BANNERS[owner])


@sprite(70, 110, (8, 4))
def standard(pen: Pen, owner: str) -> None:
    pen.line([(0, 0), (0, 98)], INK, 4)
    pen.line([(0, 0), (0, 98)], "#8a5a3a", 2)
    pen.path(
        "M1 95 Q16 101 30 94 Q44 89 58 92 L47 81 L56 68 Q42 65 29 70 Q15 76 1 70 Z", BANNERS[owner], **LINE
    )
    pen.polygon([(20, 93), (26, 84), (20, 76), (14, 85)], PAPER, **LINE)
    pen.circle(0, 100, 3.4, GOLD, **LINE)


@sprite(MAP_WIDTH, MAP_HEIGHT)
def battlefield(pen: Pen, province: str) -> None:
    x: float
    y: float
    sky, far, ground, track, grassy = CLIMATES[province]
    rng = Random(province)
    pen.gradient(0, 170, MAP_WIDTH, MAP_HEIGHT - 170, *sky)
    pen.glow(MIDDLE, 262, 90, "#fff3c4")
    pen.circle(MIDDLE, 262, 26, "#fff3c4")
    for x, y, scale in ((70, 330, 0.8), (420, 322, 1), (330, 350, 0.5), (190, 300, 0.6)):
        scenery.cloud(pen, x, y, scale, sky[0], 0.6)
    for x, width, height in ((20, 190, 120), (165, 170, 92), (345, 190, 100), (490, 170, 128)):
        scenery.mountain(
            pen, x, 180, width, height, far, "#fbe6e0" if province != "Emberwaste" else "#ff8a3c"
        )
    scenery.hills(pen, [206, 204, 200, 208, 198, 204, 206], mix(ground, far, 0.5), MAP_WIDTH)
    scenery.hills(pen, [198, 196, 176, 180, 196, 198], mix(ground, far, 0.25), MAP_WIDTH)
    for y, scale, across in ((196, 1.1, range(140, 380, 25)), (172, 1.7, range(152, 360, 40))):
        for x in across:
            with pen.moved(x + rng.uniform(-6, 6), y + rng.uniform(-5, 5), scale):
                rng.choice(LANDSCAPES[province])(pen, rng)
    scenery.hills(pen, [162, 166, 160, 164, 160], ground, MAP_WIDTH)
    pen.path("M0 128 C120 150 380 146 504 124 L504 52 C380 30 140 26 0 50 Z", track, alpha=0.75)
    for _ in range(46):
        x = rng.uniform(0, MAP_WIDTH)
        y = rng.uniform(36, 140)
        size = rng.uniform(2, 6)
        pen.ellipse(x, y, size, size * 0.36, mix(track, rng.choice([INK, "white"]), 0.18))
    if grassy:
        for y in (26, 138):
            scenery.meadow(pen, 0, y, MAP_WIDTH, 16, mix(ground, INK, 0.2), y // 4 + 24)
    scenery.hills(pen, [30, 22, 26, 20, 30], mix(ground, INK, 0.4), MAP_WIDTH)


def _firework(pen: Pen, x: float, y: float, size: float, color: str) -> None:
    pen.glow(x, y, size * 1.2, color, 0.35)
    for turn in range(0, 360, 24):
        across = size * cos(radians(turn))
        up = size * sin(radians(turn))
        pen.line([(x + across * 0.35, y + up * 0.35), (x + across * 0.8, y + up * 0.8)], color, 2)
        pen.circle(x + across, y + up, 1.8, "white")


def _battlements(pen: Pen, top: float, color: str) -> None:
    pen.rect(-2, -2, MAP_WIDTH + 4, top, color, **LINE)
    for row, y in enumerate(range(int(top) - 18, -16, -16)):
        for x in range(-22 * (row % 2), MAP_WIDTH, 44):
            pen.rect(x, y, 44, 16, None, edge=mix(color, INK, 0.22), width=1)
    pen.rect(-2, top - 6, MAP_WIDTH + 4, 12, mix(color, "white", 0.3), edge=INK, width=1.4)


@sprite(MAP_WIDTH, MAP_HEIGHT)
def coronation(pen: Pen) -> None:
    pen.gradient(0, 120, MAP_WIDTH, MAP_HEIGHT - 120, "#ffb873", "#b9629a", "#2f2a66")
    for turn in range(8, 180, 20):
        with pen.moved(MIDDLE, 190, angle=turn):
            pen.polygon([(0, 0), (400, -26), (400, 26)], "#fff3c4", alpha=0.12)
    for x, y, size, color in (
        (58, 284, 36, "#ff8ab0"),
        (142, 268, 24, "#9be6ff"),
        (372, 276, 28, "#b8f28c"),
        (456, 280, 36, GOLD),
    ):
        _firework(pen, x, y, size, color)
    pen.glow(MIDDLE, 230, 110, "#fff3c4", 0.8)
    for x, who in ((46, "farmer"), (132, "steward"), (372, "marshal"), (458, "bard")):
        with pen.moved(x, 186, 1.45):
            draw_bust(pen, who)
    for flip in (False, True):
        with pen.moved(MIDDLE, 0, flip=flip):
            for color, width in ((INK, 23), (BANNERS[HOME], 19)):
                pen.path("M40 164 Q72 176 76 222", None, color, width)
            pen.circle(77, 232, 11, "#b87a4e", edge=INK, width=2)
    with pen.moved(MIDDLE, 222, 2.5):
        draw_bust(pen, HOME)
    _battlements(pen, 140, STONE)
    for place, province in enumerate(PROVINCES):
        with pen.moved(47 + place * 82, 146):
            pen.path("M-23 0 L23 0 L23 -58 L0 -74 L-23 -58 Z", BANNERS[province], INK, 1.4)
            with pen.moved(0, -52):
                pen.path(HATS["crown"], PAPER if province == HOME else GOLD, **LINE)
    for y, shift in ((12, 14), (-14, 0)):
        for place, x in enumerate(range(shift, MAP_WIDTH + 20, 34)):
            with pen.moved(x, y + place % 2 * 5, 1.15, flip=x > MIDDLE):
                draw_soldier(pen, HOME, False)
    rng = Random(1)
    for color in [*BANNERS.values(), "white"] * 10:
        with pen.moved(rng.uniform(0, MAP_WIDTH), rng.uniform(256, 376), angle=rng.uniform(0, 180)):
            pen.rect(0, 0, 6, 3, color)


@sprite(MAP_WIDTH, MAP_HEIGHT)
def downfall(pen: Pen, conqueror: str) -> None:
    pen.gradient(0, 100, MAP_WIDTH, MAP_HEIGHT - 100, "#e8623f", "#6e2447", "#1d1738")
    for x, width, height in ((40, 220, 110), (330, 220, 90), (480, 200, 130)):
        scenery.mountain(pen, x, 110, width, height, "#4a2444", None)
    for puff in range(7):
        scenery.cloud(pen, 110 + puff * 30, 232 + puff * 13, 0.7 + puff * 0.14, "#2b2036", 0.55)
    pen.glow(150, 170, 150, "#ff9b3d", 0.6)
    for x, size in ((84, 1.2), (112, 1.6), (190, 1.7), (220, 1.1)):
        for share, color in ((1, "#f2542c"), (0.62, "#ffd45c")):
            with pen.moved(x, 160, size * share):
                pen.path("M-14 0 Q-24 24 -8 42 Q-8 30 -2 28 Q-6 50 8 64 Q6 44 16 32 Q24 14 14 0 Z", color)
    scenery.hills(pen, [116, 130, 126, 108, 112], "#3d3048", MAP_WIDTH)
    with pen.moved(150, 118, 3.2):
        _keep(pen, BANNERS[conqueror])
    for y, scale, across in ((88, 0.9, range(24, 300, 27)), (58, 1.1, range(12, 290, 34))):
        for x in across:
            with pen.moved(x, y, scale, flip=True):
                draw_soldier(pen, conqueror, False)
    pen.glow(394, 150, 130, "#ff9b3d", 0.35)
    with pen.moved(394, 140, 3.4):
        draw_bust(pen, conqueror)
    scenery.hills(pen, [44, 36, 40, 52, 50], "#241b33", MAP_WIDTH)
    pen.glow(208, 30, 50, GOLD, 0.4)
    with pen.moved(200, -2, 1.8, -20):
        pen.path(HATS["crown"], GOLD, **LINE)
        pen.path("M3 22 L0 18 L3 15 L1 12", None, INK, 0.9)
