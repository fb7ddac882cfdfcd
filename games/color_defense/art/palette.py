"""A dusk palette, in which power glows, and the shape that goes with each colour."""

from questbook.screen.pen import Pen

CELL = 40
NIGHT = "#141a2b"
PANEL = "#1e2640"
CARD = "#2c3658"
DARK = "#10131f"
STEEL = "#8792b0"
PALE = "#e8eeff"
FAINT = "#a5b0d0"
GOLD = "#ffcf5c"
PRISM = "#d9a6ff"
GOOD = "#8ff0a4"
TINTS = {"red": "#ff5d62", "blue": "#4db8ff", "yellow": "#ffdf47"}
GROUND = {"grass": "#3f6b54", "road": "#9a8768", "forest": "#2a4f43", "marsh": "#39506b"}


def badge(pen: Pen, x: float, y: float, size: float, color: str, fill: str | None = None) -> None:
    """Red is a triangle, blue a circle and yellow a square."""
    fill = fill or TINTS[color]
    width = size / 5
    if color == "red":
        corners = [
            (x - 1.15 * size, y - 0.85 * size),
            (x + 1.15 * size, y - 0.85 * size),
            (x, y + 1.15 * size),
        ]
        pen.polygon(corners, fill, edge=DARK, width=width)
    elif color == "blue":
        pen.circle(x, y, size, fill, edge=DARK, width=width)
    else:
        pen.rect(x - 0.88 * size, y - 0.88 * size, 1.76 * size, 1.76 * size, fill, edge=DARK, width=width)
