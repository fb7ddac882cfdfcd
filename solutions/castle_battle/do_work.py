from games.castle_battle.state import Castle, Peon
from questbook.course.exercise import Mistake


def do_work(peon: Peon, home: Castle, enemy: Castle, amount: int) -> None:
    if peon["job"] == "repair":
        home["hit_points"] += amount
    elif peon["job"] == "attack":
        enemy["hit_points"] -= amount


def do_work_from_table(peon: Peon, home: Castle, enemy: Castle, amount: int) -> None:
    changes = {"repair": (home, amount), "attack": (enemy, -amount)}
    if peon["job"] in changes:
        castle, change = changes[peon["job"]]
        castle["hit_points"] += change


OTHER_ANSWERS = [do_work_from_table]

MISTAKES = [
    Mistake(
        "make-idle-peons-attack",
        "make idle peons attack",
        {'elif peon["job"] == "attack":': "else:"},
        'An idle peon attacks! `else` catches `"nothing"` too. Test for `"attack"` by name.',
        "List all three jobs, and ask which ones reach the `else`.",
    ),
    Mistake(
        "ignore-the-amount",
        "ignore the amount",
        {"= amount": "= 1"},
        "Work is not always worth 1. Use `amount`, so that the random options work.",
        "Point out the parameter that is never used.",
    ),
    Mistake(
        "heal-the-enemy",
        "heal the enemy",
        {"-= amount": "+= amount"},
        "Your attackers heal the enemy. An attack takes hit points away, with `-=`.",
        "Run `show_me(do_work)` on the projector.",
    ),
    Mistake(
        "never-change-a-castle",
        "never change a castle",
        {'peon["job"]': "peon"},
        'Neither castle ever changes. Compare `peon["job"]`, not the whole peon, and store the change'
        " with `+=` or `-=`.",
        "Put a print in each branch, to see whether it is reached.",
    ),
]
