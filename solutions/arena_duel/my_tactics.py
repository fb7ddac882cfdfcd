from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake


def my_tactics(me: Fighter, foe: Fighter) -> str:
    is_hurt = me["health"] <= me["full_health"] - 25
    if is_hurt and me["potions"] > 0 and me["bleeding"] == 0:
        return "drink"
    elif me["cooldown"] == 0:
        return "special"
    else:
        return "attack"


def my_tactics_special_first(me: Fighter, foe: Fighter) -> str:
    if me["cooldown"] == 0:
        return "special"
    return "drink" if me["health"] < 50 and me["potions"] and not me["bleeding"] else "attack"


OTHER_ANSWERS = [my_tactics_special_first]

MISTAKES = [
    Mistake(
        "drink-while-bleeding",
        "drink while bleeding",
        {' and me["bleeding"] == 0': ""},
        'Foul! Nobody may drink while bleeding. Ask about `me["bleeding"]` first.',
        "Wally never causes it, so have them try their tactics against Ralph.",
    ),
    Mistake(
        "ignore-the-cooldown",
        "ignore the cooldown",
        {'me["cooldown"] == 0': "True"},
        'Foul! The special is only ready when `me["cooldown"]` is 0.',
        "Watch the duel: the referee steps in on their second turn.",
    ),
    Mistake(
        "never-use-the-special-or-the-potion",
        "never use the special or the potion",
        {'return "special"': 'return "attack"', 'return "drink"': 'return "attack"'},
        "No fouls, but fewer than 80 wins in 200. Use both the potion and the special.",
        "Have them take each away in turn, and run a trial.",
    ),
]

# Drinking a little sooner or later wins often enough too.
STILL_RIGHT = [
    "is_hurt = me['health'] <= me['full_health'] - 24",
    "is_hurt = me['health'] <= me['full_health'] - 26",
    "is_hurt = me['health'] < me['full_health'] - 25",
]
