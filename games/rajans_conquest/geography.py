"""Where the provinces lie. Neighbours share their corners, and so their crooked borders too."""

from functools import cache
from itertools import pairwise
from math import atan2, degrees, dist
from random import Random

from matplotlib.path import Path

from questbook.screen.motion import arc, between
from questbook.screen.pen import Point

CORNERS: dict[str, Point] = {
    **{"p": (186, 246), "q": (296, 240), "r": (326, 160), "s": (252, 122), "t": (172, 150)},
    **{"a": (34, 186), "b": (22, 262), "c": (62, 340), "d": (140, 358), "e": (218, 332)},
    **{"f": (296, 360), "g": (404, 352), "h": (446, 300), "i": (420, 246), "j": (482, 196)},
    **{"k": (474, 108), "l": (424, 70), "m": (366, 92), "n": (348, 30), "o": (250, 16), "u": (188, 46)},
    **{"v": (120, 26), "w": (44, 52), "x": (20, 120)},
}
BORDERS = {
    "Amberdale": "pqrst",
    "Ironfell": "qpefghi",
    "Emberwaste": "rqijklm",
    "Saltmere": "srmnou",
    "Greenhollow": "tsuvwxa",
    "Frostwatch": "ptabcde",
}
COAST = "abcdefghijklmnouvwx"
CAPITALS: dict[str, Point] = {
    "Amberdale": (246, 182),
    "Ironfell": (322, 294),
    "Emberwaste": (402, 156),
    "Saltmere": (276, 62),
    "Greenhollow": (104, 100),
    "Frostwatch": (110, 256),
}
ROUGHNESS = 0.15


@cache
def _edge(first: str, second: str) -> list[Point]:
    """A straight line, broken at its middles again and again."""
    if first > second:
        return _edge(second, first)[::-1]
    rng, points = Random(first + second), [CORNERS[first], CORNERS[second]]
    for _ in range(4):
        finer = points[:1]
        for (x, y), (far_x, far_y) in pairwise(points):
            push = rng.uniform(-ROUGHNESS, ROUGHNESS)
            finer += [
                ((x + far_x) / 2 - (far_y - y) * push, (y + far_y) / 2 + (far_x - x) * push),
                (far_x, far_y),
            ]
        points = finer
    return points


@cache
def outline(corners: str) -> Path:
    return Path([point for pair in pairwise(corners + corners[0]) for point in _edge(*pair)], closed=True)


def route(attacker: str, target: str, along: float) -> tuple[float, float, float]:
    """A place and a heading on an army's way. It bows to its left, so two that oppose each other stay apart."""
    (x, y), (far_x, far_y) = CAPITALS[attacker], CAPITALS[target]
    length, across, up = dist((x, y), (far_x, far_y)), far_x - x, far_y - y
    # A name plate lies below each castle, so a route keeps further off on that side.
    leaves, arrives = (24 + 24 * max(0, side * up / length) for side in (-1, 1))
    share, bow = between(leaves / length, 1 - (arrives + 12) / length, along), 0.13 if length < 200 else 0.24
    lift, slope = bow * arc(share), bow * (4 - 8 * share)
    heading = degrees(atan2(up + across * slope, across - up * slope))
    return x + across * share - up * lift, y + 8 + up * share + across * lift, heading


def province_at(x: float, y: float) -> str | None:
    return next((name for name, corners in BORDERS.items() if outline(corners).contains_point((x, y))), None)
