"""The pieces that spells and attacks are animated from. Each is held at its middle."""

from random import Random

from games.wizards_quest.art import brush
from games.wizards_quest.art.brush import GOLD, ball, inked, shaded
from questbook.screen.pen import INK, Pen
from questbook.screen.sprites import sprite

FLAME = ("#f2472c", "#ffa030", "#fff2a8")
BOLT_LENGTH = 400


@sprite(100, 100, (50, 50))
def halo(pen: Pen, color: str) -> None:
    pen.glow(0, 0, 50, color, 0.7)


@sprite(60, 16, (30, 8))
def shadow(pen: Pen) -> None:
    pen.ellipse(0, 0, 28, 6, INK, alpha=0.28)


@sprite(56, 76, (28, 24))
def flame(pen: Pen) -> None:
    brush.tongue_of_flame(pen, 0, 0, 48, FLAME)


@sprite(150, 90, (105, 45))
def fireball(pen: Pen) -> None:
    pen.glow(0, 0, 44, "#ffa030", 0.7)
    tail = (
        "M0 22 Q-30 26 -62 18 Q-44 14 -40 9 Q-70 10 -100 -2 Q-64 -4 -46 -10 Q-54 -16 -70 "
        "-20 Q-30 -26 0 -22 C30 -22 30 22 0 22 Z"
    )
    for color, scale in zip(FLAME, (1, 0.74, 0.46), strict=True):
        with pen.moved(3 - 3 * scale, 0, scale):
            pen.path(tail, color)


@sprite(BOLT_LENGTH + 30, 150, (15, 75))
def bolt(pen: Pen, variant: int) -> None:
    """A forked bolt from (0, 0) along the x axis."""
    rng = Random(variant)
    points = []
    for bend, x in enumerate(range(0, BOLT_LENGTH + 1, 40)):
        zigzag = (-1) ** bend * rng.uniform(4, 28)
        is_end = x in (0, BOLT_LENGTH)
        points.append((x, 0 if is_end else zigzag))
    forks = [[(x, y), (x + 22, y * 1.9), (x + 34, y * 1.5), (x + 62, y * 2.4)] for x, y in points[2:9:3]]
    for width, color, alpha in ((20, "#8f9bff", 0.25), (9, "#ffe45c", 0.9), (4, "white", 1)):
        pen.line(points, color, width, alpha)
        for fork in forks:
            pen.line(fork, color, width * 0.45, alpha)


@sprite(76, 30, (38, 15))
def shard(pen: Pen) -> None:
    pen.path("M36 0 L-8 10 L-34 0 L-8 -10 Z", "#7fd4f5", "#2d6fb0", 1.6)
    pen.path("M34 0 L-8 9 L-32 0 Z", "#effcff")


@sprite(190, 130, (95, 4))
def ice_wall(pen: Pen) -> None:
    for x, size, angle in ((-50, 64, 34), (52, 70, -32), (-26, 104, 14), (24, 118, -10), (0, 62, 2)):
        brush.crystal(pen, x, 0, size, "#8fdcfa", angle)


@sprite(32, 32, (16, 16))
def snowflake(pen: Pen) -> None:
    for turn in range(0, 360, 60):
        with pen.moved(angle=turn):
            pen.path("M0 0 L13 0 M11 4 L7 0 L11 -4", None, "white", 1.8)


@sprite(28, 28, (14, 14))
def spark(pen: Pen, color: str) -> None:
    brush.sparkle(pen, 0, 0, 13, color)


@sprite(44, 44, (22, 22))
def star(pen: Pen) -> None:
    pen.glow(0, 0, 22, "#ffb8f0", 0.6)
    brush.star(pen, 0, 0, 15, GOLD, "white")


@sprite(36, 24, (18, 12))
def leaf(pen: Pen) -> None:
    inked(pen, "M-15 0 Q-2 15 16 0 Q-2 -15 -15 0 Z", "#8fd45c", 1.3)
    pen.line([(-15, 0), (8, 0)], "#3f7a3c")


@sprite(70, 64, (35, 32))
def rock(pen: Pen) -> None:
    shaded(pen, "M-30 -8 L-20 22 L10 28 L31 6 L22 -22 L-10 -28 Z", "#b09a8c", 6)
    pen.path("M-20 22 L-8 6 L12 10 L10 28 M-8 6 L-12 -12 L-30 -8 M12 10 L18 -4", None, INK, 1, 0.45)
    pen.path("M-19 20 L9 26 L11 11 L-8 7 Z", "white", alpha=0.22)


@sprite(130, 130, (65, 65))
def slash(pen: Pen) -> None:
    for shift in (-24, 0, 24):
        with pen.moved(shift, -shift * 0.3):
            pen.path("M34 54 Q14 -8 -34 -52 Q0 4 34 54 Z", "white", "#ff5a6e", 2)


@sprite(170, 210, (85, 105))
def bubble(pen: Pen) -> None:
    pen.ellipse(0, 0, 78, 98, "#7df3ff", alpha=0.17)
    for width, alpha in ((10, 0.25), (2.6, 0.95)):
        pen.ellipse(0, 0, 78, 98, None, edge="#c9fbff", width=width, alpha=alpha)
    pen.path("M-60 34 Q-50 72 -20 84", None, "white", 5, 0.7)
    for x, y in ((78, 0), (62, 60), (62, -60)):
        pen.polygon([(x - 6, y), (x, y + 10), (x + 6, y), (x, y - 10)], "white")


@sprite(48, 56, (24, 24))
def item(pen: Pen, name: str) -> None:
    if name == "bomb":
        pen.path("M4 14 Q6 24 14 22", None, "#d9b36b", 2.6)
        ball(pen, 0, 0, 16, "#4d4868")
        pen.circle(-6, 6, 4, "white", alpha=0.5)
        brush.sparkle(pen, 15, 23, 8, GOLD)
    elif name == "pepper":
        pen.path("M4 14 Q4 24 12 24", None, "#3f9a4c", 4)
        shaded(pen, "M-5 14 Q6 20 14 10 Q12 -16 -18 -20 Q-2 -6 -5 14 Z", "#ee3f3f", 3, 1.8)
    else:
        inked(pen, "M-5 20 L-5 10 C-24 2 -18 -18 0 -18 C18 -18 24 2 5 10 L5 20 Z", "#ff7ab0", 1.8)
        pen.rect(-6, 18, 12, 7, "#d9b36b", 2, edge=INK)
        pen.circle(-6, -2, 3, "white", alpha=0.7)
