from questbook.course.exercise import Mistake


def is_balanced(percent: float, tolerance: float = 2) -> bool:
    return abs(percent - 50) <= tolerance


def is_balanced_by_range(percent: float, tolerance: float = 2.0) -> bool:
    return 50 - tolerance <= percent <= 50 + tolerance


OTHER_ANSWERS = [is_balanced_by_range]

MISTAKES = [
    Mistake(
        "look-on-one-side-only",
        "look on one side only",
        {"abs(percent - 50)": "percent - 50"},
        "A low percentage is unfair too, but `percent - 50` is then negative. `abs` removes the sign.",
        "Try 10%, and print the difference.",
    ),
    Mistake(
        "leave-out-the-default",
        "leave out the default",
        {"tolerance=2": "tolerance"},
        "The lab calls it with one argument. Give `tolerance` its default in the `def` line: `tolerance=2`.",
        "Read the TypeError together: which argument is missing?",
    ),
    Mistake(
        "ignore-the-tolerance",
        "ignore the tolerance",
        {"<= tolerance": "<= 2"},
        "2 is only the default. Compare with `tolerance`, so that a caller can choose another.",
        "Point out the parameter that is never used.",
    ),
    Mistake(
        "refuse-the-edge",
        "refuse the edge",
        {"<=": "<"},
        "Exactly `tolerance` away still counts as balanced, so compare with `<=`.",
        "Ask whether 48 is further than 2 from 50.",
    ),
]
