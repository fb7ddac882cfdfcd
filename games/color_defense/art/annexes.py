"""The workshop's pictures: the complex's annexes, and the tower upgrades."""

from random import Random

from games.color_defense.art.palette import DARK, GOLD, GOOD, PALE, PRISM, STEEL
from games.color_defense.art.pieces import draw_complex
from questbook.screen import scenery
from questbook.screen.pen import Pen
from questbook.screen.sprites import sprite


@sprite(800, 440)
def backdrop(pen: Pen) -> None:
    pen.gradient(0, 0, 800, 440, "#4a3a80", "#232a52", "#141a2b")
    rng = Random(5)
    for _ in range(70):
        pen.circle(rng.uniform(0, 800), rng.uniform(200, 400), rng.uniform(0.4, 1.2), "white", alpha=0.6)
    for x, width, height in ((50, 240, 150), (270, 260, 120), (540, 320, 150), (760, 240, 110)):
        scenery.mountain(pen, x, 140, width, height, "#303564", "#565c96")
    scenery.hills(pen, [200, 222, 190, 150, 165, 150], "#2a4f43")
    scenery.hills(pen, [150, 160, 140, 100, 115, 100], "#3f6b54")
    for x, y in ((22, 185), (48, 190), (275, 180), (300, 176)):
        scenery.pine(pen, x, y, 0.9, "#35795c")
    pen.glow(160, 322, 55, PRISM)
    with pen.moved(160, 252, 2.7):
        draw_complex(pen)
    pen.rect(330, 50, 460, 346, DARK, 12, alpha=0.6)


@sprite(70, 100, (35, 6))
def annex(pen: Pen, name: str, level: int) -> None:
    """A building that gains a storey with each level. At level 0 it is a plan."""
    roof = 14 + 12 * max(1, level)
    tint = {"vault": GOLD, "reactor": GOOD, "foundry": "#ff9d5c"}.get(name, PRISM)
    alpha = 1 if level else 0.35
    pen.ellipse(0, 0, 30, 5, DARK, alpha=0.4)
    pen.rect(-23, 0, 46, roof, "#aab4d0", 2, edge=DARK, alpha=alpha)
    for storey in range(level):
        for x in (-17, -4, 9):
            pen.rect(x, 15 + 12 * storey, 8, 7, tint, 1, edge=DARK, width=0.8)
    pen.rect(-5, 0, 10, 11, "#4a3a80", 2, alpha=alpha)
    roofs = {
        "vault": "M-27 0 L27 0 L27 4 L0 20 L-27 4 Z",
        "reactor": "M-19 0 Q-8 14 -12 28 L12 28 Q8 14 19 0 Z",
        "foundry": "M-24 0 L-24 14 L-9 3 L-9 14 L6 3 L10 3 L11 28 L20 28 L24 0 Z",
        "mint": "M-24 0 C-24 22 -4 16 0 30 C4 16 24 22 24 0 Z",
    }
    with pen.moved(0, roof):
        pen.path(roofs[name], tint, DARK, alpha=alpha)


@sprite(44, 44, (22, 22))
def gadget(pen: Pen, name: str) -> None:
    if name == "lenses":
        pen.line([(5, -5), (15, -15)], GOLD, 5)
        pen.circle(-3, 3, 12, "#9fdcff", edge=GOLD, width=3)
        pen.path("M-10 4 Q-9 10 -3 10", None, "white", 2)
    elif name == "overcharge":
        pen.rect(-4, 13, 8, 5, PALE, 1)
        pen.rect(-11, -17, 22, 31, GOOD, 3, edge=PALE, width=2)
        pen.polygon([(3, 11), (-7, -3), (-1, -3), (-3, -14), (7, 1), (1, 1)], DARK)
    else:
        for angle in range(0, 180, 45):
            with pen.moved(angle=angle):
                pen.rect(-17, -3.5, 34, 7, STEEL, 1.5)
        pen.circle(0, 0, 12, PALE)
        pen.circle(0, 0, 5, DARK)
