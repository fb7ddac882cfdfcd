"""The sprites: an arena, its fighters and their blows. `emblem` is the landmark on the course map."""

from games.arena_duel.art.palette import GOLD, STEEL, TEAMS, WOOD
from questbook.screen.pen import INK, Pen


def emblem(pen: Pen) -> None:
    for flip in (False, True):
        with pen.moved(0, 20, angle=42 if flip else -42):
            pen.polygon([(-4, -30), (-4, 50), (0, 60), (4, 50), (4, -30)], STEEL, edge=INK)
            pen.rect(-3, -50, 6, 18, WOOD, 2, edge=INK)
            pen.rect(-12, -35, 24, 6, GOLD, 2, edge=INK)
    outline = "M-23 42 Q0 50 23 42 C25 14 16 0 0 -10 C-16 0 -25 14 -23 42 Z"
    pen.path(outline, TEAMS[0])
    with pen.inside(outline):
        pen.rect(0, -12, 30, 64, TEAMS[1])
    pen.path(outline, None, INK, 2)
    pen.path("M0 8 C-24 24 -8 40 0 28 C8 40 24 24 0 8 Z", GOLD, INK, 1)
