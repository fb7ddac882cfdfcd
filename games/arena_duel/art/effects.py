"""The small things that fly about in the arena, and the signs that are laid over it."""

from math import cos, radians, sin

from games.arena_duel.art.palette import BLOOD, ELIXIR, GOLD, NIGHT, WOOD
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite


@sprite(130, 24, (65, 12))
def shadow(pen: Pen) -> None:
    pen.ellipse(0, 0, 46, 9, INK, alpha=0.22)


@sprite(284, 68, (142, 34))
def plaque(pen: Pen, color: str) -> None:
    pen.rect(-139, -31, 278, 62, mix(color, NIGHT, 0.68), 9, edge=mix(color, "white", 0.25), width=2)
    pen.rect(-130, -6, 260, 14, "#17112a", 3)


@sprite(28, 34, (14, 15))
def potion(pen: Pen) -> None:
    pen.path("M-3.5 12 L-3.5 6 C-17 0 -10 -12 0 -12 C10 -12 17 0 3.5 6 L3.5 12 Z", "#e8f7ff", INK)
    pen.path("M-9 -1 C-11 -14 11 -14 9 -1 Z", ELIXIR)
    pen.rect(-4.5, 11, 9, 5, WOOD, 1, edge=INK, width=1)


@sprite(20, 26, (10, 10))
def drop(pen: Pen) -> None:
    pen.path("M0 13 C-14 -3 -5 -8 0 -8 C5 -8 14 -3 0 13 Z", BLOOD, INK, 1)
    pen.ellipse(-2.5, -2, 1.3, 2.4, "white", alpha=0.6)


def _spikes(count: int, outer: float, inner: float) -> list[tuple[float, float]]:
    turns = [(radians(180 * n / count), inner if n % 2 else outer) for n in range(2 * count)]
    return [(reach * sin(turn), reach * cos(turn)) for turn, reach in turns]


@sprite(26, 26, (13, 13))
def star(pen: Pen, color: str = GOLD) -> None:
    pen.polygon(_spikes(5, 11, 5), color, edge=INK, width=1)


@sprite(90, 90, (45, 45))
def burst(pen: Pen, color: str) -> None:
    pen.polygon(_spikes(9, 42, 17), color)
    pen.polygon(_spikes(9, 24, 10), "white")


@sprite(110, 130, (40, 65))
def slash(pen: Pen, color: str) -> None:
    pen.path("M-30 60 C60 56 84 -10 26 -60 C54 -8 36 42 -30 60 Z", color, alpha=0.85)
