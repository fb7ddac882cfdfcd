from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake


def end_of_round(fighter: Fighter) -> None:
    if fighter["bleeding"] > 0:
        fighter["health"] -= 2
        fighter["bleeding"] -= 1
    if fighter["stunned"] > 0:
        fighter["stunned"] -= 1
    if fighter["cooldown"] > 0:
        fighter["cooldown"] -= 1


def end_of_round_by_loop(fighter: Fighter) -> None:
    if fighter["bleeding"]:
        fighter["health"] -= 2
    for counter in ["bleeding", "stunned", "cooldown"]:
        fighter[counter] = max(0, fighter[counter] - 1)


OTHER_ANSWERS = [end_of_round_by_loop]

MISTAKES = [
    Mistake(
        "count-down-before-bleeding",
        "count down before bleeding",
        {'fighter["health"] -= 2': 'fighter["health"] -= 2 if fighter["bleeding"] > 1 else 0'},
        "The last round of bleeding does no damage. Take the health first, and count down afterwards.",
        "Trace a counter of 5, and add up the damage: 8 instead of 10.",
    ),
    Mistake(
        "chain-the-counters-with-elif",
        "chain the counters with elif",
        {'    if fighter["s': '    elif fighter["s', '    if fighter["c': '    elif fighter["c'},
        "Only one counter falls each round. `elif` stops at the first that fits, so give each its own `if`.",
        "Ask whether a fighter can be bleeding and cooling down at once.",
    ),
    Mistake(
        "count-below-zero",
        "count below zero",
        {'if fighter["stunned"] > 0': "if True", 'if fighter["cooldown"] > 0': "if True"},
        "A counter stops at 0. Take 1 off only while it is above 0.",
        "Show that a cooldown of -1 is never equal to 0 again.",
    ),
]
