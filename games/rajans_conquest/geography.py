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
BOWS = (0.06, 0.14, 0.22, 0.3, 0.36)
ARROWHEAD = 15


@cache
def _edge(first: str, second: str) -> list[Point]:
    """A straight line, broken at its middles again and again."""
    if first > second:
        return _edge(second, first)[::-1]
    rng = Random(first + second)
    points = [CORNERS[first], CORNERS[second]]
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


def distance(first: str, second: str) -> float:
    return dist(CAPITALS[first], CAPITALS[second])


def _curve(attacker: str, target: str, bow: float, share: float) -> tuple[float, float, float]:
    """It bows to its own left, so two routes that oppose each other stay apart."""
    x, y = CAPITALS[attacker]
    far_x, far_y = CAPITALS[target]
    across, up = far_x - x, far_y - y
    lift = bow * arc(share)
    slope = bow * (4 - 8 * share)
    heading = degrees(atan2(up + across * slope, across - up * slope))
    return x + across * share - up * lift, y + 20 + up * share + across * lift, heading


def _is_covered(x: float, y: float, province: str) -> bool:
    """Whether a place is under a province's castle or its name plate."""
    across = abs(x - CAPITALS[province][0])
    up = y - CAPITALS[province][1]
    return (across < 55 and -35 < up < 2) or (across < 28 and 0 <= up < 38)


@cache
def _way(attacker: str, target: str) -> tuple[float, float, float]:
    """The bow that keeps clearest of other capitals, and the shares of it where the arrow starts and ends."""
    bystanders = CAPITALS.keys() - {attacker, target}
    shares = [n / 50 for n in range(51)]
    ways = {bow: {share: _curve(attacker, target, bow, share)[:2] for share in shares} for bow in BOWS}

    def places_covered(bow: float) -> int:
        return sum(_is_covered(*place, each) for place in ways[bow].values() for each in bystanders)

    bow = min(BOWS, key=places_covered)
    start = max(share for share, place in ways[bow].items() if _is_covered(*place, attacker))
    end = min(share for share, place in ways[bow].items() if _is_covered(*place, target))
    return bow, start, end - ARROWHEAD / distance(attacker, target)


def route(attacker: str, target: str, along: float) -> tuple[float, float, float]:
    """A place and a heading on an army's way, from its own gates to the base of the arrowhead."""
    bow, start, end = _way(attacker, target)
    return _curve(attacker, target, bow, between(start, end, along))


def province_at(x: float, y: float) -> str | None:
    return next((name for name, corners in BORDERS.items() if outline(corners).contains_point((x, y))), None)
