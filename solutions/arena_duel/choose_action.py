from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake


def choose_action(fighter: Fighter) -> str:
    if fighter["stunned"] > 0:
        return "pass"
    elif fighter["health"] < fighter["drinks_below"] and fighter["potions"] > 0 and fighter["bleeding"] == 0:
        return "drink"
    elif fighter["cooldown"] == 0:
        return "special"
    else:
        return "attack"


def choose_action_by_truthiness(fighter: Fighter) -> str:
    if fighter["stunned"]:
        return "pass"
    if fighter["potions"] and not fighter["bleeding"] and fighter["drinks_below"] > fighter["health"]:
        return "drink"
    return "attack" if fighter["cooldown"] else "special"


OTHER_ANSWERS = [choose_action_by_truthiness]

MISTAKES = [
    Mistake(
        "drink-at-the-threshold",
        "drink at the threshold",
        {"] < fighter": "] <= fighter"},
        "A fighter drinks strictly below the threshold. At exactly 60, Wally fights on.",
        "Keep this one for the next exercise: it is a planted bug.",
    ),
    Mistake(
        "drink-while-bleeding",
        "drink while bleeding",
        {' and fighter["bleeding"] == 0': ""},
        "There is no healing while bleeding. Drinking needs all three of its conditions.",
        "Underline the three conditions in the design.",
    ),
    Mistake(
        "put-the-special-before-the-potion",
        "put the special before the potion",
        {'== 0:\n        return "drink"': '== 0 and fighter["cooldown"] > 0:\n        return "drink"'},
        "When both are possible, the potion comes before the special. Keep the design's order.",
        "Walk a hurt fighter with a ready special down the branches.",
    ),
]
