from games.castle_battle.state import Castle
from questbook.course.exercise import Mistake
from solutions.castle_battle.count_job import count_job


def my_bot(me: Castle, enemy: Castle) -> str:
    if count_job(me["barracks"], "nothing") == 0:
        return "create"
    elif count_job(me["barracks"], "repair") < 2:
        return "repair"
    else:
        return "attack"


def my_bot_repairing_first(me: Castle, enemy: Castle) -> str:
    jobs = [peon["job"] for peon in me["barracks"]]
    if "nothing" not in jobs:
        return "create"
    return "repair" if len(jobs) < 5 else "attack"


OTHER_ANSWERS = [my_bot_repairing_first]

MISTAKES = [
    Mistake(
        "only-attack",
        "only attack",
        {'return "repair"': 'return "attack"'},
        "With nobody repairing, your castle falls before your army is ready. Mend first, then attack.",
        "Work out how long 10 hit points last at 1.5 damage a round.",
    ),
    Mistake(
        "give-a-job-before-there-is-a-peon",
        "give a job before there is a peon",
        {"== 0": "< 0", "< 2": "< 0"},
        'Your bot gives an order in round 1, when it has no peons. It must `"create"` one first.',
        "Play the bot's first move by hand.",
    ),
]

# Three repairers win often enough too.
STILL_RIGHT = [
    "elif count_job(me['barracks'], 'repair') <= 2:",
    "elif count_job(me['barracks'], 'repair') < 3:",
]
