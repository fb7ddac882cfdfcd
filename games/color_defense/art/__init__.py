"""The pictures. A square is `CELL` units wide, and every piece is held at its middle."""

from games.color_defense.art import creeps, pieces
from games.color_defense.art.palette import TINTS
from questbook.screen.pen import Pen


def emblem(pen: Pen) -> None:
    with pen.moved(0, 14, 1.35):
        pieces.draw_complex(pen)
    for x, color in ((-38, "red"), (38, "blue")):
        with pen.moved(x, -8, 0.9, flip=x > 0):
            pen.glow(0, 0, 20, TINTS[color])
            creeps.draw_creep(pen, color, 0)
