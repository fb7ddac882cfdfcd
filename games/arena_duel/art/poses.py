"""How each fighter stands at a moment of an event."""

from math import sin
from typing import NamedTuple

from games.arena_duel.state import Event, Fighter
from questbook.screen.motion import arc, between, ease, phase

IMPACT = 0.45
BLOWS = ("hit", "dodge", "parry", "stun", "gash")
REACH = 128


class Pose(NamedTuple):
    """`forward` is towards the foe. Angles are in degrees, and positive ones lean or swing back."""

    forward: float = 0
    up: float = 0
    lean: float = 0
    weapon: float = -8
    other: float = -6
    mood: str = "ready"


FALLEN = Pose(10, 26, 80, -50, -70, "dazed")
VICTOR = Pose(lean=4, weapon=-58, other=62, mood="glad")


def resting(fighter: Fighter, progress: float = 0) -> Pose:
    if fighter["health"] <= 0:
        return FALLEN
    if fighter["stunned"] > 0:
        return Pose(lean=7 * sin(progress * 6.283), weapon=-62, other=-48, mood="dazed")
    return Pose()


def during(event: Event, side: int, progress: float) -> Pose:
    fighter = (event.after if progress >= IMPACT else event.before)[side]
    after = phase(progress, IMPACT, 1)
    if fighter["health"] <= 0:
        numbers = [between(a, b, ease(after)) for a, b in zip(Pose()[:5], FALLEN[:5], strict=True)]
        return Pose._make([*numbers, FALLEN.mood])
    rest = resting(fighter, progress)
    if event.kind in BLOWS:
        return _striking(event.kind, progress) if side == event.actor else _struck(event.kind, rest, progress)
    if event.kind == "drink" and side == event.actor:
        return Pose(lean=10 * arc(progress), weapon=-8 - 50 * arc(progress), mood="glad")
    if event.kind == "bleed" and event.change(side):
        return rest._replace(lean=-9 * arc(progress), mood="hurt")
    return rest


def _striking(kind: str, progress: float) -> Pose:
    out = ease(phase(progress, 0.1, IMPACT)) - ease(phase(progress, 0.65, 1))
    if kind == "stun":
        return Pose((REACH + 22) * out, 0, -14 * out, -8 + 70 * out, -6 + 26 * out)
    wind_up = phase(progress, 0, 0.3)
    swing = phase(progress, 0.32, IMPACT)
    follow_through = 80 if kind == "parry" else 128
    weapon = -8 + (80 * wind_up - follow_through * swing) * (1 - phase(progress, 0.65, 1))
    leap = (46 if kind == "gash" else 10) * arc(phase(progress, 0.1, IMPACT))
    return Pose(REACH * out, leap, -10 * out, weapon, -6 - 44 * out)


def _struck(kind: str, rest: Pose, progress: float) -> Pose:
    ready = arc(phase(progress, 0.2, 0.9))
    if kind == "dodge":
        return rest._replace(forward=-62 * ready, up=22 * ready, lean=24 * ready)
    if kind == "parry":
        return rest._replace(lean=5 * ready, weapon=between(rest.weapon, 16, ready), other=38 * ready)
    if progress < IMPACT:
        return rest
    recoil = 1 - ease(phase(progress, IMPACT, 1))
    return rest._replace(forward=-20 * recoil, lean=15 * recoil, mood="hurt" if recoil > 0.2 else rest.mood)
