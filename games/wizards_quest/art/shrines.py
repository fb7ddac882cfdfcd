"""The shrines, their sunbeams, and the pieces of their puzzles."""

from games.wizards_quest.art.brush import (
    GOLD,
    ball,
    crystal,
    inked,
    limb,
    shaded,
    sparkle,
    star,
    tongue_of_flame,
)
from games.wizards_quest.art.magic import FLAME
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

STONE = "#a9a6c8"
MOSS = "#6fae4e"
IRON = "#4d4868"
CHIMES = {"pink": "#f07be0", "blue": "#5fb8f5", "green": "#5fe09a", "gold": GOLD}
RINGS = ("#fff2a8", GOLD, "#ff9b3d", "#e8484f")
CARVINGS = {
    "moon": "M6 21 C-28 22 -28 -22 6 -21 Q14 -20 18 -13 C-8 -20 -12 16 18 14 Q13 20 6 21 Z",
    "leaf": "M-16 -20 C-24 6 -4 20 18 21 C22 0 10 -20 -16 -20 Z M-19 -24 L8 10",
    "fish": "M-23 0 Q-4 22 12 4 L23 13 L23 -13 L12 -4 Q-4 -22 -23 0 Z M-12 3 L-11 3",
}


def _sun(pen: Pen, size: float, color: str) -> None:
    with pen.moved(scale=size / 22):
        for turn in range(0, 360, 45):
            with pen.moved(angle=turn):
                inked(pen, "M-4.5 13 L0 23 L4.5 13 Z", color, 1.3)
        ball(pen, 0, 0, 13, color, 1.6)


@sprite(80, 80, (40, 40))
def sunbeam(pen: Pen, found: bool) -> None:
    if not found:
        _sun(pen, 28, "#6b6594")
        return
    pen.glow(0, 0, 40, "#fff2a8", 0.8)
    _sun(pen, 28, GOLD)
    pen.path("M-9 3 Q-6 7 -3 3 M3 3 Q6 7 9 3 M-6 -4 Q0 -11 6 -4", None, INK, 1.8)


@sprite(90, 112, (45, 4))
def shrine(pen: Pen, is_open: bool) -> None:
    shaded(pen, "M-36 0 L-33 10 L33 10 L36 0 Z", mix(STONE, INK, 0.15), 2, 1.6)
    shaded(pen, "M-27 10 L-25 72 L25 72 L27 10 Z", STONE, 4, 1.8)
    inked(pen, "M-17 20 L-17 50 C-16 70 16 70 17 50 L17 20 Z", "#241d4a", 1.6)
    if not is_open:
        with pen.moved(0, 42):
            pen.glow(0, 0, 44, "#fff2a8", 0.7)
            _sun(pen, 16, GOLD)
        pen.path("M-9 20 L-9 62 M0 20 L0 64 M9 20 L9 62", None, INK, 1.6)
    shaded(pen, "M-40 76 Q-34 68 0 70 Q34 68 40 76 Q14 80 0 98 Q-14 80 -40 76 Z", "#c2566f", 3, 1.8)
    ball(pen, 0, 100, 4, GOLD, 1.3)
    inked(pen, "M-29 10 Q-30 26 -22 22 Q-18 16 -12 10 Z", MOSS, 1.2)


@sprite(480, 100, (240, 90))
def altar(pen: Pen) -> None:
    shaded(pen, "M-214 -14 L-220 -88 L220 -88 L214 -14 Z", mix(STONE, INK, 0.3), 8)
    pen.path("M-217 -56 L217 -56", None, INK, 1.2, 0.5)
    for x in range(-190, 200, 76):
        pen.path(f"M{x} -56 L{x} -88", None, INK, 1.2, 0.5)
    shaded(pen, "M-222 6 L222 6 L232 -4 L230 -16 L-230 -16 L-232 -4 Z", STONE, 5)
    for flip in (False, True):
        with pen.moved(flip=flip):
            inked(pen, "M232 -4 L222 6 L196 6 Q198 -8 206 -8 Q208 -30 217 -16 Q226 -44 232 -4 Z", MOSS, 1.4)


@sprite(120, 160, (60, 6))
def stone(pen: Pen, carving: str, awake: bool) -> None:
    if awake:
        pen.glow(0, 84, 60, "#fff2a8", 0.7)
    rock = mix(STONE, "white", 0.35) if awake else STONE
    shaded(pen, "M-34 0 L-38 70 L-29 126 L-4 140 L26 130 L38 76 L33 0 Z", rock, 7)
    pen.path("M-4 140 L2 126 L-3 118 M33 14 L22 22", None, INK, 1.2, 0.6)
    inked(pen, "M-35 0 Q-38 22 -26 16 Q-20 6 -8 0 Z", MOSS, 1.3)
    paint = GOLD if awake else "#5d568c"
    with pen.moved(-1, 88):
        if carving == "sun":
            _sun(pen, 24, paint)
        elif carving == "star":
            star(pen, 0, 0, 24, paint, INK)
        else:
            inked(pen, CARVINGS[carving], paint, 1.6)
    if awake:
        for x in (-13, 11):
            ball(pen, x, 46, 7, "white", 1.4)
            pen.circle(x, 46, 3.2, INK)
        inked(pen, "M-9 33 Q-1 18 7 33 Z", "#5a2336", 1.4)
    else:
        pen.path("M-20 47 Q-13 40 -6 47 M4 47 Q11 40 18 47 M-5 30 L3 30", None, INK, 2)


@sprite(150, 170, (75, 6))
def chime(pen: Pen, name: str, ringing: bool) -> None:
    color = CHIMES[name] if ringing else mix(CHIMES[name], INK, 0.25)
    if ringing:
        pen.glow(0, 80, 74, color, 0.8)
        for flip in (False, True):
            with pen.moved(flip=flip):
                pen.path("M34 84 Q42 100 34 116 M43 76 Q55 100 43 124", None, "white", 2.4, 0.8)
    for x, size, angle in ((-12, 62, 26), (12, 72, -22), (0, 136, 0)):
        crystal(pen, x, 6, size, color, angle)
    shaded(pen, "M-34 0 L-26 17 L-4 22 L24 18 L35 0 Z", "#6d65a8", 4)


@sprite(130, 180, (65, 6))
def lantern(pen: Pen, lit: bool) -> None:
    if lit:
        pen.glow(0, 104, 64, "#ffc65c", 0.9)
    limb(pen, "M0 4 L0 72", IRON, 5)
    inked(pen, "M-17 0 Q-6 6 -4 18 L4 18 Q6 6 17 0 Z", IRON)
    inked(pen, "M-17 78 L-25 124 L25 124 L17 78 Z", "#ffe9a0" if lit else "#33486b")
    if lit:
        tongue_of_flame(pen, 0, 94, 26, FLAME)
    else:
        pen.path("M0 80 L0 90 M0 95 Q-6 102 0 106 Q5 110 1 116", None, "#8fa3c4", 1.8)
    inked(pen, "M-20 80 L20 80 L9 68 L-9 68 Z", IRON)
    shaded(pen, "M-30 122 Q-10 130 0 146 Q10 130 30 122 Z", "#b5475c", 3)
    ball(pen, 0, 149, 4, GOLD, 1.4)


@sprite(150, 170, (75, 6))
def cauldron(pen: Pen, size: int, lava: int) -> None:
    """Cut away, with a mark for each measure."""
    half = 30 + 3.4 * size
    top = 16 + 13 * size
    for flip in (False, True):
        with pen.moved(flip=flip):
            limb(pen, f"M{half - 16} 12 L{half - 10} 2", IRON, 6)
            pen.circle(half + 4, top - 18, 8, None, edge=GOLD, width=3)
    shaded(
        pen,
        f"M{-half} {top} L{-half} 26 Q{-half} 6 {20 - half} 6 "
        f"L{half - 20} 6 Q{half} 6 {half} 26 L{half} {top} Z",
        "#77709e",
        5,
    )
    pen.rect(9 - half, 14, 2 * half - 18, 13 * size, "#241d4a", 6, edge=INK)
    if lava:
        pen.gradient(11 - half, 16, 2 * half - 22, 13 * lava - 2, *FLAME)
        for bubble in range(lava):
            pen.circle((bubble * 23 % 40 - 14) * half / 50, 20 + 13 * bubble, 2 + bubble % 2, "#fff2a8")
    for mark in range(1, size):
        pen.line([(10 - half, 14 + 13 * mark), (20 - half, 14 + 13 * mark)], "white", 1.4)
    pen.rect(-half - 5, top - 2, 2 * half + 10, 9, "#9a93c2", 4, edge=INK, width=2)
    pen.text(0, top + 24, f"{lava} of {size}", 17, GOLD, outline=INK)


@sprite(130, 150, (65, 6))
def post(pen: Pen) -> None:
    limb(pen, "M0 6 L0 126", "#f6eedd", 8)
    ball(pen, 0, 130, 8, GOLD)
    pen.rect(-58, 0, 116, 8, "#f6eedd", 3, edge=INK)


@sprite(140, 30, (70, 15))
def ring(pen: Pen, size: int) -> None:
    half = 14 + 12 * size
    pen.rect(-half, -11, 2 * half, 22, RINGS[size - 1], 11, edge=INK, width=2)
    pen.line([(9 - half, 5), (half - 9, 5)], "white", 2.4, 0.55)
    for gem in range(size):
        sparkle(pen, (gem - (size - 1) / 2) * 20, -3, 5.5, INK, 0.55)
