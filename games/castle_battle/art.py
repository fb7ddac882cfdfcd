"""The sprites: a valley at sunset, its castles, and the people in them."""

from math import cos, radians, sin
from random import Random

from questbook.screen import scenery
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

SIZE = (800, 360)
TEAMS = ("#3b74d6", "#d1495b", "#2e9e6b", "#e8a92c", "#8e5bd0", "#21a9b8")
STONE, WOOD, GOLD, STEEL = "#cfc5c0", "#8a5a36", "#ffd447", "#aeb8c8"
SKINS = ("#f6cfa6", "#c98d5f", "#8d5a3b", "#eab48a")


@sprite(*SIZE)
def valley(pen: Pen, horizon: float) -> None:
    pen.gradient(0, horizon - 40, 800, 400 - horizon, "#ffe2a0", "#f7a58c", "#8a86cf")
    with pen.moved(0, horizon):
        pen.glow(400, 46, 110, "#fff6cf", 0.8)
        pen.circle(400, 46, 30, "#fff8dc")
        for x, y, scale in ((70, 128, 1.0), (300, 108, 0.7), (520, 122, 0.9), (745, 100, 0.6)):
            scenery.cloud(pen, x, y, scale, alpha=0.6)
        for x, width, height in ((30, 300, 120), (250, 280, 96), (560, 300, 104), (770, 280, 128)):
            scenery.mountain(pen, x, -30, width, height, "#a18bbd", "#fdebe6")
    scenery.hills(pen, [horizon + rise for rise in (8, -12, 2, -14, -2, -10, 10)], "#6f9f78")
    rng = Random(3)
    for x in range(4, 800, 17):
        scenery.pine(
            pen, x + rng.uniform(-6, 6), horizon - rng.uniform(26, 36), rng.uniform(0.4, 0.62), "#47795f"
        )
    scenery.hills(pen, [horizon - drop for drop in (26, 36, 32, 38, 26)], "#8cc063")
    scenery.hills(pen, [92, 100, 78, 100, 92], "#7bb356")
    scenery.meadow(pen, 0, 4, 800, horizon - 56, "#5f9a48", 110)
    if horizon < 200:
        _river(pen, horizon - 32)


def _river(pen: Pen, source: float) -> None:
    banks = f"M396 {source} C350 112 440 96 384 58 C350 36 352 16 338 0 L462 0 C440 24 470 52 452 78"
    pen.path(f"{banks} C436 104 384 112 406 {source} Z", "#6db8d8", "#d9c58c", 4)
    for x, y in ((398, 18), (420, 44), (388, 34), (426, 74), (372, 8), (404, 102)):
        pen.path(f"M{x - 8} {y} Q{x - 4} {y + 3} {x} {y} Q{x + 4} {y + 3} {x + 8} {y}", None, "#fff3d6", 1.3)


def _masonry(
    pen: Pen, x: float, width: float, height: float, shade: float = 0, *, broken: bool = False
) -> None:
    """A wall or tower, with battlements on top or a jagged stump."""
    right, teeth = x + width, max(2, round(width / 16))
    if broken:
        jags = ((0.85, 9), (0.7, -7), (0.5, 4), (0.35, -10), (0.15, 6), (0, -4))
        top = " ".join(f"L{x + width * across} {height + up}" for across, up in jags)
    else:
        tooth = width / (2 * teeth - 1)
        heights = [height + 9 * (1 - index % 2) for index in range(2 * teeth - 1)]
        top = " ".join(
            f"L{right - n * tooth} {up} L{right - (n + 1) * tooth} {up}" for n, up in enumerate(heights)
        )
    outline, color = f"M{x} 0 L{right} 0 L{right} {height} {top} Z", mix(STONE, "#6a5a80", shade)
    pen.path(outline, color)
    with pen.inside(outline):
        for course in range(int(height // 11) + 1):
            for brick in range(-1, int(width // 18) + 1):
                tint = (course * 7 + brick * 3 + int(x)) % 5
                if tint < 3:
                    tone = mix(color, "white" if tint else "#6a5a80", 0.2)
                    pen.rect(x + brick * 18 + course % 2 * 9 + 1, course * 11 + 1, 16, 9, tone)
        pen.rect(right - min(12, width / 4), 0, 12, height + 12, "#4a3c66", alpha=0.2)
    pen.path(outline, None, INK, 1.6)


def _roof(pen: Pen, x: float, y: float, half: float, team: str) -> None:
    with pen.moved(x, y):
        peak = half * 1.7
        pen.line([(0, peak - 2), (0, peak + 17)], INK, 1.6)
        pen.path(f"M0 {peak + 17} Q9 {peak + 19} 19 {peak + 11} Q9 {peak + 11} 0 {peak + 7} Z", GOLD, INK, 1)
        waist = f"{half * 0.3} {peak * 0.45}"
        cone = f"M{-half} 0 Q0 -6 {half} 0 Q{waist} 0 {peak} Q-{waist} {-half} 0 Z"
        pen.path(cone, team)
        with pen.inside(cone):
            pen.polygon([(half * 0.3, -6), (half, -6), (half, peak), (0, peak)], INK, alpha=0.22)
        pen.path(cone, None, INK, 1.6)


def _arch(pen: Pen, x: float, y: float, half: float, height: float, fill: str) -> str:
    left, right, spring, crown = x - half, x + half, y + height - half, y + height + half / 3
    outline = f"M{left} {y} L{left} {spring} C{left} {crown} {right} {crown} {right} {spring} L{right} {y} Z"
    pen.path(outline, fill, INK, 1.4)
    return outline


def _rubble(pen: Pen, stones: int) -> None:
    rng = Random(5)
    for _ in range(stones):
        with pen.moved(rng.uniform(-98, 98), rng.uniform(-2, 7), rng.uniform(0.7, 1.3), rng.uniform(-40, 40)):
            pen.rect(-7, -4, 14, 9, mix(STONE, "#6a5a80", rng.uniform(0, 0.4)), 2, edge=INK, width=1.1)


def draw_castle(pen: Pen, team: str, damage: int) -> None:
    """`damage` runs from 0, whole, to 3, a ruin."""
    pen.ellipse(0, 0, 108, 11, "#2f5b35", alpha=0.4)
    ruined = damage == 3
    _masonry(pen, -34, 68, 62 if ruined else 116, 0.2, broken=ruined)
    if not ruined:
        _roof(pen, 0, 120, 40, team)
        for x in (-14, 14):
            _arch(pen, x, 84, 5, 18, GOLD if damage < 2 else INK)
    _masonry(pen, -60, 120, 34 if ruined else 58, 0.06, broken=damage >= 2)
    for x, falls_at in ((-74, 3), (74, 2)):
        fallen = damage >= falls_at
        _masonry(pen, x - 20, 40, (44 if ruined else 66) if fallen else 88, broken=fallen)
        if not fallen:
            _arch(pen, x, 60, 4.5, 16, GOLD)
            pen.path(f"M{x - 10} 50 L{x + 10} 50 L{x + 10} 20 L{x} 27 L{x - 10} 20 Z", team, INK, 1.2)
            pen.polygon([(x, 45), (x + 5, 39), (x, 33), (x - 5, 39)], GOLD)
            if damage == 0 or x < 0:
                _roof(pen, x, 92, 26, team)
    _arch(pen, 0, 0, 21, 28 if ruined else 47, mix(STONE, "#6a5a80", 0.4))
    with pen.inside(_arch(pen, 0, 0, 16, 23 if ruined else 41, INK if ruined else WOOD)):
        for x in range(-12, 16, 8):
            pen.line([(x, 0), (x, 44)], INK, 1, 0.5)
        for y in (10, 26):
            pen.rect(-16, y, 32, 3, INK, alpha=0.7)
    cracks = ["M-42 32 L-36 24 L-43 16 L-37 5", "M66 42 L60 32 L64 22 L58 14", "M38 33 L33 24 L41 18 L36 8"]
    for crack in [*cracks, "M-88 38 L-84 28 L-90 18"][: damage * 2]:
        pen.path(crack, None, INK, 1.6)
    _rubble(pen, (0, 3, 9, 26)[damage])


castle = sprite(230, 226, origin=(115, 13))(draw_castle)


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


@sprite(28, 10, origin=(14, 5))
def arrow(pen: Pen) -> None:
    pen.line([(-11, 0), (8, 0)], "#5b3a29", 1.8)
    pen.polygon([(13, 0), (6, 3.2), (6, -3.2)], "white", edge=INK, width=0.8)
    pen.polygon([(-7, 0), (-13, 4), (-11, 0), (-13, -4)], "#fff6e8", edge=INK, width=0.6)


@sprite(30, 30, origin=(15, 15))
def boulder(pen: Pen) -> None:
    pen.path("M-11 3 L-6 10 L4 11 L11 4 L10 -6 L2 -11 L-8 -8 Z", "#77708a", INK, 1.5)
    pen.path("M-7 3 L-4 7 L3 8 L0 2 Z", "#a59fb5")


@sprite(80, 80, origin=(40, 40))
def burst(pen: Pen) -> None:
    for size, color in ((1, "#f0683c"), (0.7, GOLD), (0.38, "white")):
        reach = [size * (17 if spike % 2 else 37 - spike % 3 * 5) for spike in range(18)]
        pen.polygon(
            [(r * cos(radians(20 * n)), r * sin(radians(20 * n))) for n, r in enumerate(reach)], color
        )


@sprite(22, 22, origin=(11, 11))
def sparkle(pen: Pen) -> None:
    pen.path("M0 10 Q1 1 10 0 Q1 -1 0 -10 Q-1 -1 -10 0 Q-1 1 0 10 Z", "#eaffc9", "#2e9e5b", 1)


@sprite(100, 50, origin=(50, 8))
def dust(pen: Pen) -> None:
    scenery.cloud(pen, 0, 0, 0.95, "#e6dbd2")


@sprite(20, 16, origin=(10, 2))
def marker(pen: Pen) -> None:
    pen.polygon([(0, 0), (7, 11), (-7, 11)], GOLD, edge=INK, width=1.3)


@sprite(236, 58, origin=(118, 29))
def plaque(pen: Pen, team: str, lit: bool) -> None:
    pen.rect(-115, -26, 230, 52, mix(INK, team, 0.3), 9, edge=GOLD if lit else team, width=2.4, alpha=0.94)
    pen.rect(-106, -8, 212, 14, "#f4ecdc", 3)


@sprite(400, 70, origin=(200, 35))
def ribbon(pen: Pen, words: str) -> None:
    for flip in (False, True):
        with pen.moved(flip=flip):
            pen.polygon(
                [(140, 14), (196, 14), (180, -9), (196, -32), (140, -32)], "#d9a52c", edge=INK, width=2
            )
    pen.rect(-160, -22, 320, 52, GOLD, 6, edge=INK, width=2)
    pen.text(0, 4, words, 28, font="title", fit=296)


def emblem(pen: Pen) -> None:
    """The chapter's landmark on the course map."""
    with pen.moved(0, -22, 0.48):
        draw_castle(pen, TEAMS[0], 0)
