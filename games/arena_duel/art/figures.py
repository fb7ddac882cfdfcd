"""The fighters, as puppets that face right: a body, a weapon arm and a second arm.

A body is held at its feet, and an arm at its shoulder. The looks are "warrior", "rogue" and "challenger".
"""

from games.arena_duel.art.palette import GOLD, SKINS, STEEL, WOOD
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

LEATHER = "#6e4630"
DARK = "#3c3350"
WEAPON_SHOULDER = (-12, 84)
OTHER_SHOULDER = (14, 86)
SKIN = {"warrior": SKINS[0], "rogue": SKINS[1], "challenger": SKINS[2]}


@sprite(150, 190, (84, 6))
def body(pen: Pen, look: str, color: str, mood: str) -> None:
    """`mood` is ready, hurt, dazed or glad."""
    {"warrior": _warrior, "rogue": _rogue, "challenger": _challenger}[look](pen, color)
    _expression(pen, mood)


def _legs(pen: Pen, color: str, boots: str, girth: float) -> None:
    for hip, knee, foot in ((-8, -17, -25), (8, 21, 20)):
        for shade, extra in ((INK, 3), (color, 0)):
            pen.line([(hip, 50), (knee, 29), (foot, 12)], shade, girth + extra)
        with pen.moved(foot, 0):
            pen.path("M-9 0 L-8 21 L9 21 L8 11 Q21 9 20 0 Z", boots, INK)
            pen.rect(-10, 18, 21, 6, mix(boots, "white", 0.25), 2, edge=INK)


def _belt(pen: Pen, half: float) -> None:
    pen.rect(-half, 52, 2 * half, 8, LEATHER, 2, edge=INK)
    pen.rect(0, 51, 10, 10, GOLD, 2, edge=INK, width=1)


def _warrior(pen: Pen, color: str) -> None:
    pen.path("M-16 98 C-44 84 -46 50 -56 26 Q-30 16 -6 34 Z", mix(color, INK, 0.35), INK)
    _legs(pen, "#8792a8", STEEL, 15)
    pen.path("M-22 54 C-32 80 -26 100 0 100 C28 100 32 78 22 54 Z", STEEL, INK)
    pen.path("M-13 98 L17 98 L16 56 L20 32 L2 26 L-16 32 L-12 56 Z", color, INK)
    pen.polygon([(3, 88), (11, 77), (3, 66), (-5, 77)], GOLD, edge=INK, width=1)
    _belt(pen, 24)
    pen.path("M0 146 C-2 180 -46 178 -48 136 C-38 150 -28 150 -16 140 Z", color, INK)
    pen.path("M-6 154 C-12 170 -32 168 -39 152", None, mix(color, "white", 0.45), 2)
    pen.circle(4, 120, 24, SKIN["warrior"], edge=INK)
    pen.path("M-8 108 C-6 88 26 88 27 110 Q16 102 -8 108 Z", "#c9712f", INK, 1)
    pen.path("M-23 104 C-34 160 38 164 31 129 L-2 129 L-5 102 Q-14 96 -23 104 Z", STEEL, INK)
    pen.path("M-15 134 Q-10 145 2 146", None, "white", 3, 0.8)
    pen.rect(-25, 127, 57, 6, GOLD, 2, edge=INK, width=1.2)


def _rogue(pen: Pen, color: str) -> None:
    hood = mix(color, INK, 0.3)
    pen.path("M-10 98 C-36 90 -48 60 -62 44 L-46 44 L-44 30 L-31 39 L-22 28 L-4 50 Z", hood, INK)
    _legs(pen, DARK, LEATHER, 11)
    pen.path("M-19 40 L-15 58 C-22 84 -18 98 2 98 C22 98 22 80 16 58 L21 40 L2 46 Z", "#54476b", INK)
    pen.line([(-13, 90), (15, 60)], LEATHER, 7)
    for x, y in ((-4, 80), (2, 74), (8, 68)):
        pen.circle(x, y, 1.6, GOLD)
    _belt(pen, 18)
    pen.path("M-20 100 C-32 116 -28 132 -44 146 C-10 160 34 154 33 122 C33 96 0 90 -20 100 Z", hood, INK)
    pen.ellipse(10, 118, 20, 21, SKIN["rogue"], edge=INK)
    pen.path("M-10 122 C-8 146 30 146 31 124 L22 132 L16 127 L8 133 L2 127 Z", "#241c2e")
    pen.path("M-16 98 C-36 108 -48 94 -66 104 L-59 94 L-66 86 C-46 82 -36 96 -16 92 Z", color, INK)
    pen.path("M-19 102 Q4 92 25 101 L22 90 Q2 82 -18 91 Z", color, INK)


def _challenger(pen: Pen, color: str) -> None:
    for n in range(5):
        pen.circle(-20 - 4.5 * n, 116 - 10 * n, 8 - n * 0.6, "#241c2e", edge=INK)
    _legs(pen, "#efe3cb", DARK, 12)
    pen.path("M-28 30 L-16 58 C-24 84 -20 98 2 98 C24 98 24 80 18 58 L26 34 L4 46 Z", color, INK)
    pen.path("M-6 97 L4 62 L14 97 Z", "#fdf6e6", INK, 1)
    pen.path("M-26 35 L4 50 L24 39", None, GOLD, 2.5)
    _belt(pen, 19)
    pen.circle(1, 121, 24, "#241c2e", edge=INK)
    pen.ellipse(9, 117, 20, 21, SKIN["challenger"], edge=INK)
    pen.circle(-9, 108, 3, None, edge=GOLD, width=2)
    pen.path("M-6 144 C-14 176 -44 176 -54 156 C-36 160 -26 152 -16 140 Z", GOLD, INK)
    pen.path("M-18 134 C-18 164 24 164 26 136 Z", mix(color, INK, 0.3), INK)
    pen.path("M-38 128 Q2 146 46 138 Q8 122 -38 128 Z", color, INK)


def _expression(pen: Pen, mood: str) -> None:
    for x, inward in ((8, 1), (22, -1)):
        with pen.moved(x, 118, flip=inward < 0):
            if mood == "ready":
                pen.ellipse(0, 0, 4, 4.4, "white", edge=INK, width=0.8)
                pen.circle(1.3 * inward, 0, 2.3, INK)
                pen.line([(-5, 7), (4, 4)], INK, 2)
            else:
                eyes = {
                    "hurt": "M-4 4 L3 0 L-4 -3",
                    "dazed": "M-3 -3 L3 3 M-3 3 L3 -3",
                    "glad": "M-4 -1 Q0 7 4 -1",
                }
                pen.path(eyes[mood], None, INK, 2)
    if mood == "glad":
        pen.path("M8 109 Q15 96 23 109 Z", "white", INK, 1.2)
    elif mood == "ready":
        pen.path("M10 106 Q16 104 21 108", None, INK, 1.6)
    else:
        pen.ellipse(16, 105, 4, 3.4, "#7a2434", edge=INK, width=1)


def _sleeve(pen: Pen, look: str, color: str) -> None:
    cloth = {"warrior": "#8792a8", "rogue": DARK, "challenger": color}[look]
    for shade, width in ((INK, 14), (cloth, 11)):
        pen.line([(0, 0), (15, -11), (33, -4)], shade, width)


def _blade(pen: Pen, length: float, half: float) -> None:
    pen.polygon(
        [(-half, 8), (-half, length - 12), (0, length), (half, length - 12), (half, 8)], "#eef3fa", edge=INK
    )
    pen.line([(0, 12), (0, length - 12)], "#9fadc4", 1.2)
    pen.rect(-2.5, -12, 5, 20, WOOD, 2, edge=INK, width=1)
    pen.rect(-half - 7, 6, 2 * half + 14, 5, GOLD, 2, edge=INK, width=1.2)


@sprite(110, 120, (18, 28))
def weapon_arm(pen: Pen, look: str, color: str) -> None:
    _sleeve(pen, look, color)
    with pen.moved(36, -3, angle=-28):
        _blade(pen, *{"warrior": (76, 5.5), "rogue": (52, 4.5), "challenger": (88, 2.4)}[look])
    pen.circle(36, -3, 7, STEEL if look == "warrior" else SKIN[look], edge=INK)
    if look == "warrior":
        pen.path("M-13 -5 C-16 17 16 17 14 -5 Q0 -10 -13 -5 Z", STEEL, INK)


@sprite(110, 90, (14, 50))
def other_arm(pen: Pen, look: str, color: str, has_shield: bool) -> None:
    _sleeve(pen, look, color)
    if has_shield:
        with pen.moved(32, -8):
            pen.path("M-19 25 Q0 33 19 25 C22 -6 14 -22 0 -33 C-14 -22 -22 -6 -19 25 Z", GOLD, INK)
            pen.path("M-15 22 Q0 28 15 22 C17 -5 11 -18 0 -27 C-11 -18 -17 -5 -15 22 Z", color)
            pen.path("M0 -11 C-22 4 -7 20 0 9 C7 20 22 4 0 -11 Z", "#fdf6e6", INK, 1)
    else:
        with pen.moved(35, -4, angle=-70):
            _blade(pen, 40, 3.5)
        pen.circle(35, -4, 6.5, SKIN[look], edge=INK)
