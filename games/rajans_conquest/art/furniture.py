"""What frames the map: the table, the cards, the icons and the ribbon."""

from math import cos, pi, sin

from games.rajans_conquest.art.palette import GOLD, LINE, MAP_HEIGHT, MAP_WIDTH, PAPER, SIZE, WOOD
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

CARD_WIDTH = 284
CARD_HEIGHT = 364


@sprite(*SIZE)
def table(pen: Pen) -> None:
    pen.rect(0, 0, *SIZE, WOOD)
    pen.gradient(0, MAP_HEIGHT, SIZE[0], SIZE[1] - MAP_HEIGHT, "#31212d", "#553a44")
    pen.rect(0, MAP_HEIGHT, SIZE[0], 1.5, "#b8893c")
    pen.rect(MAP_WIDTH, 0, 1.5, SIZE[1], "#b8893c")


@sprite(CARD_WIDTH, CARD_HEIGHT)
def parchment(pen: Pen, color: str) -> None:
    pen.rect(0, 0, CARD_WIDTH, CARD_HEIGHT, PAPER, 9)
    pen.rect(0, CARD_HEIGHT - 26, CARD_WIDTH, 26, color, 9)
    pen.rect(0, CARD_HEIGHT - 26, CARD_WIDTH, 12, color)
    pen.rect(4, 4, CARD_WIDTH - 8, CARD_HEIGHT - 34, None, 6, edge="#d8bf8c", width=1)


@sprite(268, 64, (0, 2))
def slot(pen: Pen, height: int, lit: bool) -> None:
    pen.rect(2, -1.5, 264, height, "#c9ad78", 7)
    pen.rect(2, 0, 264, height, "#ffe9a3" if lit else "#fffaf0", 7, edge="#a8853f", width=1.6 if lit else 0.8)


@sprite(28, 28, (14, 14))
def seal(pen: Pen, text: str, color: str) -> None:
    rim = [((11.5 + n % 2) * cos(n * pi / 9), (11.5 + n % 2) * sin(n * pi / 9)) for n in range(18)]
    pen.polygon(rim, color, edge=mix(color, INK, 0.5), width=1)
    pen.text(0, 0, text, 13, "white", font="title")


@sprite(24, 24, (12, 12))
def icon(pen: Pen, stat: str) -> None:
    if stat == "gold":
        pen.circle(0, 0, 9, GOLD, **LINE)
        pen.circle(0, 0, 6.3, None, edge="#c48a1c", width=1)
        pen.polygon([(-4, -2.5), (-4, 3), (-2, 0.5), (0, 4), (2, 0.5), (4, 3), (4, -2.5)], "#c48a1c")
    elif stat == "food":
        pen.path("M-10 -5 C-13 10 13 10 10 -5 Q0 -8 -10 -5 Z", "#dc9a4e", **LINE)
        for x in (-5, -0.5, 4):
            pen.line([(x - 1, -0.5), (x + 2, 4)], PAPER, 1.4)
    elif stat == "troops":
        pen.path("M-8 -9 L-8 2 C-8 13 8 13 8 2 L8 -9 L0 -10 Z", "#c5cedb", **LINE)
        pen.path("M-5.5 2 L5.5 2 L5.5 -1 L1.4 -1.5 L1.4 -8 L-1.4 -8 L-1.4 -1.5 L-5.5 -1 Z", INK)
    elif stat == "morale":
        pen.path("M0 -9 C-17 3 -6 14 0 5 C6 14 17 3 0 -9 Z", "#ec5f6e", **LINE)
        pen.circle(-4.5, 4, 1.6, "white", alpha=0.7)
    else:
        for angle in (-42, 42):
            with pen.moved(angle=angle):
                pen.polygon([(-1.8, -5), (-1.8, 10), (0, 13), (1.8, 10), (1.8, -5)], "#eef2f7", **LINE)
                pen.path("M-4.5 -5 L4.5 -5 M0 -5 L0 -11", None, GOLD, 2.4)


@sprite(22, 22, (11, 11))
def month(pen: Pen, number: int, when: str) -> None:
    fill, ink = {"past": ("#5d4652", "#a8929c"), "now": (GOLD, INK), "future": (PAPER, WOOD)}[when]
    pen.rect(-9, -9.5, 18, 19, fill, 3)
    pen.rect(-9, 5.5, 18, 4, "#45323e" if when == "past" else "#c9484d", 1.5)
    pen.text(0, -2, str(number), 10, ink)


@sprite(70, 70, (35, 35))
def clash(pen: Pen) -> None:
    for size, color in ((1, "#ff8a3c"), (0.62, "#fff3c4")):
        reaches = [size * (14 if n % 2 else 32) for n in range(18)]
        pen.polygon([(far * cos(n * pi / 9), far * sin(n * pi / 9)) for n, far in enumerate(reaches)], color)


@sprite(480, 48, (240, 24))
def ribbon(pen: Pen, text: str) -> None:
    for flip in (False, True):
        with pen.moved(flip=flip):
            pen.polygon([(196, 10), (236, 10), (224, -5), (236, -20), (196, -20)], "#8a2c38", **LINE)
    pen.rect(-210, -14, 420, 34, "#b53a45", 3, edge=INK, width=1.3)
    pen.text(0, 3, text, 17, PAPER, font="title", fit=400)
