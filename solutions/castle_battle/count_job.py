from games.castle_battle.state import Peon
from questbook.course.exercise import Mistake


def count_job(barracks: list[Peon], job: str) -> int:
    count = 0
    for peon in barracks:
        if peon["job"] == job:
            count += 1
    return count


def count_job_by_count(barracks: list[Peon], job: str) -> int:
    return [peon["job"] for peon in barracks].count(job)


OTHER_ANSWERS = [count_job_by_count]

MISTAKES = [
    Mistake(
        "return-inside-the-loop",
        "return inside the loop",
        {"    return count": "        return count"},
        "Your `return` is inside the loop, so only the first peon is looked at. Line it up with the `for`.",
        "Add a print in the loop, and count how often it runs.",
    ),
    Mistake(
        "count-every-peon",
        "count every peon",
        {'        if peon["job"] == job:\n    ': ""},
        "This counts all the peons. Add 1 only for those whose job matches.",
        "Point out that `job` is never used.",
    ),
    Mistake(
        "set-the-count-instead-of-adding",
        "set the count instead of adding",
        {"count += 1": "count = 1"},
        "Your count never gets past 1. `= 1` replaces it, and `+= 1` adds to it.",
        "Keep a tally on the board while you trace the loop.",
    ),
    Mistake(
        "compare-the-whole-peon",
        "compare the whole peon",
        {'peon["job"]': "peon"},
        'Your count stays at 0. Compare `peon["job"]` with `job`, which has no quotes, and count with'
        " `+= 1`.",
        "Print both sides of the `==` inside the loop.",
    ),
]
