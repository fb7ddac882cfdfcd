"""The wizard, the folk along the road, and the chests."""

from games.wizards_quest.art.brush import GOLD, ball, inked, limb, shaded, sparkle, star
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

SKIN = "#f3bf94"
WOOD = "#8a5632"
# For each pose: how far the feet are apart, how high the body is, and the staff hand's place and tilt.
POSES: dict[object, tuple[float, float, float, float, float]] = {
    0: (15, 0, 28, 36, -16),
    1: (3, 4, 26, 37, -9),
    2: (-15, 0, 25, 36, -3),
    3: (-3, 4, 26, 37, -9),
    "stand": (6, 0, 26, 35, -5),
    "cast": (13, -1, 31, 49, -32),
    "cheer": (8, 0, 27, 64, -10),
}


def draw_wizard(pen: Pen, robe: str, pose: object) -> None:
    stride, lift, hand_x, hand_y, tilt = POSES[pose]
    for x, color in ((-stride, "#4b2f22"), (stride, "#74492e")):
        with pen.moved(x, lift if x > 0 else 0):
            inked(pen, "M-5 14 L-5 1 L10 1 Q14 4 13 9 Q9 6 4 7 L4 14 Z", color, 1.6)
    with pen.moved(0, lift):
        swing = abs(stride) * 0.5
        cape = f"M-6 56 Q-22 40 {-26 - swing} {12 + swing} Q-14 8 -4 14 Z"
        inked(pen, cape, mix(robe, INK, 0.45), 1.8)
        gown = f"M-9 56 Q-16 34 {-17 - swing / 2} 10 Q0 5 {17 + swing / 2} 10 Q14 34 9 56 Z"
        shaded(pen, gown, robe, 4, 1.8)
        with pen.inside(gown):
            pen.path("M-24 14 Q0 8 24 14", None, GOLD, 3)
            pen.path("M-16 32 Q0 28 16 32", None, "#5b3a29", 4)
        star(pen, -7, 21, 3, GOLD)
        with pen.moved(hand_x, hand_y, angle=tilt):
            limb(pen, "M0 -33 L0 26 C-9 32 -7 44 2 44", WOOD, 3)
            pen.glow(2, 35, 20 if pose in ("cast", "cheer") else 12, "#aef4ff", 0.8)
            ball(pen, 2, 35, 5, "#c9fbff", 1.2)
        limb(pen, f"M2 48 Q12 {hand_y - 2} {hand_x - 6} {hand_y}", mix(robe, "white", 0.12), 8)
        ball(pen, hand_x, hand_y, 4, SKIN, 1.4)
        _wizards_head(pen, robe, stride)


def _wizards_head(pen: Pen, robe: str, stride: float) -> None:
    inked(pen, "M-12 74 Q-20 60 -13 53 Q-5 54 -3 62 Z", "#e4e6f2", 1.5)
    ball(pen, 2, 66, 13, SKIN)
    shaded(pen, "M-9 64 Q-11 44 6 33 Q6 39 10 41 Q19 50 15 62 Q4 58 -9 64 Z", "#ffffff", 2, 1.5)
    inked(pen, "M10 62 Q4 54 -3 59 Q3 65 10 62 Q16 56 20 60 Q15 65 10 62 Z", "#ffffff", 1.2)
    for x in (3, 11):
        pen.ellipse(x, 69, 1.6, 2.3, INK)
    ball(pen, 10, 64, 3.2, "#f0a07e", 1.1)
    tip = -26 - abs(stride) * 0.3
    hat = f"M-13 77 Q-9 92 -7 101 Q-15 103 {tip} 95 Q-16 116 0 109 Q10 96 15 78 Z"
    shaded(pen, hat, robe, 3, 1.8)
    with pen.inside(hat):
        pen.path("M-16 81 Q0 79 18 83", None, GOLD, 4.5)
    inked(pen, "M-23 73 Q-12 81 2 79 Q18 81 26 77 Q6 69 -23 73 Z", mix(robe, INK, 0.15), 1.8)
    star(pen, 1, 94, 4.4, GOLD)
    star(pen, tip, 93, 4, GOLD, INK)


@sprite(180, 195, (66, 6))
def wizard(pen: Pen, robe: str, pose: object) -> None:
    """Drawn at one and a half times its walking size, which is its size in battle."""
    with pen.moved(scale=1.5):
        draw_wizard(pen, robe, pose)


def _villager(pen: Pen, clothes: str, skin: str) -> None:
    for x in (-7, 7):
        pen.ellipse(x - 2, 3, 7, 3.5, "#4b2f22", edge=INK, width=1.4)
    shaded(pen, "M-10 48 Q-19 28 -16 7 Q0 3 16 7 Q19 28 10 48 Z", clothes, 4, 1.8)
    ball(pen, -1, 58, 13, skin)
    for x in (-9, -1):
        pen.ellipse(x, 59, 1.5, 2.1, INK)
    pen.circle(4, 54, 2.8, "#e8705f", alpha=0.5)
    pen.path("M-9 53 Q-5 49 -1 53", None, INK, 1.2)


def _granny(pen: Pen) -> None:
    ball(pen, 7, 75, 7, "#e9e6f2")
    _villager(pen, "#a4568f", "#b97d56")
    inked(pen, "M-13 63 Q-8 76 5 71 Q15 65 12 54 Q5 66 -13 63 Z", "#e9e6f2", 1.5)
    inked(pen, "M-10 30 L8 30 L9 10 Q-2 7 -12 10 Z", "#fff3d9", 1.3)
    inked(pen, "M-13 46 Q0 42 13 47 Q12 34 -2 28 Q-13 34 -13 46 Z", "#f2b544", 1.5)
    for x in (-9.5, -0.5):
        pen.circle(x, 59, 4, None, edge=INK, width=1)
    limb(pen, "M-24 1 L-24 34 Q-24 43 -31 39", WOOD, 2.4)
    ball(pen, -22, 31, 3.6, "#b97d56", 1.3)


def _angler(pen: Pen) -> None:
    pen.path("M-16 26 Q-30 70 -56 84", None, "#d9b36b", 2.4)
    pen.line([(-56, 84), (-56, 52)], "#e8f3ff", 0.8)
    inked(pen, "M-60 52 L-52 52 L-52 38 L-66 38 Q-67 44 -60 44 Z", "#74492e", 1.3)
    _villager(pen, "#f2c53d", SKIN)
    inked(pen, "M-19 64 Q-12 68 -11 75 Q0 82 10 75 Q12 66 20 60 Q0 68 -19 64 Z", "#f2c53d", 1.6)
    inked(pen, "M-13 55 Q-6 58 2 55 Q-6 50 -13 55 Z", "#c2622f", 1)
    for y in (16, 26, 36):
        pen.circle(-4, y, 1.6, INK)
    ball(pen, -17, 30, 3.6, SKIN, 1.3)


def _miner(pen: Pen) -> None:
    limb(pen, "M-20 12 L-27 58", WOOD, 2.6)
    inked(pen, "M-44 50 Q-28 70 -12 56 Q-28 61 -44 50 Z", "#b8c2d9", 1.4)
    limb(pen, "M10 60 Q20 50 16 38", "#3a2430", 5)
    _villager(pen, "#d96a3c", "#8a5a3c")
    inked(pen, "M-8 38 L7 38 L8 26 L16 22 L16 7 Q0 3 -16 7 L-16 22 L-9 26 Z", "#3d6fb0", 1.4)
    inked(pen, "M-18 64 L15 64 Q14 80 -1 80 Q-14 80 -14 67 Z", GOLD, 1.6)
    pen.glow(-13, 72, 16, "#fff6b0")
    ball(pen, -12, 72, 4, "white", 1.3)
    ball(pen, -21, 30, 3.6, "#8a5a3c", 1.3)


def _knight(pen: Pen) -> None:
    _villager(pen, "#aab4cc", SKIN)
    for x, y in ((-8, 63), (3, 55)):
        pen.ellipse(x, y, 5, 2.6, INK, alpha=0.3)
    inked(pen, "M-16 65 Q-12 79 0 78 Q16 76 14 48 L6 48 L5 65 Z", "#c5cde0", 1.6)
    inked(pen, "M0 78 Q2 90 12 88 L9 85 L15 83 Q8 82 6 77 Z", "#4a3640", 1.2)
    for x, y, radius in ((15, 93, 3), (19, 100, 4.5)):
        pen.circle(x, y, radius, "#cfc6cf", alpha=0.6)
    shaded(pen, "M-26 40 L-14 40 L-11 34 L-6 37 L-2 36 Q-1 16 -14 9 Q-27 16 -26 40 Z", "#d8434f", 3, 1.6)
    star(pen, -14, 25, 6, GOLD)


def _stargazer(pen: Pen) -> None:
    limb(pen, "M-40 44 L-52 1 M-40 44 L-30 1", WOOD, 2.4)
    with pen.moved(-40, 50, angle=-32):
        for x, length, half in ((8, 16, 3), (-10, 20, 5), (-26, 18, 7)):
            pen.rect(x, -half, length, 2 * half, GOLD if half != 5 else "#b5475c", 1.5, edge=INK)
    ball(pen, 1, 61, 17, "#f6eedd")
    _villager(pen, "#2f8f9e", "#a86b42")
    inked(pen, "M-13 63 Q-4 78 11 64 Q0 69 -13 63 Z", "#2b2030", 1.2)
    inked(pen, "M-12 47 Q0 42 12 47 L13 41 L11 24 L4 25 L5 39 Q-4 38 -13 41 Z", "#e8484f", 1.4)
    for x, y in ((-8, 28), (-1, 15), (9, 13)):
        star(pen, x, y, 3.2, GOLD)
    ball(pen, -18, 33, 3.8, "#e8484f", 1.3)


@sprite(110, 116, (72, 4))
def person(pen: Pen, key: str) -> None:
    folk = {"granny": _granny, "angler": _angler, "miner": _miner, "knight": _knight, "stargazer": _stargazer}
    folk[key](pen)


def _draw_chest(pen: Pen, is_open: bool, wood: str, metal: str) -> None:
    if is_open:
        shaded(pen, "M-21 22 L-25 42 Q0 52 25 42 L21 22 Z", mix(wood, INK, 0.35), 2, 1.6)
        pen.path("M-23 41 Q0 50 23 41", None, metal, 2.4)
        inked(pen, "M-20 21 Q-10 31 -2 27 Q8 34 20 21 Z", "#ffe68a", 1)
    else:
        shaded(pen, "M-23 21 Q-23 38 -12 38 L12 38 Q23 38 23 21 Z", mix(wood, "white", 0.1), 2, 1.6)
    shaded(pen, "M-23 22 L23 22 L21 0 L-21 0 Z", wood, 2, 1.6)
    pen.line([(-21, 11), (21, 11)], INK, 0.8, alpha=0.4)
    for x in (-17, 12):
        pen.rect(x, 0, 5, 22 if is_open else 37.5, metal, edge=INK, width=1.1)
    pen.rect(-5, 13, 10, 12, metal, 2, edge=INK, width=1.2)
    pen.path("M0 21 L0 17", None, INK, 2.2)
    if not is_open:
        sparkle(pen, 21, 38, 6, "white")


@sprite(64, 58, (32, 3))
def chest(pen: Pen, is_open: bool) -> None:
    _draw_chest(pen, is_open, "#a8643a", GOLD)


@sprite(130, 116, (65, 6))
def treasure(pen: Pen, is_open: bool) -> None:
    with pen.moved(scale=2):
        _draw_chest(pen, is_open, "#f5b32e", "#fff2c0")
        for x in (-8.5, 8.5):
            ball(pen, x, 6, 2.2, "#e23d6d", 0.7)
