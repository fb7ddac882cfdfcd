"""What flies between the castles, and the signs that are laid over them."""

from math import cos, radians, sin

from games.castle_battle.art.palette import GOLD
from questbook.screen import scenery
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite


@sprite(84, 24, origin=(62, 12))
def arrow(pen: Pen) -> None:
    pen.polygon([(-60, 0), (6, 4), (6, -4)], "#fff3b0", alpha=0.55)
    pen.path("M17 0 Q10 9 -2 7 L2 4 L-9 3 L0 0 L-7 -5 L2 -4 L0 -7 Q10 -9 17 0 Z", "#ff7a2e")
    pen.line([(-18, 0), (10, 0)], "#5b3a29", 2.4)
    pen.polygon([(20, 0), (9, 4.4), (9, -4.4)], "white", edge=INK, width=1)
    pen.polygon([(-12, 0), (-21, 5.5), (-18, 0), (-21, -5.5)], "#fff6e8", edge=INK, width=0.9)


@sprite(84, 40, origin=(64, 20))
def boulder(pen: Pen) -> None:
    tail = "M4 15 Q-16 18 -40 12 L-26 7 L-62 1 L-28 -5 L-42 -13 Q-16 -18 4 -15 C22 -12 22 12 4 15 Z"
    for scale, color in ((1, "#f0532e"), (0.78, "#ffb12e")):
        with pen.moved(scale=scale):
            pen.path(tail, color, alpha=0.9)
    pen.path("M-11 3 L-6 10 L4 11 L11 4 L10 -6 L2 -11 L-8 -8 Z", "#5d5670", INK, 1.5)
    pen.path("M-7 3 L-4 7 L3 8 L0 2 Z", "#a59fb5")


@sprite(80, 80, origin=(40, 40))
def burst(pen: Pen) -> None:
    for size, color in ((1, "#f0683c"), (0.7, GOLD), (0.38, "white")):
        reach = [size * (17 if spike % 2 else 37 - spike % 3 * 5) for spike in range(18)]
        pen.polygon(
            [(r * cos(radians(20 * n)), r * sin(radians(20 * n))) for n, r in enumerate(reach)], color
        )


@sprite(22, 22, origin=(11, 11))
def sparkle(pen: Pen) -> None:
    pen.path("M0 10 Q1 1 10 0 Q1 -1 0 -10 Q-1 -1 -10 0 Q-1 1 0 10 Z", "#eaffc9", "#2e9e5b", 1)


@sprite(100, 50, origin=(50, 8))
def dust(pen: Pen) -> None:
    scenery.cloud(pen, 0, 0, 0.95, "#e6dbd2")


@sprite(20, 16, origin=(10, 2))
def marker(pen: Pen) -> None:
    pen.polygon([(0, 0), (7, 11), (-7, 11)], GOLD, edge=INK, width=1.3)


@sprite(64, 64, origin=(32, 32))
def sights(pen: Pen) -> None:
    """Marks the castle that the next attacker will aim at."""
    for color, width in (("white", 6), ("#e02840", 3)):
        pen.circle(0, 0, 19, None, edge=color, width=width)
        pen.path("M0 10 L0 28 M0 -10 L0 -28 M10 0 L28 0 M-10 0 L-28 0", None, color, width)


@sprite(248, 70, origin=(124, 35))
def plaque(pen: Pen, team: str, lit: bool) -> None:
    if lit:
        pen.rect(-121, -32, 242, 64, "#fff3b0", 14, alpha=0.6)
    pen.rect(-115, -26, 230, 52, mix(INK, team, 0.3), 9, edge="white" if lit else team, width=2.4)
    pen.rect(-106, -8, 212, 14, "#f4ecdc", 3)
