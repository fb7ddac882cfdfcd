"""The towers that come with the game, and the shop, which also stocks those that the learner writes."""

from collections.abc import Mapping

from games.color_defense import content
from games.color_defense.rules import DefenseRules
from games.color_defense.state import Creep, Tower


class Mortar(Tower):
    name = "Mortar"
    price = 45
    power = 3
    damage = 16
    reach = 3.5
    reload = 1.6
    splash = 4


class Icicle(Tower):
    name = "Icicle"
    color = "blue"
    price = 40
    damage = 26
    reach = 4.5
    reload = 1.5


class Spark(Tower):
    name = "Spark"
    color = "yellow"
    price = 25
    damage = 3
    reach = 2.3
    reload = 0.2


class Coil(Tower):
    name = "Coil"
    color = "yellow"
    price = 45
    power = 3
    damage = 8
    reach = 2.5
    reload = 0.6
    splash = 3


class Plasma(Coil):
    name = "Plasma"
    color = "red"
    second_color = "yellow"
    price = 75
    power = 2
    damage = 22
    reach = 3
    reload = 0.8


class Storm(Coil):
    name = "Storm"
    color = "blue"
    second_color = "yellow"
    price = 70
    power = 2
    damage = 10
    reach = 3
    splash = 5

    def hit(self, creep: Creep) -> None:
        super().hit(creep)
        creep.slowed = max(creep.slowed, 2)


# A string names the exercise that supplies the class.
KINDS: dict[str, type[Tower] | str] = {
    "gun": "GunTower",
    "ice_slick": "IceSlick",
    "spark": Spark,
    "mortar": Mortar,
    "icicle": Icicle,
    "coil": Coil,
    "freeze_ray": "FreezeRay",
    "plasma": Plasma,
    "storm": Storm,
    "my_tower": "MyTower",
}


def bonus(upgrades: Mapping[str, int], name: str) -> float:
    return upgrades.get(name, 0) * content.UPGRADES[name].step


def stocked(rules: DefenseRules, upgrades: Mapping[str, int]) -> list[str]:
    def in_stock(kind: str, maker: type[Tower] | str) -> bool:
        if kind == "my_tower":
            return maker in rules.yours
        written = not isinstance(maker, str) or rules.has(maker)
        return written and (kind not in content.TECHS or upgrades.get(kind, 0) > 0)

    return [kind for kind, maker in KINDS.items() if in_stock(kind, maker)]


def make_tower(rules: DefenseRules, kind: str, upgrades: Mapping[str, int]) -> Tower:
    maker = KINDS[kind]
    tower: Tower = getattr(rules, maker)() if isinstance(maker, str) else maker()
    tower.damage *= 1 + bonus(upgrades, "overcharge")
    tower.reach += bonus(upgrades, "lenses")
    tower.reload /= 1 + bonus(upgrades, "gears")
    return tower
