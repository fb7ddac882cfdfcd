"""The arena at dusk, and its crowd."""

from random import Random

from games.arena_duel.art.palette import BLOOD, CLOTHES, GOLD, NIGHT, PAPER, SKINS, STONE, TEAMS, WOOD
from questbook.screen import scenery
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite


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
