"""The creeps: a three-cornered imp, a round slime and a square robot. Each faces right."""

from games.color_defense.art.palette import DARK, PALE, TINTS
from questbook.screen.pen import Pen, mix
from questbook.screen.sprites import sprite


def draw_creep(pen: Pen, color: str, stride: int) -> None:
    tint = TINTS[color]
    swing = 2.5 if stride else -1.5
    shade = mix(tint, DARK, 0.35)
    light = mix(tint, "white", 0.55)
    pen.ellipse(0, -12, 11, 3, DARK, alpha=0.4)
    if color == "red":
        pen.path("M-9 -6 Q-17 -6 -15 2", None, shade, 2)
        pen.polygon([(-18, 1), (-12, 1), (-15, 6)], shade)
        for side in (-1, 1):
            pen.ellipse(side * (4.5 + swing), -11, 3.4, 2.2, shade, edge=DARK, width=1)
            pen.polygon([(side * 2, 9), (side * 9, 14), (side * 6, 3)], PALE, edge=DARK, width=1)
        pen.path("M-12 -8 Q0 -12 12 -8 Q8 4 0 14 Q-8 4 -12 -8 Z", tint, DARK)
        pen.path("M-3 -5 L-1 -7.5 L1 -5 L3 -7.5 L5 -5 Z", PALE, DARK, 0.8)
    elif color == "blue":
        pen.ellipse(0, -1, 11.5 + swing / 3, 11 - swing / 3, tint, edge=DARK)
        pen.path("M-9 -6 Q0 -14 9 -6 Q0 -9 -9 -6 Z", shade)
        pen.ellipse(-5, 6, 2.6, 1.6, light)
        pen.ellipse(2, -5, 2.4, 1.6, DARK)
        pen.circle(-12 - swing, -9, 1.8, tint, edge=DARK, width=0.8)
    else:
        pen.line([(0, 9), (swing, 15)], DARK, 1.5)
        pen.circle(swing, 15, 2, light, edge=DARK, width=0.8)
        for side in (-1, 1):
            pen.rect(side * (4 + swing) - 2.5, -13, 5, 6, shade, 1, edge=DARK, width=1)
        pen.rect(-10, -9, 20, 19, tint, 2, edge=DARK)
        pen.rect(-8.5, 6, 17, 2.5, light, 1)
        pen.rect(-4, -7, 11, 3.4, PALE, edge=DARK, width=0.8)
        pen.path("M-0.4 -7 L-0.4 -3.6 M3.3 -7 L3.3 -3.6", None, DARK, 0.7)
    for x in (-2.6, 4.2):
        pen.circle(x, 0.6, 3, "white", edge=DARK, width=0.8)
        pen.circle(x + 1, 0.4, 1.4, DARK)
    pen.path("M-6 5 L-0.5 2.8 M7.5 5 L2 2.8", None, DARK, 1.4)


@sprite(44, 44, (22, 20))
def creep(pen: Pen, color: str, stride: int, power: str, chill: str) -> None:
    if power == "swift":
        for lift in (0, 5):
            pen.path(f"M-6 {2 + lift} Q-14 {14 + lift} -21 {9 + lift} Q-16 {lift} -6 {lift} Z", PALE, DARK, 1)
    if chill:
        pen.ellipse(0, -11, 15, 5, "#c9f1ff", alpha=0.85)
    draw_creep(pen, color, stride)
    if power == "mending":
        pen.path("M12 9 L12 19 M7 14 L17 14", None, DARK, 5.5)
        pen.path("M12 9 L12 19 M7 14 L17 14", None, "#8ff0a4", 3)
    elif power == "crushing":
        pen.line([(11, -7), (15, 8)], "#8a5a36", 2.5)
        pen.polygon([(9, 8), (19, 5), (21, 12), (11, 15)], "#b9c2d8", edge=DARK, width=1)
    if chill == "frozen":
        pen.rect(-14, -14, 28, 30, "#c9f1ff", 4, edge="white", alpha=0.6)
