"""The peons, and the computer's knight."""

from games.castle_battle.art.palette import GOLD, SKINS, STEEL, WOOD
from questbook.screen.pen import INK, Pen
from questbook.screen.sprites import sprite


def draw_peon(pen: Pen, team: str, job: str, looks: int = 0, working: bool = False) -> None:
    skin = SKINS[looks % len(SKINS)]
    pen.ellipse(0, 0, 12, 3, "#2f5b35", alpha=0.4)
    for x in (-4.0, 4.0):
        pen.rect(x - 2.5, 1, 5, 10, "#4a3c56", edge=INK, width=1)
        pen.ellipse(x + 1, 1.6, 4.2, 2.4, "#5b3a29", edge=INK, width=1)
    pen.path("M-9 8 L-7 22 Q0 27 7 22 L9 8 Q0 5 -9 8 Z", team, INK, 1.2)
    pen.rect(-8.2, 12, 16.4, 2.8, "#5b3a29")
    pen.rect(0, 11.6, 3.4, 3.6, GOLD)
    pen.circle(0, 30, 9, skin, edge=INK, width=1.2)
    pen.circle(-3, 27, 2, "#e8705f", alpha=0.45)
    for x in (1.2, 5.8):
        if job == "nothing":
            pen.path(f"M{x - 1.4} 30 Q{x} 28.5 {x + 1.4} 30", None, INK, 1)
        else:
            pen.ellipse(x, 30, 1.1, 1.6, INK)
    pen.path("M1.5 25.6 Q3.6 24 5.6 25.8", None, INK, 0.9)
    if job == "attack":
        pen.path("M-9.8 32 C-10 44 10 44 9.8 32 Q0 35 -9.8 32 Z", STEEL, INK, 1.2)
        pen.path("M0 41 Q-3 49 -11 45 Q-5 44 -3 40.5 Z", team, INK, 1)
        with pen.moved(8, 18, angle=32 if working else -8):
            pen.line([(2, 14), (-6 if working else 2, 0), (2, -14)], "#fff6e8", 0.9)
            pen.path("M2 14 Q14 0 2 -14", None, INK, 3.6)
            pen.path("M2 14 Q14 0 2 -14", None, "#c58a4a", 1.9)
            pen.circle(7, 0, 2.7, skin, edge=INK, width=1)
    elif job == "repair":
        pen.path("M-9.5 33 C-9 43 8 43 9 34.5 L14 33 Z", GOLD, INK, 1.2)
        with pen.moved(8, 16, angle=-70 if working else -12):
            pen.rect(-1.3, -3, 2.6, 17, "#c58a4a", edge=INK, width=0.9)
            pen.rect(-5.5, 11, 11, 6.5, STEEL, 1, edge=INK, width=1.1)
            pen.circle(0, 1, 2.7, skin, edge=INK, width=1)
    else:
        pen.path("M-9 33 Q-11 42 -2 40 Q0 44 3 40 Q11 40 8.6 33.5 Q0 37 -9 33 Z", "#6b442d", INK, 1)
        pen.text(14, 41, "z", 8, "white", outline=INK)


peon = sprite(56, 56, origin=(26, 5))(draw_peon)


@sprite(140, 96, origin=(72, 7))
def catapult(pen: Pen, team: str, fired: bool) -> None:
    """The computer has no peons. It has a clockwork knight, and this."""
    pen.ellipse(-6, 0, 62, 6, "#2f5b35", alpha=0.4)
    with pen.moved(18, 16, angle=-92 if fired else -18):
        pen.rect(-50, -2.5, 58, 5, "#c58a4a", edge=INK, width=1.2)
        if not fired:
            pen.circle(-48, 7, 6.5, "#77708a", edge=INK, width=1.2)
        pen.path("M-58 4 Q-48 -11 -38 4 Z", WOOD, INK, 1.2)
    pen.polygon(
        [(8, 12), (24, 42), (30, 42), (44, 12), (37, 12), (27, 33), (15, 12)], WOOD, edge=INK, width=1.2
    )
    pen.rect(-22, 9, 72, 7, WOOD, 2, edge=INK, width=1.2)
    for x in (-8, 38):
        pen.circle(x, 9, 9, "#5b3a29", edge=INK, width=1.3)
        pen.circle(x, 9, 5.5, "#c58a4a")
        pen.circle(x, 9, 2, STEEL, edge=INK, width=0.8)
    with pen.moved(-52, 0):
        for x in (-7, 2):
            pen.rect(x, 0, 6, 12, "#77839a", edge=INK, width=1.1)
        pen.rect(-10, 10, 21, 18, STEEL, 4, edge=INK, width=1.3)
        pen.circle(0.5, 19, 4.5, team, edge=INK, width=1)
        pen.line([(0, 44), (0, 51)], INK, 1.3)
        pen.circle(0, 52, 2.6, team, edge=INK, width=1)
        pen.rect(-10, 28, 21, 17, "#d3dae6", 5, edge=INK, width=1.3)
        pen.rect(-6, 34, 16, 6, INK, 3)
        for x in (-1, 6):
            pen.circle(x, 37, 1.8, "#7df9ff")
