from games.color_defense.state import Tower
from questbook.course.exercise import Mistake


class GunTower(Tower):
    name = "Gun"
    price = 25
    damage = 6
    reach = 3
    reload = 0.5


class GunTowerWithInit(Tower):
    def __init__(self) -> None:
        self.name, self.price, self.damage, self.reach, self.reload = "Gun", 25, 6, 3, 1 / 2


OTHER_ANSWERS = [GunTowerWithInit]

MISTAKES = [
    Mistake(
        "keep-the-parent-s-damage",
        "keep the parent's damage",
        {"    damage = 6\n": ""},
        "Your gun does only `Tower`'s 1 damage. Set `damage` in the class, spelt just so.",
        "A misspelt attribute raises no error: the parent's value shows through.",
    ),
    Mistake(
        "give-shots-a-second-as-the-reload",
        "give shots a second as the reload",
        {"0.5": "2"},
        "`reload` is the seconds between shots. Two shots a second is 0.5.",
        "It is the same turn-over as speed and crossing time.",
    ),
]
