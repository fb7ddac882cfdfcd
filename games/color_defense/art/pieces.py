"""Everything that stands still: walls, towers, sources, sites and the complex."""

from math import cos, radians, sin

from games.color_defense.art.ground import ARMS, Joins
from games.color_defense.art.palette import CELL, DARK, GOLD, PALE, PRISM, STEEL, TINTS, badge
from questbook.screen.pen import Pen, Point, mix
from questbook.screen.sprites import sprite

DEAD = "#69708a"
BADGE_SPOTS: list[list[Point]] = [[], [(0, 0.5)], [(-5, 4), (5, -3)], [(0, 5), (-5.5, -4), (5.5, -4)]]
TURNING = ("gun", "mortar", "icicle", "freeze_ray", "plasma", "my_tower")


@sprite(44, 44, (22, 22))
def wall(pen: Pen, joins: Joins, colors: tuple[str, ...], cracked: bool) -> None:
    arms = [turn * 90 for turn, joined in enumerate(joins) if joined]
    for half, fill in (
        (9.5, DARK),
        (8, mix(TINTS[colors[0]], "white", 0.3) if len(colors) == 1 else "#6b7494"),
        (4.5, "#343b55"),
    ):
        for angle in arms:
            with pen.moved(angle=angle):
                pen.rect(0, -half, 20.3, 2 * half, fill)
    for number, color in enumerate(colors):
        lane = (number - (len(colors) - 1) / 2) * 3
        for (dx, dy), joined in zip(ARMS, joins, strict=True):
            x, y = lane * abs(dy), lane * abs(dx)
            if joined:
                pen.line([(x, y), (x + 20 * dx, y + 20 * dy)], TINTS[color], 2.6)
    pen.rect(-12, -13, 24, 25, "#4b5372", 4, edge=DARK)
    pen.rect(-11, -9.5, 22, 20.5, "#d5dcf0" if colors else STEEL, 3)
    pen.path("M-11 1 L11 1 M-3 1 L-3 11 M4 1 L4 -9", None, "#6b7494", 1)
    for color, (x, y) in zip(colors, BADGE_SPOTS[len(colors)], strict=True):
        badge(pen, x, y, 6.8 - len(colors), color)
    if cracked:
        pen.path("M-8 11 L-4 4 L-7 0 L-2 -5 M11 -2 L6 -5 L7 -12", None, DARK, 1.5)


@sprite(80, 80, (40, 40))
def glow(pen: Pen, tint: str) -> None:
    pen.glow(0, 0, 39, tint, 0.9)


@sprite(48, 48, (24, 24))
def tower_base(pen: Pen, colors: tuple[str, ...], powered: bool) -> None:
    corners = [(18.5 * cos(radians(angle)), 18.5 * sin(radians(angle))) for angle in range(22, 382, 45)]
    pen.polygon([(x, y - 2.5) for x, y in corners], DARK, edge=DARK)
    pen.polygon(corners, "#aab4d0" if powered else "#555c75", edge=DARK)
    pen.circle(0, 0, 13, "#2a3048", edge=TINTS[colors[0]] if powered else DEAD, width=2.4)
    for color, x in zip(colors, (-14, 14), strict=False):
        badge(pen, x, -14, 5.2, color)


@sprite(56, 56, (28, 28))
def tower_head(pen: Pen, kind: str, colors: tuple[str, ...], powered: bool) -> None:
    """Those that turn point right."""
    tint, tip = (TINTS[color] if powered else DEAD for color in (colors[0], colors[-1]))
    metal, light = ("#dfe6f7", mix(tip, "white", 0.65)) if powered else ("#7f87a0", "#8e95ab")
    if kind == "gun":
        for y in (-5, 1):
            pen.rect(2, y, 19, 4, metal, 1, edge=DARK, width=1.1)
        pen.path("M-10 -6 L-5 -9 L6 -8 L9 0 L6 8 L-5 9 L-10 6 Z", tint, DARK)
        pen.circle(-1, 0, 3.4, light, edge=DARK, width=1)
    elif kind == "mortar":
        pen.rect(-6, -12, 9, 24, metal, 2, edge=DARK)
        pen.path("M-6 -8 C-15 -8 -15 8 -6 8 L12 9.5 L12 -9.5 Z", tint, DARK)
        pen.ellipse(12, 0, 5, 9.5, metal, edge=DARK)
        pen.ellipse(12.5, 0, 2.8, 6.5, DARK)
    elif kind == "icicle":
        pen.path("M-3 -14 Q11 0 -3 14", None, DARK, 5.5)
        pen.path("M-3 -14 Q11 0 -3 14 L-9 0 Z", None, tint, 2.2)
        pen.polygon([(-11, 0), (-2, 4.5), (24, 0), (-2, -4.5)], light, edge=DARK, width=1.1)
    elif kind == "ice_slick":
        for angle in range(0, 360, 60):
            with pen.moved(angle=angle):
                pen.path("M0 0 L14 0 M12 4 L8 0 L12 -4", None, light, 2)
        pen.circle(0, 0, 4.5, tint, edge=DARK, width=1)
    elif kind == "spark":
        pen.polygon([(4, 16), (-9, -2), (-1, -2), (-4, -15), (9, 4), (1, 4)], tint, edge=DARK)
    elif kind in ("coil", "storm"):
        for y, radius in ((-6, 10), (-1, 8.5), (4, 7)):
            pen.ellipse(0, y, radius, 3.6, tip, edge=DARK, width=1.1)
        if kind == "coil":
            pen.circle(0, 12, 6, light, edge=DARK)
        else:
            pen.path("M-10 6 C-18 6 -16 16 -9 15 C-8 24 5 24 6 17 C16 20 18 6 9 6 Z", tint, DARK)
    elif kind in ("freeze_ray", "plasma"):
        pen.rect(0, -2.5, 20, 5, metal, edge=DARK, width=1)
        if kind == "freeze_ray":
            for x, radius in ((9, 8), (14, 6)):
                pen.ellipse(x, 0, 2, radius, tip, edge=DARK, width=1)
        else:
            for side in (-1, 1):
                pen.polygon([(0, 5 * side), (6, 12 * side), (23, 6 * side)], tip, edge=DARK, width=1)
        pen.circle(-2, 0, 8.5, tint, edge=DARK)
        pen.circle(21, 0, 3.4, light, edge=DARK, width=1)
        pen.circle(-3, 2, 3, light)
    else:
        pen.rect(0, -3, 21, 6, metal, 2, edge=DARK, width=1.1)
        star = [(6 + 7 * (point % 2), radians(180 + 36 * point)) for point in range(10)]
        pen.polygon([(radius * cos(turn), radius * sin(turn)) for radius, turn in star], tint, edge=DARK)
        pen.circle(0, 0, 3, light)


@sprite(24, 24, (12, 12))
def no_power(pen: Pen) -> None:
    pen.circle(0, 0, 9.5, DARK, edge="white", width=1.6)
    pen.polygon([(2, 7), (-4.5, -1), (-0.5, -1), (-2, -7), (4.5, 1.5), (0.5, 1.5)], GOLD)
    pen.line([(-6.5, 6.5), (6.5, -6.5)], "white", 1.8)


@sprite(56, 60, (28, 26))
def source(pen: Pen, color: str, connected: bool) -> None:
    tint = TINTS[color] if connected else mix(TINTS[color], DEAD, 0.4)
    pen.ellipse(0, -10, 19, 10, "#3a4160", edge=DARK)
    pen.ellipse(0, -8, 15, 7, mix(tint, DARK, 0.45), edge=tint)
    for side in (-1, 1):
        with pen.moved(side * 13, -9, angle=-side * 22):
            pen.polygon([(-3.5, 0), (-4, 11), (0, 17), (4, 11), (3.5, 0)], tint, edge=DARK, width=1.1)
            pen.polygon([(0, 1), (0, 15), (3, 10.5), (2.7, 1)], "white", alpha=0.4)
    badge(pen, 0, 9, 13, color, tint)
    badge(pen, 0, 8.5, 6, color, mix(tint, "white", 0.8 if connected else 0.15))


@sprite(52, 52, (26, 22))
def site(pen: Pen, color: str) -> None:
    pen.path("M-21 -15 L-18 2 L-11 7 L-7 17 L3 19 L10 10 L17 7 L21 -15 Q0 -20 -21 -15 Z", "#54466b", DARK)
    pen.path("M-18 2 L-11 7 L-7 17 L3 19 L-3 10 L-9 3 Z", "#74638f")
    pen.path("M-12 -16 C-13 10 13 10 12 -16 Q0 -19 -12 -16 Z", DARK, TINTS[color], 2)
    for x in (-5, 0, 5):
        pen.polygon([(x - 2, 2 - abs(x) / 3), (x + 2, 2 - abs(x) / 3), (x, -3.5)], PALE)
    for side in (-1, 1):
        pen.polygon([(side * 2, -10), (side * 7, -7), (side * 6, -11)], TINTS[color])
    badge(pen, 0, 20, 6, color)


def draw_complex(pen: Pen) -> None:
    pen.ellipse(0, -17, 25, 7, DARK, alpha=0.45)
    for x in (-23, 13):
        pen.rect(x, -18, 10, 26, "#aab4d0", 2, edge=DARK)
        pen.polygon([(x - 1.5, 8), (x + 5, 19), (x + 11.5, 8)], "#8a68d6", edge=DARK)
        pen.rect(x + 3.5, -4, 3, 6, GOLD, 1.5)
    pen.path("M-14 3 C-14 25 14 25 14 3 Z", "#b79af5", DARK)
    pen.path("M-9 7 Q-8 15 -2 16", None, "white", 1.6, 0.8)
    pen.rect(-16, -20, 32, 23, PALE, 2, edge=DARK)
    pen.path("M-5 -20 L-5 -13 C-5 -7 5 -7 5 -13 L5 -20 Z", "#4a3a80", DARK, 1)
    for across, color in zip((-9.5, 0, 9.5), TINTS, strict=True):
        badge(pen, across, -3, 3, color)
    pen.polygon([(0, 19), (5, 26), (0, 35), (-5, 26)], PRISM, edge=DARK, width=1.1)


complex_building = sprite(60, 66, (30, 28))(draw_complex)


@sprite(2 * CELL * 3 + 8, 2 * CELL * 3 + 8, (CELL * 3 + 4, CELL * 3 + 4))
def ring(pen: Pen, tint: str) -> None:
    """Three squares in radius."""
    pen.circle(0, 0, CELL * 3, tint, alpha=0.1)
    pen.circle(0, 0, CELL * 3, None, edge=tint, width=2.5)


@sprite(44, 44, (22, 22))
def brackets(pen: Pen, tint: str) -> None:
    for angle in range(0, 360, 90):
        with pen.moved(angle=angle):
            pen.path("M10 19 L19 19 L19 10", None, tint, 3)


@sprite(48, 48, (24, 24))
def burst(pen: Pen, tint: str) -> None:
    for angle in range(0, 360, 45):
        with pen.moved(angle=angle):
            pen.polygon([(7, 0), (13, 3), (22 - angle % 90 / 8, 0), (13, -3)], tint)
    pen.circle(0, 0, 5, "white")


@sprite(32, 16, (22, 8))
def pellet(pen: Pen, tint: str) -> None:
    pen.polygon([(-21, 0), (0, 4), (0, -4)], tint, alpha=0.7)
    pen.circle(0, 0, 4.5, "white", edge=tint, width=2)


@sprite(CELL, 16, (0, 8))
def bolt(pen: Pen, tint: str) -> None:
    zigzag = [(0, 0), (7, 4), (12, -4), (20, 5), (26, -5), (33, 3), (CELL, 0)]
    pen.line(zigzag, tint, 3.5, 0.7)
    pen.line(zigzag, "white", 1.3)


@sprite(20, 20, (10, 10))
def token(pen: Pen, kind: str) -> None:
    """A coin, a prism, or a colour's shape."""
    if kind == "coin":
        pen.circle(0, 0, 7.5, GOLD, edge="#a8741c")
        pen.rect(-1.2, -4, 2.4, 8, "#a8741c", 1)
    elif kind == "prism":
        pen.polygon([(0, 9), (7, 1), (0, -9), (-7, 1)], PRISM, edge="#7a4fb8", width=1)
        pen.polygon([(0, 8), (0, -8), (-6, 1)], "white", alpha=0.5)
    else:
        badge(pen, 0, 0, 7, kind)
