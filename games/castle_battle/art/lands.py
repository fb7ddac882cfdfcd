"""Where battles are fought: a valley for two castles, and a lake of islands for more."""

from random import Random

from games.castle_battle.art.palette import SIZE, WOOD
from questbook.screen import scenery
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

RIVER = (
    "M396 150 C350 116 440 98 384 58 C350 36 352 16 338 0 "
    "L462 0 C440 24 470 52 452 78 C436 106 384 114 406 150 Z"
)
SAND = "#e3c78e"
SUNLIGHT = "#fff3d6"


def _sunset(pen: Pen, horizon: float, scale: float) -> None:
    """The sky, and mountains that are `scale` of their full height."""
    pen.gradient(0, horizon - 30, 800, 390 - horizon, "#ffe6a0", "#fba47e", "#c873a0", "#5b4fa8")
    with pen.moved(400, horizon + 40 * scale, scale):
        for angle in range(-75, 90, 30):
            with pen.moved(angle=angle):
                pen.polygon([(0, 0), (-55, 480), (55, 480)], SUNLIGHT, alpha=0.07)
        pen.glow(0, 0, 120, "#fff6cf", 0.8)
        pen.circle(0, 0, 32, "#fff8dc")
    for x, up, size in ((40, 104, 1.0), (292, 88, 0.7), (520, 98, 0.9), (765, 112, 0.7)):
        scenery.cloud(pen, x, horizon + up * scale - 3, size * scale, "#ffb48c", 0.7)
        scenery.cloud(pen, x, horizon + up * scale, size * scale, "#ffe3d6", 0.6)
    for x, width, height in ((140, 320, 86), (320, 170, 58), (490, 190, 62), (670, 300, 96)):
        scenery.mountain(pen, x, horizon - 20 * scale, width, height * scale, "#c891b4", None)
    for x, width, height in ((20, 300, 128), (250, 260, 92), (556, 280, 100), (780, 280, 134)):
        scenery.mountain(pen, x, horizon - 30 * scale, width, height * scale, "#8a72ab", "#ffe4dc")


def _rock(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.moved(x, y, scale):
        pen.path("M-12 0 L-9 9 L0 14 L9 10 L13 0 Q0 -3 -12 0 Z", "#8d85a0", INK, 1.2)
        pen.polygon([(-8, 8), (0, 12.5), (7, 9.5), (0, 6)], "#d9c7c9")


def _reeds(pen: Pen, x: float, y: float) -> None:
    for across, height in ((-5, 17), (0, 24), (6, 20)):
        pen.line([(x + across / 3, y), (x + across, y + height)], "#2f6b45", 1.5)
        pen.ellipse(x + across, y + height, 1.8, 4.2, "#6b442d")


def _ripples(pen: Pen, ripples: list[tuple[float, float, float]], alpha: float) -> None:
    """Each is an x, a y, and half its length."""
    pen.path(
        " ".join(f"M{x - half} {y} L{x + half} {y}" for x, y, half in ripples), None, SUNLIGHT, 1.5, alpha
    )


def _forest(pen: Pen, y: float, height: float, color: str) -> None:
    """A far row of pines, in one outline, with a gap below the sun."""
    rng = Random(y)
    trees = []
    for x in [*range(0, 376, 11), *range(428, 810, 11)]:
        size = height * rng.uniform(0.6, 1)
        foot = y + rng.uniform(-3, 3)
        trees += [
            f"M{x - half * size} {foot + low * size} L{x} {foot + (low + 0.5) * size} "
            f"L{x + half * size} {foot + low * size} Z"
            for low, half in ((0, 0.32), (0.25, 0.25), (0.5, 0.18))
        ]
    pen.path(" ".join(trees), color)


@sprite(*SIZE)
def valley(pen: Pen) -> None:
    rng = Random(3)
    _sunset(pen, 182, 1)
    scenery.hills(pen, [192, 172, 184, 164, 180, 172, 194], "#5f8a7c")
    _forest(pen, 156, 30, "#487a6a")
    _forest(pen, 145, 32, "#35635a")
    field = "M0 0 L0 156 Q200 140 400 151 Q600 140 800 156 L800 0 Z"
    with pen.inside(field):
        pen.gradient(0, 0, 800, 160, "#4a8a4c", "#72ad55", "#b9cc6a")
    for flip in (False, True):
        with pen.moved(400, 0, flip=flip):
            _bank(pen)
    scenery.meadow(pen, 0, 4, 800, 92, "#3f7d45", 90)
    pen.path(RIVER, None, SAND, 7)
    with pen.inside(RIVER):
        pen.gradient(330, 0, 140, 152, "#3f86c0", "#78b4d8", "#ffe0a8")
        _ripples(pen, [(rng.uniform(345, 460), y, rng.uniform(2, 8)) for y in range(4, 130, 4)], 0.6)
    _broken_bridge(pen)
    for x, y, scale in ((332, 4, 0.9), (474, 30, 0.7), (372, 112, 0.5), (486, 24, 0.45)):
        _rock(pen, x, y, scale)
    for x, y in ((350, 30), (464, 4), (438, 108)):
        _reeds(pen, x, y)


def _bank(pen: Pen) -> None:
    """The right half of the valley floor, from the river: a castle's mound, and the road down from it."""
    pen.path("M96 96 Q130 132 250 132 Q370 132 410 100 Q260 70 96 96 Z", "#9cc463")
    pen.path("M96 96 Q260 70 410 100 Q260 56 96 96 Z", "#3f7d45", alpha=0.35)
    pen.path("M232 110 Q200 84 130 84 Q70 86 0 80 L0 66 Q80 70 136 66 Q240 66 268 110 Z", SAND, alpha=0.85)
    scenery.oak(pen, 384, 112, 1.05, "#4f9152")
    scenery.oak(pen, 118, 128, 0.6, "#d08a3c")
    scenery.oak(pen, 92, 134, 0.42, "#5a9e55")


def _broken_bridge(pen: Pen) -> None:
    for x, flip in ((376, False), (470, True)):
        with pen.moved(x, 66, flip=flip):
            for plank, angle in enumerate((0, 0, -4, -12, -32)):
                with pen.moved(plank * 7.5, angle / 5, angle=angle):
                    pen.rect(0, 0, 7, 16, mix(WOOD, SAND, 0.3 + plank % 2 * 0.2), edge=INK, width=1)
            for post in (0, 20):
                pen.rect(post, -5, 3.4, 30, WOOD, edge=INK, width=1)
            pen.path("M2 23 Q12 17 22 23 Q30 18 32 6", None, "#f4ecdc", 1.3)


@sprite(*SIZE)
def lake(pen: Pen) -> None:
    rng = Random(6)
    _sunset(pen, 284, 0.42)
    _forest(pen, 269, 21, "#45606a")
    pen.gradient(0, 0, 800, 272, "#24528f", "#3a7db8", "#7f9fcf", "#f7bfa2")
    _ripples(pen, [(rng.uniform(0, 800), y, rng.uniform(3, 16 - y / 30)) for y in range(2, 268, 2)], 0.22)
    _ripples(pen, [(rng.uniform(388, 412), y, rng.uniform(2, y / 8)) for y in range(266, 90, -7)], 0.55)


@sprite(270, 96, origin=(135, 44))
def island(pen: Pen) -> None:
    """Held at the middle of its grassy top."""
    pen.ellipse(0, -17, 130, 23, "#16305c", alpha=0.3)
    pen.ellipse(0, -15, 126, 21, None, edge=SUNLIGHT, width=1.6, alpha=0.7)
    cliff = "M-119 2 L-116 -18 L-92 -27 L-48 -32 L0 -34 L52 -32 L94 -26 L116 -17 L119 2 Z"
    pen.path(cliff, "#8a6a62", INK, 1.3)
    with pen.inside(cliff):
        for x in range(-112, 120, 21):
            pen.polygon([(x, 0), (x + 11, 0), (x + 7, -36), (x + 2, -36)], INK, alpha=0.2)
    top = "M-120 2 C-118 32 118 32 120 2 C112 -28 -112 -28 -120 2 Z"
    with pen.inside(top):
        pen.gradient(-122, -24, 244, 52, "#5a9e50", "#b0ca68")
        scenery.meadow(pen, -110, -18, 220, 34, "#4c8c48", 16)
    pen.path(top, None, "#2f5b35", 1.4)
    scenery.oak(pen, 72, 17, 0.5, "#d08a3c")
    scenery.pine(pen, 98, 10, 0.68, "#3f705c")
    scenery.pine(pen, 44, 20, 0.5, "#3f705c")
    _rock(pen, 120, -22, 0.7)
