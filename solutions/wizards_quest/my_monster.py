from games.wizards_quest.state import Monster
from questbook.course.exercise import Mistake

MY_MONSTER: Monster = {
    "name": "Doodle",
    "health": 50,
    "attacks": {"scribble": 4, "ink blot": 7},
    "takes": {"ice": 2},
}

MY_MONSTER_WITH_MARKUP: Monster = {
    "name": "<b>Señor Crab</b>",
    "health": 150,
    "attacks": {"wind up": 1, "regrow": 25, "ice": 3},
    "takes": {"stars": 3, "fire": 0.5},
}

OTHER_ANSWERS = [MY_MONSTER_WITH_MARKUP]

MISTAKES = [
    Mistake(
        "give-it-no-dictionary-of-attacks",
        "give it no dictionary of attacks",
        {'{"scribble": 4, "ink blot": 7}': '["scribble", "ink blot"]'},
        '`"attacks"` is a dictionary of 2 to 4 attacks, each with its damage, such as `{"nip": 3, "roar": '
        "8}`.",
        "Point back to the troll's entry.",
    ),
    Mistake(
        "give-it-no-weakness",
        "give it no weakness",
        {'{"ice": 2}': "{}"},
        'Every monster needs a weak spot to discover. Give one element in `"takes"` a share above 1.',
        "Ask what a clever player should be able to find out.",
    ),
]

# Another name or number is as good. A misspelt key or element is not, nor is having no weakness.
STILL_RIGHT_UNLESS = ["namex", "healthx", "attacksx", "takesx", "icex", "'ice': 1"]
