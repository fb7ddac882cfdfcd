from games.wizards_quest.state import Monster
from questbook.course.exercise import Mistake


def strongest_attack(monster: Monster) -> str:
    strongest = ""
    most = 0
    for name, damage in monster["attacks"].items():
        if damage > most:
            strongest = name
            most = damage
    return strongest


def strongest_attack_by_max(monster: Monster) -> str:
    return max(monster["attacks"], key=monster["attacks"].get, default="")


OTHER_ANSWERS = [strongest_attack_by_max]

MISTAKES = [
    Mistake(
        "return-the-damage",
        "return the damage",
        {"return strongest": "return most"},
        "This is the biggest damage. The game wants that attack's name.",
        "Have them say what each of the two variables holds.",
    ),
    Mistake(
        "never-raise-the-record",
        "never raise the record",
        {"\n            most = damage": ""},
        "This gives the last attack. When you find a stronger one, remember its damage as well as its name.",
        "Trace the damage variable through three attacks.",
    ),
    Mistake(
        "let-a-tie-take-over",
        "let a tie take over",
        {"damage > most": "damage >= most"},
        "When two are level, the first one wins. `>=` lets the later one replace it.",
        "Trace two attacks of 5.",
    ),
    Mistake(
        "loop-without-items",
        "loop without .items()",
        {".items()": ""},
        "A loop over a dictionary gets only its keys. Add `.items()` to get each name with its damage.",
        "Print each pass of the loop, with `.items()` and without.",
    ),
]

STILL_RIGHT = ["most = -1"]
