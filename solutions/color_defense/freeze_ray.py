from games.color_defense.state import Creep, Tower
from questbook.course.exercise import Mistake


class FreezeRay(Tower):
    name = "Freeze ray"
    second_color = "blue"
    price = 60
    damage = 14
    reach = 3

    def hit(self, creep: Creep) -> None:
        super().hit(creep)
        creep.frozen = max(creep.frozen, 0.7)


class FreezeRayWithoutSuper(Tower):
    name, second_color, price, damage, reach = "Freeze ray", "blue", 60, 14, 3

    def hit(self, creep: Creep) -> None:
        if creep.frozen < 0.7:
            creep.frozen = 0.7
        creep.health -= self.damage


OTHER_ANSWERS = [FreezeRayWithoutSuper]

MISTAKES = [
    Mistake(
        "forget-super",
        "forget super",
        {"        super().hit(creep)\n": ""},
        "It freezes but does no damage. Your `hit` replaces its parent's, so call `super().hit(creep)` too.",
        "Overriding replaces a method. It does not add to it.",
    ),
    Mistake(
        "write-the-damage-into-hit",
        "write the damage into hit",
        {"super().hit(creep)": "creep.health -= 14"},
        "A fixed 14 ignores upgrades, which change the tower's `damage`. Let `super().hit(creep)` do it.",
        "Ask how many places must change if the ray gets stronger.",
    ),
    Mistake(
        "pass-self-to-super",
        "pass self to super",
        {"super().hit(creep)": "super().hit(self, creep)"},
        "`super()` passes `self` on for you. Write `super().hit(creep)`.",
        "It is like any method call: `self` is never among the arguments.",
    ),
    Mistake(
        "keep-the-creep-from-the-parent",
        "keep the creep from the parent",
        {"super().hit(creep)": "super().hit()"},
        "The parent's `hit` needs to know which creep: `super().hit(creep)`.",
        "The bell's `ring` took no argument, but `hit` does.",
    ),
]
