"""A castle, from whole to ruined."""

from random import Random

from games.castle_battle.art.palette import GOLD, STONE, TEAMS, WOOD
from questbook.screen.pen import INK, Pen, mix
from questbook.screen.sprites import sprite

# Where a castle burns, and how fiercely, at each level of damage.
FIRES = ((), ((72, 92, 0.6),), ((70, 64, 1), (-34, 56, 0.7)), ((-8, 54, 1.1), (62, 36, 0.7), (-66, 34, 0.6)))


def _masonry(
    pen: Pen, x: float, width: float, height: float, shade: float = 0, *, broken: bool = False
) -> None:
    """A wall or tower, with battlements on top or a jagged stump."""
    right = x + width
    teeth = max(2, round(width / 16))
    if broken:
        jags = ((0.85, 9), (0.7, -7), (0.5, 4), (0.35, -10), (0.15, 6), (0, -4))
        top = " ".join(f"L{x + width * across} {height + up}" for across, up in jags)
    else:
        tooth = width / (2 * teeth - 1)
        heights = [height + 9 * (1 - index % 2) for index in range(2 * teeth - 1)]
        top = " ".join(
            f"L{right - n * tooth} {up} L{right - (n + 1) * tooth} {up}" for n, up in enumerate(heights)
        )
    outline = f"M{x} 0 L{right} 0 L{right} {height} {top} Z"
    color = mix(STONE, "#6a5a80", shade)
    pen.path(outline, color)
    with pen.inside(outline):
        # Each tone's stones are one path, as a path costs far more than its corners do.
        for tints, tone in (((0,), "#6a5a80"), ((1, 2), "white")):
            stones = [
                f"M{left} {low} L{left + 16} {low} L{left + 16} {low + 9} L{left} {low + 9} Z"
                for course in range(int(height // 11) + 1)
                for brick in range(-1, int(width // 18) + 1)
                if (course * 7 + brick * 3 + int(x)) % 5 in tints
                for left, low in [(x + brick * 18 + course % 2 * 9 + 1, course * 11 + 1)]
            ]
            pen.path(" ".join(stones), mix(color, tone, 0.2))
        pen.rect(x, 0, 4, height + 12, "#fff0d0", alpha=0.35)
        pen.gradient(x, 0, width, 26, "#3a2c5655", "#3a2c5600")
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
    left = x - half
    right = x + half
    spring = y + height - half
    crown = y + height + half / 3
    outline = f"M{left} {y} L{left} {spring} C{left} {crown} {right} {crown} {right} {spring} L{right} {y} Z"
    pen.path(outline, fill, INK, 1.4)
    return outline


def _rubble(pen: Pen, stones: int) -> None:
    rng = Random(5)
    for _ in range(stones):
        with pen.moved(rng.uniform(-98, 98), rng.uniform(-2, 7), rng.uniform(0.7, 1.3), rng.uniform(-40, 40)):
            pen.rect(-7, -4, 14, 9, mix(STONE, "#6a5a80", rng.uniform(0, 0.4)), 2, edge=INK, width=1.1)


def _ivy(pen: Pen, height: float) -> None:
    rng = Random(8)
    for green in ("#3f7d4e", "#5a9e55", "#79b85f"):
        ups = [rng.random() ** 1.6 for _ in range(15)]
        leaves = [(-93 + rng.uniform(-2, 16 - 12 * up), 2 + up * height) for up in ups]
        pen.path(" ".join(f"M{x} {y} L{x + 0.6} {y + 0.6}" for x, y in leaves), None, green, 5)


def _fire(pen: Pen) -> None:
    for puff in range(7):
        x = 7 * (puff % 2) - 2 * puff
        y = 26 + 11 * puff
        pen.circle(x, y, 8 + 1.7 * puff, "#463a58", alpha=0.5 - 0.06 * puff)
    pen.glow(0, 10, 34, "#ff9d3c")
    flame = "M-12 0 Q-18 12 -9 22 Q-8 14 -4 14 Q-6 28 3 37 Q3 24 9 20 Q10 23 13 25 Q18 8 11 0 Q0 -5 -12 0 Z"
    for scale, color in ((1, "#f0532e"), (0.7, "#ffa12e"), (0.4, "#fff3b0")):
        with pen.moved(scale=scale):
            pen.path(flame, color)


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
        stump = 44 if ruined else 66
        _masonry(pen, x - 20, 40, stump if fallen else 88, broken=fallen)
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
    _ivy(pen, 30 if ruined else 64)
    _rubble(pen, (0, 3, 9, 26)[damage])
    for x, y, scale in FIRES[damage]:
        with pen.moved(x, y, scale):
            _fire(pen)


castle = sprite(230, 226, origin=(115, 13))(draw_castle)


def emblem(pen: Pen) -> None:
    """The chapter's landmark on the course map."""
    with pen.moved(0, -22, 0.48):
        draw_castle(pen, TEAMS[0], 0)
