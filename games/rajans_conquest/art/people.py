"""Portraits of the court and the rivals, and their soldiers."""

from typing import NamedTuple

from games.rajans_conquest.art.palette import BANNERS, GOLD, LINE, PAPER
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

STEEL = "#b9c3d1"
HATS = {
    "crown": "M-13 10 L-16 25 L-7 18 L0 28 L7 18 L16 25 L13 10 Q0 13 -13 10 Z",
    "helmet": "M-15 -4 L-15 8 C-15 27 15 27 15 8 L15 -4 L11 -2 L11 9 L2 9 L0 1 L-2 9 L-11 9 L-11 -2 Z",
    "straw": "M-25 9 Q-16 14 -12 15 C-10 28 10 28 12 15 Q16 14 25 9 Q0 5 -25 9 Z",
    "beret": "M-14 9 C-24 16 -10 26 4 23 C22 22 22 12 14 9 Q0 13 -14 9 Z",
    "flames": "M-14 9 Q-21 18 -14 26 L-7 18 Q-8 26 1 31 Q0 21 7 18 L14 26 Q21 18 14 9 Q0 13 -14 9 Z",
    "cap": "M-13 9 L-12 20 Q2 22 9 28 Q16 22 13 9 Q0 13 -13 9 Z",
    "horns": "M-14 8 L-14 13 Q-26 15 -20 28 Q-19 19 -11 18 Q0 27 11 18 Q19 19 20 28 Q26 15 14 13 L14 8 Z",
    "leaves": "M-15 8 L-20 16 L-12 15 L-12 23 L-5 17 L0 25 L5 17 L12 23 L12 15 L20 16 L15 8 Q0 15 -15 8 Z",
}
HAIR = {
    "long": "M-13 12 C-20 4 -16 -10 -20 -18 L20 -18 C16 -10 20 4 13 12 Z",
    "short": "M-13 13 C-18 6 -16 -2 -13 -4 L13 -4 C16 -2 18 6 13 13 Z",
}
BEARD = "M-12 -2 Q-12 -16 0 -22 Q12 -16 12 -2 Q8 -6 0 -4.5 Q-8 -6 -12 -2 Z"


class Look(NamedTuple):
    skin: str
    hair: str
    cut: str
    hat: str
    hat_color: str
    cloak: str
    stern: bool = False


LOOKS = {
    "marshal": Look("#d9a074", "#5b3a29", "beard", "helmet", STEEL, "#a33b42", True),
    "treasurer": Look("#8d5a3c", "#d9d5df", "long", "cap", "#2f6b72", "#2f6b72"),
    "farmer": Look("#f0c19a", "#c2612f", "long", "straw", "#e8c15a", "#5d9450"),
    "bard": Look("#c68a5e", "#33243a", "short", "beret", "#b04a9b", "#5a58b8"),
    "herald": Look("#f0c19a", "#d9a63c", "short", "beret", "#d1493f", "#d1493f", True),
    "steward": Look("#e3b088", "#f1eef5", "beard", "cap", "#4a4670", "#4a4670"),
    "Amberdale": Look("#b87a4e", "#2b2030", "short", "crown", GOLD, BANNERS["Amberdale"]),
    "Ironfell": Look("#e8b48e", "#2b2030", "long", "crown", STEEL, BANNERS["Ironfell"], True),
    "Emberwaste": Look("#e3b088", "#a8442c", "beard", "flames", "#ff9b3d", BANNERS["Emberwaste"], True),
    "Saltmere": Look("#f0c19a", "#8a7a72", "beard", "cap", GOLD, BANNERS["Saltmere"]),
    "Greenhollow": Look("#7d4f35", "#ece8f0", "long", "leaves", "#74c05e", BANNERS["Greenhollow"]),
    "Frostwatch": Look("#f6d2b4", "#f0cf6a", "long", "horns", "#e4e9f0", BANNERS["Frostwatch"]),
}


def draw_bust(pen: Pen, who: str) -> None:
    look = LOOKS[who]
    pen.path(HAIR.get(look.cut, HAIR["short"]), look.hair, **LINE)
    pen.path("M-27 -34 C-26 -10 26 -10 27 -34 Z", look.cloak, **LINE)
    pen.path("M-9 -16 L0 -27 L9 -16 L5 -10 L-5 -10 Z", PAPER, **LINE)
    pen.ellipse(0, 1, 12.5, 15, look.skin, **LINE)
    if look.cut == "beard":
        pen.path(BEARD, look.hair, **LINE)
    for flip in (False, True):
        with pen.moved(flip=flip):
            pen.ellipse(5, 2.5, 2.6, 2.2, "white")
            pen.circle(4.7, 2.5, 1.5, INK)
            pen.path("M2.5 5.5 L8 7.5" if look.stern else "M2.5 6.8 Q5.5 8 8 6.2", None, INK, 1.2)
            pen.circle(8, -2, 2.4, "#e2605a", alpha=0.25)
    pen.path("M0 1 L-1.6 -3 L1 -3.2", None, mix(look.skin, INK, 0.45), 1)
    pen.path("M-4 -8.5 Q0 -7 4 -8.5" if look.stern else "M-4.5 -7 Q0 -11.5 4.5 -7", None, "#8a2f38", 1.5)
    pen.path(HATS[look.hat], look.hat_color, **LINE)
    if look.hat == "beret":
        pen.path("M6 15 Q10 27 22 23 Q17 15 6 15 Z", PAPER, **LINE)
    elif look.hat in ("crown", "flames", "cap"):
        pen.circle(0, 16.5, 2.3, "#d1493f", **LINE)


@sprite(68, 68, (34, 34))
def portrait(pen: Pen, who: str) -> None:
    pen.circle(0, 0, 31, mix(LOOKS[who].cloak, PAPER, 0.68))
    with pen.inside("M-31 0 C-31 41.3 31 41.3 31 0 C31 -41.3 -31 -41.3 -31 0 Z"):
        draw_bust(pen, who)
    pen.circle(0, 0, 31, None, edge=INK, width=3.6)
    pen.circle(0, 0, 31, None, edge=GOLD, width=1.8)


def draw_soldier(pen: Pen, owner: str, charging: bool) -> None:
    color = BANNERS[owner]
    pen.ellipse(0, 0, 12, 2.6, INK, alpha=0.22)
    feet = (-8, 7) if charging else (-3.5, 3.5)
    for foot in feet:
        pen.line([(foot / 3, 13), (foot, 2), (foot + 3, 2)], "#463548", 4)
    pen.path("M-9 10 L-6 28 L6 28 L9 10 Z", color, **LINE)
    pen.rect(-8, 15, 16, 2.6, "#5b3a29")
    pen.circle(1, 33, 6.6, "#e3b088", **LINE)
    pen.circle(4.4, 33, 1, INK)
    pen.path("M-6.5 28 L-6.5 35 C-6 45 8 45 8.5 35.5 L0 35.5 L-1 28 Z", STEEL, **LINE)
    pen.path("M1 42 Q-2 50 -10 45 Q-5 45 -3 41 Z", color, **LINE)
    with pen.moved(9, 20, angle=-78 if charging else -4):
        pen.line([(0, -18), (0, 27)], "#6b442d", 1.9)
        pen.polygon([(-2.6, 27), (0, 35), (2.6, 27), (0, 24)], "#eef2f7", **LINE)
        pen.circle(0, 0, 2.5, "#e3b088", **LINE)
    pen.path("M-11 26 L2 26 L2 17 Q1 11 -4.5 8 Q-10 11 -11 17 Z", mix(color, INK, 0.25), **LINE)
    pen.polygon([(-4.5, 23), (-1.5, 18), (-4.5, 13), (-7.5, 18)], PAPER)


soldier = sprite(70, 70, (24, 5))(draw_soldier)
