from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake


def drink_potion(fighter: Fighter) -> None:
    fighter["health"] = min(fighter["health"] + 25, fighter["full_health"])
    fighter["potions"] -= 1


def drink_potion_by_capping(fighter: Fighter) -> None:
    fighter["potions"] = 0
    fighter["health"] += 25
    if fighter["health"] > fighter["full_health"]:
        fighter["health"] = fighter["full_health"]


OTHER_ANSWERS = [drink_potion_by_capping]

MISTAKES = [
    Mistake(
        "never-empty-the-bottle",
        "never empty the bottle",
        {'    fighter["potions"] -= 1\n': ""},
        'That bottle never empties. Take 1 from `"potions"` as well.',
        "Ask what stops a second drink.",
    ),
    Mistake(
        "heal-past-full-health",
        "heal past full health",
        {'min(fighter["health"] + 25, fighter["full_health"])': 'fighter["health"] + 25'},
        'A potion cannot heal past `"full_health"`. `min` picks the smaller of two numbers.',
        "Try a fighter who has lost only 10.",
    ),
    Mistake(
        "heal-a-local-variable",
        "heal a local variable",
        {'fighter["health"] = min': "health = min"},
        "The fighter's health did not change. A local variable vanishes when the function ends: store "
        'into `fighter["health"]`.',
        "Print the dictionary before and after the call.",
    ),
    Mistake(
        "limit-with-max",
        "limit with max",
        {"min(": "max("},
        "`max` picks the larger number, so a sip heals everything. To stay under a limit, use `min`.",
        "Work out `min(84, 120)` and `max(84, 120)`.",
    ),
]
