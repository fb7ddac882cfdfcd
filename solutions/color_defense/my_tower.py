from games.color_defense.state import Creep, Tower
from questbook.course.exercise import Mistake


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


class MyTowerOfGlue(Tower):
    name, color, second_color, price = "Glue", "yellow", None, 90

    def hit(self, creep: Creep) -> None:
        if creep.color == "yellow":
            creep.frozen += 1


OTHER_ANSWERS = [MyTowerOfGlue]

MISTAKES = [
    Mistake(
        "keep-the-parent-s-name",
        "keep the parent's name",
        {'    name = "Shatter"\n': ""},
        'The shop needs a name for it. Set `name` to 1 to 14 characters of your own, other than "Tower".',
        "Whatever a class leaves out comes from its parent.",
    ),
    Mistake(
        "misspell-hit",
        "misspell hit",
        {"def hit(": "def Hit("},
        "Your class has no `hit` of its own. The method must be inside the class, and spelt `hit`.",
        "A misspelt override raises no error. It is just never called.",
    ),
]

# The design is the learner's own, so any that the shop allows is right.
STILL_RIGHT = [
    "name = 'Shatterx'",
    "price = 41",
    "price = 39",
    "damage = 11",
    "damage = 9",
    "reach = 4",
    "reach = 2",
    "if creep.slowed >= 0:",
    "if creep.slowed > 1:",
    "if creep.slowed > -1:",
]
