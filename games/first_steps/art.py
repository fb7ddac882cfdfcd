"""The sprites: a river in the morning, a traveller, a goat and a troll."""

from questbook.screen import scenery
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

SIZE = (800, 300)
STONE, WOOD, TROLL = "#b9b4c2", "#8a5a36", "#7fa88a"


def draw_bridge(pen: Pen) -> None:
    span = "M-150 -30 L-150 14 Q0 74 150 14 L150 -30 L78 -30 C66 34 -66 34 -78 -30 Z"
    pen.path(span, STONE)
    with pen.inside(span):
        for course in range(8):
            for stone in range(-7, 7):
                tone = mix(STONE, "white" if (course + stone) % 3 else INK, 0.16)
                pen.rect(stone * 24 + course % 2 * 12, course * 11 - 29, 22, 9, tone, 2)
    pen.path(span, None, INK, 1.8)
    pen.path("M-152 14 Q0 74 152 14", None, INK, 9)
    pen.path("M-152 14 Q0 74 152 14", None, "#ded9e3", 6)


@sprite(*SIZE)
def riverside(pen: Pen) -> None:
    pen.gradient(0, 100, 800, 200, "#f3f6d8", "#a9dcf0", "#6db8ec")
    pen.glow(90, 262, 70, "#fffbe0", 0.9)
    pen.circle(90, 262, 20, "#fffbe0")
    for x, y, scale in ((250, 246, 0.9), (740, 256, 0.8)):
        scenery.cloud(pen, x, y, scale, "white")
    for x, width, height in ((380, 320, 110), (580, 260, 84), (760, 300, 120)):
        scenery.mountain(pen, x, 110, width, height, "#9db4d8", "white")
    scenery.hills(pen, [160, 140, 150, 126, 134, 152], "#7db584")
    for x in range(10, 330, 22):
        scenery.pine(pen, x, 116 + x * 7 % 13, 0.8 + x % 5 / 14, "#47856a")
    scenery.hills(pen, [120, 112, 118, 110, 122], "#93c96a")
    pen.path("M0 44 Q200 54 410 46 L410 72 Q200 84 0 70 Z", "#e3cd96")
    pen.path("M690 46 L800 52 L800 76 L690 72 Z", "#e3cd96")
    scenery.meadow(pen, 0, 2, 800, 34, "#6aa84f", 44)
    pen.path("M540 113 C500 90 490 50 440 0 L670 0 C620 50 590 80 574 112 Z", "#5fb3dc", "#d9c58c", 4)
    for x, y in ((510, 10), (580, 18), (548, 34), (620, 6)):
        pen.path(f"M{x - 10} {y} Q{x - 5} {y + 4} {x} {y} Q{x + 5} {y + 4} {x + 10} {y}", None, "white", 1.4)
    with pen.moved(555, 46):
        draw_bridge(pen)
    scenery.oak(pen, 62, 66, 2.2)
    scenery.oak(pen, 770, 92, 1.3)
    with pen.moved(236, 86):
        _stall(pen)


def _stall(pen: Pen) -> None:
    for x in (-38, 34):
        pen.rect(x, 0, 4, 66, WOOD, edge=INK, width=1.2)
    pen.rect(-42, 0, 84, 24, "#c58a4a", 2, edge=INK, width=1.4)
    pen.text(0, 12, "WE BUY LOGS", 10, "#fff6e8")
    for stripe in range(6):
        x, color = stripe * 16 - 48, "#d1495b" if stripe % 2 else "#fff6e8"
        pen.path(f"M{x} 62 Q{x + 8} 50 {x + 16} 62 L{(x + 16) * 0.8} 84 L{x * 0.8} 84 Z", color, INK, 1.1)


@sprite(110, 104, origin=(50, 6))
def hero(pen: Pen, tunic: str, swinging: bool) -> None:
    skin = "#e3ab7d"
    pen.ellipse(0, 0, 20, 4, INK, alpha=0.2)
    for x in (-7, 6):
        pen.rect(x - 4, 2, 8, 20, "#4a3c56", edge=INK, width=1.3)
        pen.ellipse(x + 2, 3, 7, 4, "#5b3a29", edge=INK, width=1.3)
    pen.path("M-16 18 L-12 44 Q0 52 12 44 L16 18 Q0 13 -16 18 Z", tunic, INK, 1.6)
    pen.rect(-14.5, 26, 29, 4.5, "#5b3a29")
    pen.rect(0, 25.5, 6, 5.5, "#ffd447")
    pen.circle(0, 59, 15, skin, edge=INK, width=1.6)
    pen.circle(-4, 54, 3.2, "#e8705f", alpha=0.45)
    for x in (2, 10):
        pen.ellipse(x, 59, 1.7, 2.5, INK)
    pen.path("M3 52 Q6.5 49 10 52", None, INK, 1.2)
    pen.path("M-8 72 Q-16 88 -26 86 Q-22 76 -10 69 Z", "#fff6e8", INK, 1.1)
    pen.path("M-18 62 Q-8 86 8 76 Q16 70 22 64 Q0 70 -18 62 Z", mix(tunic, INK, 0.2), INK, 1.5)
    with pen.moved(14, 32, angle=-80 if swinging else -16):
        pen.rect(-2, -6, 4, 38, "#c58a4a", edge=INK, width=1.1)
        pen.path("M-3 30 L6 30 L14 35 Q18 26 14 17 L6 22 L-3 22 Z", "#d3dae6", INK, 1.3)
        pen.circle(0, 2, 4.4, skin, edge=INK, width=1.2)


@sprite(76, 66, origin=(34, 5))
def goat(pen: Pen) -> None:
    wool = "#f6f1e6"
    pen.ellipse(0, 0, 22, 3.5, INK, alpha=0.2)
    for x in (-15, -8, 7, 13):
        pen.rect(x - 2, 1, 4.5, 18, wool, edge=INK, width=1.1)
        pen.rect(x - 2, 0, 4.5, 3.5, INK)
    pen.path("M-18 28 L-26 36 L-16 33 Z", wool, INK, 1.1)
    pen.rect(-20, 14, 40, 20, wool, 10, edge=INK, width=1.4)
    pen.path("M20 46 Q14 60 6 52 Q14 52 15 43 Z", "#c9a26b", INK, 1.1)
    pen.path("M26 32 L27 22 L32 32 Z", wool, INK, 1.1)
    pen.path("M12 32 Q10 48 22 47 Q30 44 36 36 Q34 29 24 30 Q16 28 12 32 Z", wool, INK, 1.4)
    pen.ellipse(11, 40, 6, 2.6, "#e8cfc4", edge=INK, width=1)
    pen.circle(24, 40, 1.6, INK)


def draw_troll(pen: Pen, roaring: bool = False) -> None:
    for x in (-15, 15):
        pen.rect(x - 9, 2, 18, 26, TROLL, 5, edge=INK, width=1.8)
        pen.ellipse(x - 4, 4, 14, 6, TROLL, edge=INK, width=1.8)
    with pen.moved(38, 40, angle=-12):
        pen.path("M-3 -12 L3 -12 L11 52 Q0 66 -11 52 Z", WOOD, INK, 1.8)
    pen.path("M-34 26 C-46 84 46 84 34 26 Q0 14 -34 26 Z", TROLL, INK, 1.8)
    pen.ellipse(-3, 42, 20, 15, mix(TROLL, "white", 0.25))
    pen.path("M-35 31 Q0 22 35 31 L31 13 L19 19 L8 11 L-4 18 L-16 11 L-32 16 Z", "#6b442d", INK, 1.5)
    pen.circle(38, 42, 9, TROLL, edge=INK, width=1.6)
    pen.path("M-30 60 Q-46 46 -60 50 Q-68 44 -58 39 Q-40 34 -27 46", TROLL, INK, 1.8)
    for x in (-30, 22):
        pen.ellipse(x, 84, 8, 5.5, TROLL, edge=INK, width=1.6)
    pen.path("M-16 98 L-14 112 L-7 102 L-3 116 L2 102 L10 110 L9 97 Z", "#e0793c", INK, 1.4)
    pen.ellipse(-4, 80, 24, 22, TROLL, edge=INK, width=1.8)
    for x in (-14, 4):
        pen.circle(x, 88, 4.6, "#fff8d0", edge=INK, width=1)
        pen.circle(x - 1.4, 87.6, 2, INK)
    pen.path("M-21 96 L-9 92 M-1 92 L11 96", None, INK, 2.6)
    pen.path(f"M-18 71 Q-5 {54 if roaring else 66} 9 71 Z", "#5a2233", INK, 1.5)
    for x in (-16, 7):
        pen.polygon([(x - 2.5, 68), (x + 2.5, 68), (x, 77)], "white", edge=INK, width=0.9)
    pen.ellipse(-7, 80, 7, 5.5, mix(TROLL, "#e8705f", 0.35), edge=INK, width=1.3)


troll = sprite(136, 126, origin=(70, 5))(draw_troll)


@sprite(20, 20, origin=(10, 10))
def log_end(pen: Pen) -> None:
    pen.circle(0, 0, 8, "#e8c38a", edge="#6b442d", width=2.4)
    pen.circle(0, 0, 3.6, None, edge="#b98a52", width=1.1)


@sprite(18, 18, origin=(9, 9))
def coin(pen: Pen) -> None:
    pen.circle(0, 0, 7, "#ffd447", edge="#a8731a", width=1.5)
    pen.rect(-1, -3.5, 2, 7, "#d9a52c")


@sprite(270, 64, origin=(135, 2))
def speech(pen: Pen, words: str) -> None:
    outline = "M-8 16 L0 0 L12 16 L116 16 C137 16 137 60 116 60 L-116 60 C-137 60 -137 16 -116 16 Z"
    pen.path(outline, "white", INK, 1.8)
    pen.text(0, 38, words, 17, fit=240)


@sprite(90, 70, origin=(45, 2))
def signpost(pen: Pen, toll: str) -> None:
    pen.rect(-3, 0, 6, 40, WOOD, edge=INK, width=1.2)
    pen.rect(-40, 36, 80, 28, "#e8c38a", 4, edge=INK, width=1.5)
    pen.text(0, 50, f"Toll: {toll}", 14, font="title", fit=70)


def emblem(pen: Pen) -> None:
    """The chapter's landmark on the course map."""
    with pen.moved(0, -14, 0.34):
        draw_bridge(pen)
    with pen.moved(2, 1, 0.5):
        draw_troll(pen)
