from questbook.course.exercise import Mistake


def golem_tactic(last_move: str) -> str:
    if last_move == "punch":
        return "wind up"
    if last_move == "wind up":
        return "avalanche"
    return "punch"


def golem_tactic_from_table(last_move: str) -> str:
    return {"": "punch", "punch": "wind up", "wind up": "avalanche", "avalanche": "punch"}[last_move]


OTHER_ANSWERS = [golem_tactic_from_table]

MISTAKES = [
    Mistake(
        "skip-the-warning",
        "skip the warning",
        {'return "wind up"': 'return "avalanche"'},
        "After a punch he winds up. Without that warning, nobody could raise a shield in time.",
        "Follow the ring with a finger, one arrow at a time.",
    ),
    Mistake(
        "have-no-first-move",
        "have no first move",
        {'    return "punch"': '    if last_move == "avalanche":\n        return "punch"'},
        'At the start `last_move` is `""`, and none of your branches fits. He opens with a punch.',
        "Every state machine needs a way in.",
    ),
]
