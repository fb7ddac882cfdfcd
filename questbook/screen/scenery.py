"""Landscape pieces that any game's art may use. Each takes its colours, to fit the game's palette."""

from itertools import pairwise
from random import Random

from questbook.screen.pen import INK, Pen, Point, mix
from questbook.screen.sprites import sprite


def cloud(pen: Pen, x: float, y: float, scale: float = 1, color: str = "#fff6e8", alpha: float = 0.9) -> None:
    with pen.moved(x, y, scale):
        outline = "M-44 0 C-54 0 -52 16 -36 14 C-36 30 -12 32 -8 20 C-2 38 28 34 26 16 C44 22 56 0 42 0 Z"
        pen.path(outline, color, alpha=alpha)


def mountain(pen: Pen, x: float, y: float, width: float, height: float, color: str, snow: str | None) -> None:
    def at(*shares: Point) -> list[Point]:
        return [(x + across * width, y + up * height) for across, up in shares]

    pen.polygon(
        at((-0.5, 0), (-0.26, 0.52), (-0.2, 0.55), (0, 1), (0.17, 0.66), (0.24, 0.62), (0.5, 0)), color
    )
    if snow:
        cap = at(
            (-0.125, 0.72), (0, 1), (0.14, 0.72), (0.07, 0.77), (0.03, 0.66), (-0.03, 0.78), (-0.07, 0.68)
        )
        pen.polygon(cap, snow)
    shade = at((0, 1), (0.17, 0.66), (0.24, 0.62), (0.5, 0), (0.1, 0), (-0.02, 0.4), (0.04, 0.62))
    pen.polygon(shade, "#2b2140", alpha=0.14)


def hills(pen: Pen, heights: list[float], color: str, width: float = 800) -> None:
    """Rolling ground, from the bottom of the sheet up through evenly spaced heights."""
    step = width / (len(heights) - 1)
    curves = [
        f"C{(index + 0.5) * step} {low} {(index + 0.5) * step} {high} {(index + 1) * step} {high}"
        for index, (low, high) in enumerate(pairwise(heights))
    ]
    pen.path(f"M0 0 L0 {heights[0]} {' '.join(curves)} L{width} 0 Z", color)


def pine(pen: Pen, x: float, y: float, scale: float = 1, color: str = "#2f6b52") -> None:
    with pen.moved(x, y, scale):
        pen.rect(-2.5, 0, 5, 10, "#5b3a29")
        for base, half in ((7, 17), (19, 13.5), (30, 10)):
            pen.path(f"M{-half} {base} Q0 {base - 4} {half} {base} Q4 {base + 11} 0 {base + 22} Z", color)
            pen.path(
                f"M{-half} {base} Q-4 {base + 11} 0 {base + 22} L0 {base - 2} Z", mix(color, "white", 0.13)
            )


def oak(pen: Pen, x: float, y: float, scale: float = 1, color: str = "#4c9450") -> None:
    with pen.moved(x, y, scale):
        pen.path("M-7 0 Q-2 8 -3 28 L4 28 Q3 8 8 0 Z", "#6b442d")
        for across, up, radius in ((-14, 32, 14), (14, 33, 14), (0, 44, 18), (0, 30, 12)):
            pen.circle(across, up, radius, mix(color, "#2b2140", 0.18))
        for across, up, radius in ((-15, 35, 10), (-2, 48, 13), (11, 38, 9)):
            pen.circle(across, up, radius, color)
        pen.circle(-6, 53, 5, mix(color, "#fff6b0", 0.3))


def meadow(pen: Pen, x: float, y: float, width: float, height: float, color: str, tufts: int = 60) -> None:
    """Tufts of grass and a few flowers, always scattered the same way."""
    rng = Random(tufts)
    for tuft in range(tufts):
        with pen.moved(x + rng.random() * width, y + rng.random() * height):
            pen.path("M-4 0 L-5 5 L-1 1 L0 8 L2 1 L6 5 L4 0 Z", color)
            if tuft % 4 == 0:
                pen.circle(0, 8, 2, rng.choice(["#fff3c4", "#ffb3c1", "#ffffff"]))


@sprite(400, 70, origin=(200, 35))
def ribbon(pen: Pen, words: str) -> None:
    """Says how a game has ended."""
    for flip in (False, True):
        with pen.moved(flip=flip):
            pen.polygon(
                [(140, 14), (196, 14), (180, -9), (196, -32), (140, -32)], "#d9a52c", edge=INK, width=2
            )
    pen.rect(-160, -22, 320, 52, "#ffd447", 6, edge=INK, width=2)
    pen.text(0, 4, words, 28, font="title", fit=296)
