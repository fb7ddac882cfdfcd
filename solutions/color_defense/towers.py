"""Aiming, and the towers that the learner writes."""

from games.color_defense.state import Creep, Square, Tower


def in_reach(tower: Square, square: Square, reach: float) -> bool:
    across = square[0] - tower[0]
    up = square[1] - tower[1]
    return across * across + up * up <= reach * reach


def choose_target(creeps: list[Creep]) -> Creep | None:
    if not creeps:
        return None
    return min(creeps, key=lambda creep: creep.time_left)


class GunTower(Tower):
    name = "Gun"
    price = 25
    damage = 6
    reach = 3
    reload = 0.5


class IceSlick(Tower):
    name = "Ice slick"
    color = "blue"
    splash = 5

    def hit(self, creep: Creep) -> None:
        creep.slowed = max(creep.slowed, 2)


class FreezeRay(Tower):
    name = "Freeze ray"
    second_color = "blue"
    price = 60
    damage = 14
    reach = 3

    def hit(self, creep: Creep) -> None:
        super().hit(creep)
        creep.frozen = max(creep.frozen, 0.7)


class MyTower(Tower):
    name = "Shatter"
    color = "blue"
    price = 40
    damage = 10
    reach = 3

    def hit(self, creep: Creep) -> None:
        super().hit(creep)
        if creep.slowed > 0:
            super().hit(creep)
