"""The sprites: a river in the morning, a traveller, a goat and a troll."""

from questbook.screen import scenery
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

SIZE = (800, 300)
STONE = "#b9b4c2"
WOOD = "#8a5a36"
TROLL = "#7fa88a"
GOLD = "#ffd447"
SAND = "#e3cd96"
HOUSES = (
    (176, 150, 0.62, "#5b7fc7"),
    (232, 138, 0.7, "#d98a3c"),
    (140, 134, 0.8, "#c75b6b"),
    (196, 118, 0.9, "#c75b6b"),
)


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
    pen.gradient(0, 100, 800, 200, "#fdf3d0", "#a9dcf0", "#58a8e8")
    pen.glow(372, 246, 80, "#fffbe0", 0.9)
    pen.circle(372, 246, 20, "#fffbe0")
    for x, y, scale in ((240, 216, 0.8), (450, 226, 0.5), (740, 256, 0.8)):
        scenery.cloud(pen, x, y, scale, "white")
    for x, width, height in ((400, 300, 100), (590, 260, 84), (770, 300, 126)):
        scenery.mountain(pen, x, 110, width, height, "#9db4d8", "white")
    scenery.hills(pen, [176, 168, 140, 128, 130, 160], "#7db584")
    for x, y, scale, roof in HOUSES:
        with pen.moved(x, y, scale):
            _house(pen, roof)
    for x in (*range(6, 110, 19), *range(630, 800, 17)):
        scenery.pine(pen, x, 112 + x * 7 % 13, 0.6 + x % 5 / 14, "#47856a")
    with pen.inside("M0 0 L0 120 Q200 112 400 120 Q600 112 800 122 L800 0 Z"):
        pen.gradient(0, 0, 800, 124, "#62a850", "#8cc663", "#b4d878")
    pen.path("M0 44 Q200 54 410 46 L410 72 Q200 84 0 70 Z M690 46 L800 52 L800 76 L690 72 Z", SAND)
    for x in range(14, 400, 27):
        pen.ellipse(x, 55 + x * 5 % 16, 3 + x % 3, 1.4, "#c9ae74")
    scenery.meadow(pen, 0, 2, 800, 34, "#4f9346", 64)
    river = "M566 117 C540 108 500 100 496 70 C490 40 470 24 440 0 "
    river += "L670 0 C630 40 604 60 596 84 Q570 104 578 117 Z"
    pen.path(river, None, SAND, 6)
    with pen.inside(river):
        pen.gradient(436, 0, 240, 120, "#3f93cc", "#6fc0e4", "#d5f0f4")
    for x, y in ((510, 10), (580, 18), (548, 34), (620, 6), (536, 52)):
        pen.path(f"M{x - 10} {y} Q{x - 5} {y + 4} {x} {y} Q{x + 5} {y + 4} {x + 10} {y}", None, "white", 1.4)
    _fence(pen)
    with pen.moved(555, 46):
        draw_bridge(pen)
    scenery.oak(pen, 62, 66, 2.2)
    scenery.oak(pen, 776, 92, 1.3)
    with pen.moved(286, 84):
        _stall(pen)


def _house(pen: Pen, roof: str) -> None:
    pen.rect(10, 34, 7, 18, STONE, edge=INK, width=1)
    pen.rect(-20, 0, 40, 28, "#fff1d6", edge=INK, width=1.2)
    pen.path("M-20 15 L20 15 M-7 15 L-7 28 M7 15 L7 28 M-20 15 L-7 28 M20 15 L7 28", None, WOOD, 1.6)
    pen.rect(-12, 0, 8, 12, WOOD)
    pen.rect(4, 5, 8, 7, "#6fc0e4", edge=WOOD, width=1)
    pen.polygon([(-26, 27), (-13, 48), (13, 48), (26, 27)], roof, edge=INK, width=1.2)


def _fence(pen: Pen) -> None:
    for y in (90, 99):
        pen.rect(112, y, 126, 3.4, "#c58a4a", edge=INK, width=0.8)
    for x in range(116, 240, 23):
        pen.path(f"M{x} 83 L{x} 105 L{x + 2.5} 109 L{x + 5} 105 L{x + 5} 83 Z", "#d9a866", INK, 0.9)


def _stall(pen: Pen) -> None:
    pen.ellipse(0, 0, 52, 5, INK, alpha=0.2)
    pen.rect(-36, 20, 72, 54, "#6b4a4a")
    _merchant(pen)
    for x in (-38, 34):
        pen.rect(x, 0, 4, 78, WOOD, edge=INK, width=1.2)
    pen.rect(-46, 0, 92, 24, WOOD, 2, edge=INK, width=1.4)
    pen.text(0, 12, "WE BUY LOGS", 10.5, "#fff6e8")
    for coins in range(4):
        pen.ellipse(26, 26 + coins * 3, 6, 2.4, GOLD, edge="#a8731a", width=1)
    for stripe in range(6):
        x = stripe * 16 - 48
        color = "#d1495b" if stripe % 2 else "#fff6e8"
        pen.path(f"M{x} 76 Q{x + 8} 64 {x + 16} 76 L{(x + 16) * 0.8} 96 L{x * 0.8} 96 Z", color, INK, 1.1)


def _merchant(pen: Pen) -> None:
    pen.path("M-18 22 Q-16 42 -2 42 Q12 42 14 22 Z", "#8e5bd0", INK, 1.3)
    pen.circle(-2, 49, 11.5, "#a9714b", edge=INK, width=1.3)
    pen.path("M-14 51 C-14 67 10 67 10 51 Q-2 58 -14 51 Z", GOLD, INK, 1.2)
    for x in (-8, -1):
        pen.ellipse(x, 49, 1.3, 1.9, INK)
    pen.path("M-8 44 Q-4.5 41 -1 44", None, INK, 1.1)


@sprite(110, 104, origin=(50, 6))
def hero(pen: Pen, tunic: str, swinging: bool) -> None:
    skin = "#e3ab7d"
    pen.ellipse(0, 0, 20, 4, INK, alpha=0.2)
    for x in (-7, 6):
        pen.rect(x - 4, 2, 8, 20, "#4a3c56", edge=INK, width=1.3)
        pen.ellipse(x + 2, 3, 7, 4, "#5b3a29", edge=INK, width=1.3)
    pen.path("M-16 18 L-12 44 Q0 52 12 44 L16 18 Q0 13 -16 18 Z", tunic, INK, 1.6)
    pen.rect(-14.5, 26, 29, 4.5, "#5b3a29")
    pen.rect(0, 25.5, 6, 5.5, GOLD)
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
    pen.circle(0, 0, 7, GOLD, edge="#a8731a", width=1.5)
    pen.rect(-1, -3.5, 2, 7, "#d9a52c")


@sprite(270, 64, origin=(135, 2))
def speech(pen: Pen, words: str) -> None:
    outline = "M-8 16 L0 0 L12 16 L116 16 C137 16 137 60 116 60 L-116 60 C-137 60 -137 16 -116 16 Z"
    pen.path(outline, "white", INK, 1.8)
    pen.text(0, 38, words, 17, fit=240)


@sprite(300, 40, origin=(0, 20))
def satchel(pen: Pen) -> None:
    """The strip on which the coins and logs are counted."""
    pen.rect(2, -16, 296, 32, INK, 16, edge="#fff6e8", alpha=0.88)


@sprite(150, 40, origin=(75, 20))
def wave(pen: Pen) -> None:
    """Laps round the troll's knees."""
    pen.path("M-60 -20 L-56 8 Q-42 18 -28 8 Q-14 18 0 8 Q14 18 28 8 Q42 18 56 8 L60 -20 Z", "#479ad0")
    pen.path("M-56 8 Q-42 18 -28 8 Q-14 18 0 8 Q14 18 28 8 Q42 18 56 8", None, "white", 2)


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
