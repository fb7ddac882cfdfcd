from games.wizards_quest.state import Monster
from questbook.course.exercise import Mistake

MONSTERS: dict[str, Monster] = {
    "troll": {
        "name": "Bramblejaw",
        "health": 90,
        "attacks": {"swipe": 6, "thorns": 10},
        "takes": {"fire": 1.5, "ice": 0.5},
    },
    "golem": {
        "name": "Old Rumble",
        "health": 130,
        "attacks": {"punch": 9, "avalanche": 40},
        "takes": {"lightning": 1.5, "fire": 0.5},
    },
    "dragon": {
        "name": "Cindermaw",
        "health": 185,
        "attacks": {"claw": 6, "inferno": 45, "tail": 9},
        "takes": {"fire": 0},
    },
}

MONSTERS_BY_KEYWORDS: dict[str, Monster] = dict(
    dragon=dict(name="Cindermaw", health=185, attacks=dict(tail=9, claw=6, inferno=45), takes=dict(fire=0.0)),
    golem=dict(
        name="Old Rumble",
        health=130,
        attacks=dict(punch=9, avalanche=40),
        takes=dict(fire=1 / 2, lightning=1.5),
    ),
    troll=dict(name="Bramblejaw", health=90, attacks=dict(swipe=6, thorns=10), takes=dict(fire=1.5, ice=0.5)),
)

OTHER_ANSWERS = [MONSTERS_BY_KEYWORDS]

MISTAKES = [
    Mistake(
        "list-only-the-attacks-names",
        "list only the attacks' names",
        {
            '{"punch": 9, "avalanche": 40}': '["punch", "avalanche"]',
            '{"claw": 6, "inferno": 45, "tail": 9}': '["claw", "inferno", "tail"]',
        },
        "Each attack needs its damage too, so the attacks are a dictionary from name to number.",
        "Ask where the game would find out how much a punch hurts.",
    ),
    Mistake(
        "leave-out-the-dragon-s-zero",
        "leave out the dragon's zero",
        {'{"fire": 0}': "{}"},
        'The dragon needs `"fire": 0`. An element that is not listed does full damage, and not none.',
        "Zero and missing are different. The next exercise makes use of that.",
    ),
]
