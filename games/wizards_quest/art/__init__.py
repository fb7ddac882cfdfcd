"""The pictures. Figures stand on (0, 0). The wizard faces right, and everybody else faces left."""

from games.wizards_quest import content
from games.wizards_quest.art.brush import sparkle
from games.wizards_quest.art.people import draw_wizard
from questbook.screen.pen import Pen

SIZE = (800, 360)


def emblem(pen: Pen) -> None:
    with pen.moved(-8, -22, scale=0.74):
        draw_wizard(pen, content.ROBES["blue"], "cast")
    for x, y, size in ((44, 56, 7), (-38, 40, 5), (46, 14, 4)):
        sparkle(pen, x, y, size, "#ffd447")
