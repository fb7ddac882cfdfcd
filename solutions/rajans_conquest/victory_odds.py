from questbook.course.exercise import Mistake


def victory_odds(mine: float, theirs: float) -> float:
    if mine == 0 and theirs == 0:
        return 0.5
    return mine**3 / (mine**3 + theirs**3)


def victory_odds_by_complement(mine: float, theirs: float) -> float:
    return 0.5 if mine == theirs else 1 - pow(theirs, 3) / (pow(mine, 3) + pow(theirs, 3))


OTHER_ANSWERS = [victory_odds_by_complement]

MISTAKES = [
    Mistake(
        "multiply-for-a-power",
        "multiply for a power",
        {"**3": "*3"},
        "`* 3` is three times. To the power of 3 is `** 3`.",
        "Run `2 * 3` and `2 ** 3`.",
    ),
    Mistake(
        "call-any-empty-army-a-toss-up",
        "call any empty army a toss-up",
        {" and ": " or "},
        "It is 0.5 only when both armies are empty. One soldier beats nobody every time.",
        "Ask for the odds of 1 against 0.",
    ),
    Mistake(
        "cube-the-sum",
        "cube the sum",
        {"(mine**3 + theirs**3)": "(mine + theirs) ** 3"},
        "Cube each strength first, and then add the two.",
        "Two equal armies should give 0.5.",
    ),
]
