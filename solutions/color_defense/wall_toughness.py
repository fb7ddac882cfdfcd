from questbook.course.exercise import Mistake


def wall_toughness(carried: set[str], creep_color: str) -> float:
    toughness = 1 + 0.5 * len(carried)
    if creep_color in carried:
        toughness += 1
    return toughness


def wall_toughness_by_sum(carried: set[str], creep_color: str) -> float:
    return 1 + sum(1.5 if color == creep_color else 0.5 for color in carried)


OTHER_ANSWERS = [wall_toughness_by_sum]

MISTAKES = [
    Mistake(
        "forget-the-creep-s-own-colour",
        "forget the creep's own colour",
        {"toughness += 1": "toughness += 0"},
        "A wall that carries the creep's own colour gets 1 more, on top of the rest.",
        "Work out a red wall against a red and a blue creep.",
    ),
    Mistake(
        "count-only-one-colour",
        "count only one colour",
        {"len(carried)": "min(1, len(carried))"},
        "Every colour adds 0.5, and a wall can carry three. `len(carried)` counts them.",
        "Join two networks in the game, and look at a shared wall.",
    ),
]
