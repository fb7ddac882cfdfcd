from questbook.course.exercise import Mistake


def work_amount(is_random: bool, roll: int) -> int:
    if is_random:
        return roll
    else:
        return 1


def work_amount_in_one_line(is_random: bool, roll: int) -> int:
    return roll if is_random else 1


OTHER_ANSWERS = [work_amount_in_one_line]

MISTAKES = [
    Mistake(
        "always-use-the-roll",
        "always use the roll",
        {"return 1": "return roll"},
        "The roll only counts when `is_random` is true. Otherwise the amount is always 1.",
        "Trace `work_amount(False, 3)` together.",
    ),
    Mistake(
        "compare-true-with-the-text-true",
        'compare True with the text "True"',
        {"if is_random:": 'if is_random == "True":'},
        'Your function never uses the roll. `True` is not the text `"True"`: write just `if is_random:`.',
        'Run `True == "True"` in a cell.',
    ),
]
