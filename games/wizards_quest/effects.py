"""Animations of spells and attacks: the stamps to show when one is `progress` of the way through."""

from collections.abc import Callable
from math import atan2, cos, degrees, hypot, sin

from games.wizards_quest import content
from games.wizards_quest.art import SIZE, magic
from questbook.screen.motion import arc, between, phase
from questbook.screen.pen import Point
from questbook.screen.sprites import Sprite, Stamp, block

GOLDEN_ANGLE = 2.39996
GLOWS = {"fire": "#ff8a30", "lightning": "#fff2a8", "ice": "#9be6ff", "stars": "#ffb8f0", "drain": "#b06bff"}
LOOKS_LIKE = {
    "meteor": "fire",
    "bomb": "fire",
    "inferno": "fire",
    "blizzard": "ice",
    "spark": "lightning",
    "wail": "drain",
    "moondust": "stars",
}


def _along(start: Point, end: Point, share: float, lift: float = 0) -> Point:
    return between(start[0], end[0], share), between(start[1], end[1], share) + lift * arc(share)


def _heading(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def tint(color: str, alpha: float) -> Stamp:
    return block(color).stretched(0, 0, *SIZE, alpha=alpha)


def burst(piece: Sprite, centre: Point, progress: float, count: int = 10, reach: float = 110) -> list[Stamp]:
    """Pieces that fly apart and fade."""
    stamps = []
    for index in range(count):
        turn = index * GOLDEN_ANGLE
        distance = reach * (0.5 + index % 3 / 4) * (1 - (1 - progress) ** 2)
        x = centre[0] + cos(turn) * distance
        y = centre[1] + sin(turn) * distance
        stamps.append(piece.at(x, y, scale=1.1 - progress * 0.6, angle=index * 50, alpha=2 - 2 * progress))
    return stamps


def rising(piece: Sprite, base: Point, progress: float, count: int = 9, scale: float = 1) -> list[Stamp]:
    stamps = []
    for index in range(count):
        share = phase(progress, index % 4 * 0.08, 0.76 + index % 4 * 0.08)
        x = base[0] + sin(index * GOLDEN_ANGLE) * 58
        y = base[1] - 60 + index * 37 % 70 + share * 80
        stamps.append(piece.at(x, y, scale=scale * (0.4 + arc(share) * 0.8), alpha=2 * arc(share)))
    return stamps


def _stream(piece: Sprite, start: Point, end: Point, progress: float, count: int, spin: float) -> list[Stamp]:
    """A volley. With no `spin`, each piece points the way it flies."""
    stamps = []
    for index in range(count):
        share = phase(progress, index / count * 0.45, 0.6 + index / count * 0.45)
        if 0 < share < 1:
            goal = end[0], end[1] + sin(index * GOLDEN_ANGLE) * 48
            x, y = _along(start, goal, share, cos(index * GOLDEN_ANGLE) * (50 if spin else 0))
            angle = _heading(start, goal) + spin * share
            stamps.append(piece.at(x, y, scale=0.55 + share * 0.6, angle=angle))
    return stamps


def _fireball(start: Point, end: Point, progress: float, scale: float = 1) -> list[Stamp]:
    angle = _heading(start, end)
    embers = []
    for index in range(1, 8):
        lag = index * 0.055
        if progress > lag:
            x, y = _along(start, end, progress - lag)
            y += sin(index * 2.4) * 14 + index * 3
            embers.append(magic.flame().at(x, y, scale=0.5 - index * 0.05, alpha=1 - index / 8))
    size = scale * (0.55 + 0.6 * progress + 0.05 * sin(progress * 40))
    return [*embers, magic.fireball().at(*_along(start, end, progress), scale=size, angle=angle)]


def _lightning(start: Point, end: Point, progress: float) -> list[Stamp]:
    flicker = int(progress * 9)
    bolt = magic.bolt(flicker % 4)
    length = hypot(end[0] - start[0], end[1] - start[1]) * phase(progress, 0, 0.3) / magic.BOLT_LENGTH
    stamps = [
        tint("#151238", 0.2 * phase(progress, 0, 0.2)),
        Stamp(bolt, *start, length, 1, _heading(start, end)),
    ]
    if progress > 0.5:
        from_the_sky = Stamp(magic.bolt((flicker + 2) % 4), end[0] + 20, SIZE[1], 0.7, 0.9, -94)
        stamps += [from_the_sky, magic.halo(GLOWS["lightning"]).at(*end, scale=1.6)]
    return stamps


def _inferno(start: Point, end: Point, progress: float) -> list[Stamp]:
    flames = []
    for index in range(22):
        share = (index / 22 + progress * 1.6) % 1
        if share < progress * 1.8:
            x, y = _along(start, end, share)
            y += sin(index * GOLDEN_ANGLE) * 46 * share
            flames.append(magic.flame().at(x, y, scale=0.4 + share * 1.5, angle=100))
    return [tint("#ff5a2c", 0.25 * progress), *flames]


def _blizzard(start: Point, end: Point, progress: float) -> list[Stamp]:
    snow = [
        magic.snowflake().at((index * 97 + progress * 900) % 840, 350 - (index * 53 + progress * 260) % 340)
        for index in range(26)
    ]
    return [tint("#d8f6ff", 0.3 * progress), *snow, *_stream(magic.shard(), (260, 380), end, progress, 9, 0)]


def _lob(piece: Sprite, start: Point, end: Point, progress: float, scale: float = 1) -> list[Stamp]:
    return [piece.at(*_along(start, end, progress, 80), scale=scale, angle=-400 * progress)]


def _tongue(start: Point, end: Point, progress: float) -> list[Stamp]:
    length = hypot(end[0] - start[0], end[1] - start[1]) * progress
    tip = magic.halo("#ff8aa6").at(*_along(start, end, progress), scale=0.6)
    return [block("#ff7a9c").stretched(*start, length, 11, _heading(start, end)), tip]


FLIGHTS: dict[str, Callable[[Point, Point, float], list[Stamp]]] = {
    "fire": _fireball,
    "lightning": _lightning,
    "spark": _lightning,
    "ice": lambda start, end, at: [
        *_stream(magic.snowflake(), start, end, at, 7, 300),
        *_stream(magic.shard(), start, end, at, 6, 0),
    ],
    "stars": lambda start, end, at: _stream(magic.star(), start, end, at, 11, 400),
    "meteor": lambda start, end, at: [tint("#3d0f1f", 0.4 * at), *_fireball((220, 430), end, at, 2)],
    "blizzard": _blizzard,
    "drain": lambda start, end, at: _stream(magic.spark("#c98bff"), end, start, at, 16, 200),
    "wail": lambda start, end, at: _stream(magic.halo("#c98bff"), start, end, at, 6, 0),
    "mend": lambda start, end, at: [magic.halo("#8ff5b0").at(*start, scale=0.5 + at * 1.5, alpha=arc(at))],
    "potion": lambda start, end, at: [magic.item("potion").at(start[0] - 44, start[1] + 6, angle=100 * at)],
    "inferno": _inferno,
    "thorns": lambda start, end, at: _stream(magic.leaf(), start, end, at, 12, 500),
    "avalanche": lambda start, end, at: _lob(magic.rock(), (start[0], start[1] + 70), end, at, 2),
    "tongue": _tongue,
    "moondust": lambda start, end, at: _stream(magic.spark("#e6f0ff"), start, end, at, 18, 300),
}


def flight(animation: str, start: Point, end: Point, progress: float) -> list[Stamp]:
    """On its way. A monster's attack that has no entry is a lunge, which the board shows."""
    if animation in content.THROWN:
        return _lob(magic.item(animation), start, end, progress)
    return FLIGHTS[animation](start, end, progress) if animation in FLIGHTS else []


def impact(animation: str, centre: Point, progress: float) -> list[Stamp]:
    kind = LOOKS_LIKE.get(animation, animation)
    color = GLOWS.get(kind, "#ffffff")
    flash = magic.halo(color).at(*centre, scale=1.4 + progress * 1.4, alpha=1 - progress)
    if kind == "fire":
        return [
            flash,
            *rising(magic.flame(), centre, progress),
            *burst(magic.spark("#ffd447"), centre, progress),
        ]
    if kind == "ice":
        growth = phase(progress, 0, 0.2)
        wall = Stamp(magic.ice_wall(), centre[0], 36, 1, growth, 0, 0.9 - phase(progress, 0.6, 1))
        return [flash, wall, *burst(magic.snowflake(), centre, progress)]
    if kind == "avalanche":
        return [each._replace(scale_x=0.4, scale_y=0.4) for each in burst(magic.rock(), centre, progress)]
    if kind in GLOWS or kind == "pepper":
        return [flash, *burst(magic.star() if kind == "stars" else magic.spark(color), centre, progress, 14)]
    return [magic.slash().at(*centre, scale=0.8 + progress * 0.4, alpha=2 - 2.4 * progress)]
