from games.color_defense.state import Creep, Tower
from questbook.course.exercise import Mistake


class IceSlick(Tower):
    name = "Ice slick"
    color = "blue"
    splash = 5

    def hit(self, creep: Creep) -> None:
        creep.slowed = max(creep.slowed, 2)


class IceSlickWithIf(Tower):
    name, color, splash, damage = "Ice slick", "blue", 5, 0

    def hit(self, victim: Creep) -> None:
        if victim.slowed < 2:
            victim.slowed = 2


OTHER_ANSWERS = [IceSlickWithIf]

MISTAKES = [
    Mistake(
        "pile-up-the-slowing",
        "pile up the slowing",
        {"max(creep.slowed, 2)": "creep.slowed + 2"},
        "Slowing does not add up. It becomes 2 seconds, unless the creep already has more.",
        "Ask what ten hits would do.",
    ),
    Mistake(
        "cut-a-longer-slowing-short",
        "cut a longer slowing short",
        {"max(creep.slowed, 2)": "2"},
        "A creep with 3 seconds to go drops to 2, so your tower helps it! Use `max`.",
        "Try it on a creep that is already slowed.",
    ),
    Mistake(
        "slow-the-tower",
        "slow the tower",
        {"creep.slowed = ": "self.slowed = "},
        "The creep is never slowed. Set `creep.slowed`: `self` is the tower.",
        "Ask which object each name in `hit` stands for.",
    ),
]
