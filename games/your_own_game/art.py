"""The cave, its dragon, its treasures and the thief."""

from math import cos, pi, sin
from random import Random

from questbook.screen.pen import INK, Pen
from questbook.screen.sprites import sprite

SIZE = (800, 360)
PLINTHS = (250, 350, 450)
GOLD = "#ffd447"
DARK_GOLD = "#c98f1f"
PALE_GOLD = "#fff3b0"
SCALES = "#d1453b"
DARK_SCALES = "#8f2a38"
BELLY = "#f7b267"
HORN = "#fbeed2"


@sprite(*SIZE)
def cave(pen: Pen) -> None:
    rng = Random(4)
    pen.gradient(0, 0, *SIZE, "#46306b", "#1d1535")
    for x in range(170, 800, 130):
        pen.path(
            f"M{x - 44} 90 Q{x - 4} 220 {x - 50} 360 L{x + 50} 360 Q{x + 8} 220 {x + 46} 90 Z", "#2a1f4a"
        )
        pen.path(f"M{x + 30} 90 Q{x - 2} 220 {x + 34} 360", None, "#55397a", 3, 0.5)
    for x in range(150, 800, 47):
        height = rng.uniform(30, 84)
        pen.polygon([(x - 20, 96), (x, 96 + height), (x + 20, 96)], "#33245a")
        pen.polygon([(x + 6, 96), (x, 96 + height), (x + 20, 96)], "#6a4580", alpha=0.6)
    pen.glow(620, 130, 250, "#ff9d3c", 0.3)
    door = "M8 90 C0 200 30 268 70 268 C112 268 132 190 124 90 Z"
    pen.path(door, "#27508f", edge="#120d22", width=7)
    with pen.inside(door):
        pen.glow(82, 220, 44, "#dbe9ff")
        pen.circle(82, 220, 15, "#fdf8dc")
        for _ in range(16):
            pen.circle(rng.uniform(10, 125), rng.uniform(140, 260), 1.1, "white")
        pen.path("M0 90 L0 135 Q40 160 70 130 Q100 150 130 128 L130 90 Z", "#16305c")
    pen.path("M0 0 L0 98 Q200 116 400 104 Q600 96 800 112 L800 0 Z", "#3a2a55")
    for step in range(15):
        turn = step * pi / 14
        with pen.moved(66 - 66 * cos(turn) * (1 + 0.3 * sin(turn)), 100 + 176 * sin(turn), 1.1, step * 37):
            pen.path("M-15 -14 L-17 8 L-4 18 L15 12 L17 -10 L2 -18 Z", "#4d3d73", "#120d22")
    pen.polygon([(22, 100), (112, 104), (230, 40), (50, 36)], "#9cc2ff", alpha=0.13)
    for x in PLINTHS:
        pen.path(f"M{x - 43} 90 L{x - 46} 32 Q{x} 22 {x + 46} 32 L{x + 43} 90 Z", "#2a1f4a", "#120d22")
        pen.ellipse(x, 92, 45, 10, "#75609c", edge="#120d22")
    pen.path("M0 0 L0 24 Q260 24 480 16 Q660 14 800 36 L800 0 Z", "#2b1f43")
    for x in range(0, 830, 34):
        pen.polygon([(x - 24, 322), (x, rng.uniform(272, 308)), (x + 24, 322)], "#17102b")
    pen.rect(0, 318, 800, 42, "#17102b")
    for x, y, color in ((30, 16, "#7fe0c3"), (168, 4, "#8fb8ff"), (520, 4, "#c79bff")):
        pen.glow(x, y + 12, 34, color, 0.4)
        for angle in (28, -30, 0):
            with pen.moved(x, y, 1 - abs(angle) / 90, angle):
                pen.path("M-5 0 L-6 22 L0 31 L6 22 L5 0 Z", color, edge=INK, width=1)
    heap = "M492 52 C520 120 590 140 660 138 C730 140 790 120 820 52 Q650 22 492 52 Z"
    pen.path(heap, "#e5ab2e", edge=INK)
    with pen.inside(heap):
        for _ in range(260):
            shade = rng.choice([GOLD, GOLD, PALE_GOLD])
            pen.ellipse(rng.uniform(490, 800), rng.uniform(30, 140), 7, 3.6, shade, edge=DARK_GOLD, width=0.8)
    for x, y, color in (
        (540, 60, "#3fc1a0"),
        (596, 48, "#ff5d73"),
        (690, 56, "#8fb8ff"),
        (770, 62, "#c79bff"),
    ):
        with pen.moved(x, y, angle=x % 50 - 25):
            pen.path("M-9 3 L-5 8 L5 8 L9 3 L0 -8 Z", color, INK, 1)
            pen.path("M-9 3 L9 3 M-3 3 L0 -8 L3 3", None, "white", 0.8, 0.7)


@sprite(70, 70, (35, 35))
def die(pen: Pen, color: str) -> None:
    """Twenty-sided, with a blank face in the middle for its number."""
    pen.path("M0 32 L28 16 L28 -16 L0 -32 L-28 -16 L-28 16 Z", color, INK, 2)
    pen.path("M0 32 L0 22 L28 16 L21 -13 L0 -32 L-21 -13 L-28 16 L0 22", None, INK, 1, 0.5)
    pen.polygon([(0, 22), (21, -13), (-21, -13)], "#fffaf0", edge=INK, width=1)


@sprite(330, 200, (175, 40))
def dragon(pen: Pen, mood: str) -> None:
    pen.path("M90 30 C160 30 160 -30 70 -28 Q20 -28 -6 -18 Q40 -14 74 -10 C112 -8 112 6 84 4 Z", SCALES, INK)
    pen.path("M2 -20 L-10 -6 L-32 -18 L-8 -32 Z", DARK_SCALES, INK)
    for x, y, angle in ((-36, 62, 30), (-10, 79, 15), (82, 68, -35), (104, 46, -55)):
        with pen.moved(x, y, angle=angle):
            pen.polygon([(-11, -6), (0, 18), (11, -6)], BELLY, edge=INK)
    body = "M-66 4 C-70 60 -10 90 36 86 C92 82 124 40 112 4 Q20 -14 -66 4 Z"
    pen.path(body, SCALES, INK)
    with pen.inside(body):
        pen.ellipse(14, -6, 84, 24, BELLY, edge=INK, width=1)
        for x in range(-30, 100, 18):
            for y in (28, 42):
                pen.path(
                    f"M{x + y % 4 * 4} {y} Q{x + 6 + y % 4 * 4} {y - 8} {x + 12 + y % 4 * 4} {y}",
                    None,
                    DARK_SCALES,
                )
    with pen.moved(0, 56, angle=16 if mood == "awake" else -8):
        pen.path("M0 0 L26 78 Q80 74 120 30 Q96 36 88 12 Q68 24 54 0 Q28 14 0 0 Z", DARK_SCALES, INK)
        pen.path("M26 78 L88 12 M26 78 L54 0 M26 78 L0 0", None, SCALES, 3)
    pen.path("M-14 28 Q-20 4 -50 2 Q-62 -12 -44 -12 L0 -10 Q18 4 12 26", SCALES, INK)
    for x in (-52, -42, -32):
        pen.polygon([(x, -4), (x - 8, -15), (x + 5, -11)], HORN, edge=INK, width=1)
    with pen.moved(-66, 66 if mood == "awake" else 26):
        _head(pen, mood)
    if mood == "asleep":
        for n in range(3):
            pen.text(-140 + 15 * n, 72 + 22 * n, "z", 16 + 7 * n, "#cfd8ff", outline=INK)


def _head(pen: Pen, mood: str) -> None:
    pen.path("M4 26 Q20 54 46 58 Q28 40 24 16 Z M-16 30 Q-8 56 12 68 Q2 46 4 26 Z", HORN, INK)
    if mood == "awake":
        pen.path("M0 -4 L-68 0 L-60 -28 Z", "#4a1020")
        pen.path("M22 -6 Q0 -40 -60 -36 Q-68 -30 -60 -25 L-6 -8 Z", BELLY, INK)
    else:
        pen.path("M22 -6 Q0 -26 -60 -18 Q-72 -14 -68 -4 Z", BELLY, INK)
    pen.path(
        "M30 6 C28 42 -22 42 -32 20 Q-50 20 -62 23 C-82 22 -82 -8 -66 -8 L4 -10 Q28 -12 30 6 Z", SCALES, INK
    )
    for x in (-58, -42, -26):
        pen.polygon([(x - 4, -8), (x, -17), (x + 4, -8)], "white", edge=INK, width=0.8)
    pen.ellipse(-64, 12, 4, 2.6, INK)
    if mood == "asleep":
        pen.path("M-22 18 Q-11 8 0 18", None, INK, 2.6)
    else:
        height = 9 if mood == "awake" else 4
        pen.ellipse(-11, 16, 11, height, GOLD, edge=INK)
        pen.ellipse(-13, 16, 2.2, height, INK)
        pen.line([(-25, 16 + height - 2), (3, 16 + height + 4)], INK, 3)


@sprite(300, 130, (296, 65))
def flame(pen: Pen) -> None:
    tongue = "M0 -8 Q-90 36 -190 56 L-166 34 Q-230 44 -272 22 L-236 10 "
    tongue += "L-290 -14 L-228 -22 L-256 -52 Q-110 -56 0 -14 Z"
    for scale, color in ((1, "#ff5a2e"), (0.75, "#ffa12e"), (0.45, PALE_GOLD)):
        with pen.moved(0, 11 * (scale - 1), scale):
            pen.path(tongue, color, alpha=0.92)


@sprite(110, 110, (55, 26))
def treasure(pen: Pen, kind: str) -> None:
    pen.glow(0, 26, 52, GOLD, 0.3)
    if kind == "coins":
        for x, bottom, height in ((-20, 6, 4), (20, 6, 3), (0, 3, 7)):
            for n in range(height):
                pen.ellipse(x, bottom + 5.5 * n, 14, 5.5, GOLD, edge=DARK_GOLD)
    elif kind == "goblet":
        cup = "M-15 0 Q-3 6 -3 14 L-3 24 Q-22 30 -21 56 L21 56 Q22 30 3 24 L3 14 Q3 6 15 0 Z"
        pen.path(cup, GOLD, INK)
        pen.ellipse(0, 56, 21, 5, DARK_GOLD, edge=INK)
        pen.circle(0, 39, 5.5, "#3fc1a0", edge=INK, width=1)
        pen.path("M-15 48 Q-14 37 -9 33", None, PALE_GOLD, 2.5)
    else:
        pen.path("M-24 22 C-24 50 24 50 24 22 Z", "#a3255a", INK)
        pen.path("M-27 2 L-34 44 L-15 24 L0 54 L15 24 L34 44 L27 2 Q0 -4 -27 2 Z", GOLD, INK)
        for x, y, color in ((-34, 44, "#8fb8ff"), (0, 54, "#ff5d73"), (34, 44, "#8fb8ff")):
            pen.circle(x, y, 4.5, "white", edge=INK, width=1)
            pen.circle(x / 2, 11, 4.5, color, edge=INK, width=1)


@sprite(110, 125, (58, 6))
def thief(pen: Pen) -> None:
    pen.ellipse(0, 2, 32, 5, "#120d22", alpha=0.5)
    pen.path("M-14 72 C-52 78 -62 30 -36 28 C-16 26 -8 52 -14 72 Z", "#c49a62", INK)
    pen.rect(-44, 42, 11, 10, "#9b7343", edge=INK, width=0.8)
    pen.path("M-6 32 L-14 6 M8 32 L22 22 L18 6", None, "#c9b8a0", 7)
    pen.path("M-20 10 L-20 1 L0 1 Q-4 8 -10 10 Z M13 10 L13 1 L34 1 Q30 8 23 10 Z", "#7a4a2b", INK)
    pen.path("M-10 74 Q-24 46 -20 24 Q2 32 22 26 Q20 56 14 74 Z", "#2f9c7c", INK)
    pen.line([(-18, 42), (19, 43)], "#7a4a2b", 4)
    pen.path("M8 62 L26 52 L38 60", None, "#23795f", 7)
    pen.circle(40, 62, 4.5, "#f3c9a0", edge=INK, width=1)
    pen.path("M-30 104 Q-4 118 16 106 C32 96 28 68 4 68 C-16 68 -20 88 -16 96 Z", "#2f9c7c", INK)
    pen.ellipse(9, 86, 14, 13, "#f3c9a0", edge=INK, width=1)
    pen.rect(-5, 85, 29, 9, INK, round=4)
    for x in (6, 17):
        pen.circle(x, 89.5, 3, "white")
        pen.circle(x + 1, 89.5, 1.4, INK)
    pen.path("M7 80 Q12 76 17 80", None, INK, 1.3)


def emblem(pen: Pen) -> None:
    with pen.moved(0, -22):
        pen.path("M-46 0 Q-30 24 0 24 Q30 24 46 0 Q0 -8 -46 0 Z", GOLD, DARK_GOLD)
    with pen.moved(16, 8, 0.75):
        _head(pen, "stirring")
