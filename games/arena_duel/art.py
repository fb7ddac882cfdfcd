"""The arena at dusk, and the small things that fly about in it."""

from math import cos, radians, sin
from random import Random

from questbook.screen import scenery
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

SIZE = (800, 400)
CHART_HEIGHT = 92
TEAMS = ("#3b74d6", "#d1495b")
GOLD, STEEL, WOOD, STONE = "#ffd447", "#c3cddc", "#8a5a36", "#c9a583"
NIGHT, PAPER, BLOOD, ELIXIR = "#2b2140", "#fdf6e6", "#d92b45", "#58d68d"
SKINS = ("#f6cfa6", "#c98d5f", "#8d5a3b", "#eab48a")
CLOTHES = ("#5b7fc7", "#c75b6b", "#d9a441", "#5aa37c", "#9a72c4", "#e8dcc8")


def _sag(x: float) -> float:
    """The far wall curves away, so it stands highest in the middle."""
    return -26 * ((x - 400) / 400) ** 2


def _band(pen: Pen, low: float, high: float, color: str) -> None:
    outline = (
        f"M0 {low - 26} Q400 {low + 26} 800 {low - 26} L800 {high - 26} Q400 {high + 26} 0 {high - 26} Z"
    )
    pen.path(outline, color)


@sprite(800, 308)
def stands(pen: Pen) -> None:
    pen.gradient(0, 150, 800, 158, "#ffc98a", "#e9808c", "#55478f")
    for x, y, scale in ((300, 276, 0.6), (520, 268, 0.75)):
        scenery.cloud(pen, x, y, scale, alpha=0.3)
    _band(pen, 196, 252, "#9d7a78")
    _band(pen, 248, 256, "#b8938a")
    for x in range(16, 800, 48):
        with pen.moved(x, 208 + _sag(x)):
            pen.path("M-13 0 L-13 20 C-13 38 13 38 13 20 L13 0 Z", "#f3a088", "#775a68", 2.5)
    _band(pen, 100, 204, "#5d4660")
    for low in (158, 180, 202):
        _band(pen, low, low + 4, "#7b5f72")


@sprite(800, 110)
def crowd(pen: Pen, half: int) -> None:
    """Every other spectator, so that the two halves can jump out of step."""
    rng = Random(half)
    for row in (2, 1, 0):
        for x in range(8 + 19 * half + 9 * row, 800, 38):
            with pen.moved(x + rng.uniform(-3, 3), 32 + 21 * row + _sag(x), 1 - row * 0.08):
                shirt, skin = (mix(rng.choice(each), "#5d4660", 0.3 + row / 9) for each in (CLOTHES, SKINS))
                if rng.random() < 0.3:
                    pen.line([(6, 8), (11, 22)], skin, 3)
                pen.path("M-8 -6 L-8 5 Q0 17 8 5 L8 -6 Z", shirt)
                pen.circle(0, 16, 5.5, skin)
                pen.path("M-5.8 16 C-6 25 6 25 5.8 16 Q0 21 -5.8 16 Z", rng.choice(["#3d2b33", "#7a4a35"]))


@sprite(800, 260)
def ring(pen: Pen) -> None:
    pen.gradient(0, 0, 800, 100, "#f3d49a", "#d9a86c")
    _band(pen, 84, 100, "#c3915f")
    _band(pen, 92, 136, STONE)
    for course, low in enumerate((92, 107, 122)):
        _band(pen, low, low + 1, "#a98568")
        for x in range(course % 2 * 18, 800, 36):
            pen.line([(x, low + _sag(x)), (x, low + 14 + _sag(x))], "#a98568", 1)
    _band(pen, 134, 142, "#e6c9a3")
    pen.ellipse(400, 40, 290, 30, None, edge="#fff3d6", width=3, alpha=0.6)
    rng = Random(2)
    for _ in range(90):
        pen.ellipse(rng.uniform(0, 800), rng.uniform(2, 58), rng.uniform(1, 4), 0.9, "#b9854f", alpha=0.5)
    for x, team in ((46, 0), (176, 0), (624, 1), (754, 1)):
        with pen.moved(x, 140 + _sag(x)):
            pen.polygon([(-15, 0), (15, 0), (15, -44), (0, -35), (-15, -44)], TEAMS[team], edge=INK, width=1)
            pen.polygon([(0, -8), (7, -18), (0, -28), (-7, -18)], GOLD)
    for x in (110, 690):
        pen.glow(x, 124, 40, "#ffd98a", 0.7)
        pen.polygon([(x - 2, 88), (x + 2, 88), (x + 7, 114), (x - 7, 114)], WOOD, edge=INK, width=1)
    pen.path("M376 92 L376 112 C376 138 424 138 424 112 L424 92 Z", NIGHT, "#8f6e57", 4)
    for x in range(384, 420, 8):
        pen.line([(x, 93), (x, 130 - abs(x - 400) / 2)], "#776a80", 1.6)
    with pen.moved(400, 140):
        _high_box(pen)


def _high_box(pen: Pen) -> None:
    pen.rect(-42, 0, 84, 70, "#43305a", edge=INK)
    pen.path("M-13 44 C-18 64 18 64 13 44 L15 28 L-15 28 Z", "#5a3222")
    pen.path("M-15 14 Q-14 36 0 36 Q14 36 15 14 Z", "#63c2a0", INK, 1)
    pen.circle(0, 45, 9.5, SKINS[3], edge=INK, width=1)
    pen.path("M-10 46 C-10 60 10 60 10 46 Q2 53 -10 46 Z", "#5a3222")
    pen.path("M-3 41 Q0 38.5 3 41", None, INK, 1)
    for x in (-1, 1):
        pen.circle(3.5 * x, 45, 1.2, INK)
        pen.rect(40 * x - 3, 0, 6, 70, "#efdab8", edge=INK, width=1)
    pen.line([(15, 22), (19, 36)], "#2e7d4f", 1.5)
    pen.circle(19, 38, 3.6, BLOOD, edge=INK, width=0.8)
    pen.rect(-46, 0, 92, 20, "#7d4fb0", 2, edge=INK)
    pen.path("M0 3 C-16 13 -5 21 0 14 C5 21 16 13 0 3 Z", GOLD)
    for n in range(6):
        x = -51 + 17 * n
        awning = f"M{x} 68 Q{x + 8.5} 57 {x + 17} 68 L{(x + 17) * 0.6} 86 L{x * 0.6} 86 Z"
        pen.path(awning, PAPER if n % 2 else "#7d4fb0", INK, 1)


@sprite(24, 34, (12, 2))
def flame(pen: Pen) -> None:
    pen.path("M0 0 C-14 2 -7 16 1 28 C2 18 14 4 0 0 Z", "#ff8a3c")
    pen.path("M0 1 C-7 3 -3 10 0 16 C2 10 7 3 0 1 Z", "#ffe98a")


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


@sprite(380, 56, (190, 28))
def ribbon(pen: Pen, text: str) -> None:
    for flip in (False, True):
        with pen.moved(flip=flip):
            pen.polygon([(130, 10), (184, 10), (170, -7), (184, -24), (130, -24)], "#d9a22b", edge=INK)
    pen.rect(-150, -17, 300, 40, GOLD, 4, edge=INK)
    pen.text(0, 3, text, 22, font="title", fit=280)


def emblem(pen: Pen) -> None:
    for flip in (False, True):
        with pen.moved(0, 20, angle=42 if flip else -42):
            pen.polygon([(-4, -30), (-4, 50), (0, 60), (4, 50), (4, -30)], STEEL, edge=INK)
            pen.rect(-3, -50, 6, 18, WOOD, 2, edge=INK)
            pen.rect(-12, -35, 24, 6, GOLD, 2, edge=INK)
    outline = "M-23 42 Q0 50 23 42 C25 14 16 0 0 -10 C-16 0 -25 14 -23 42 Z"
    pen.path(outline, TEAMS[0])
    with pen.inside(outline):
        pen.rect(0, -12, 30, 64, TEAMS[1])
    pen.path(outline, None, INK, 2)
    pen.path("M0 8 C-24 24 -8 40 0 28 C8 40 24 24 0 8 Z", GOLD, INK, 1)
