from questbook.course.exercise import Mistake


def dragon_wakes(noise: int, roll: int) -> bool:
    return noise >= 3 and roll <= noise


def dragon_wakes_by_negation(noise: int, roll: int) -> bool:
    if noise < 3:
        return False
    return not roll > noise


OTHER_ANSWERS = [dragon_wakes_by_negation]

MISTAKES = [
    Mistake(
        "let-him-sleep-through-a-roll-equal-to-the-noise",
        "let him sleep through a roll equal to the noise",
        {"roll <= noise": "roll < noise"},
        "A roll that equals the noise wakes him too.",
        "Ask which rolls wake him at noise 5, and count them.",
    ),
    Mistake(
        "leave-out-the-deep-sleep",
        "leave out the deep sleep",
        {"noise >= 3 and ": ""},
        "While the noise is below 3 he never wakes, whatever the roll.",
        "Tick off each sentence of the design page against the code.",
    ),
    Mistake(
        "let-the-deep-sleep-last-through-a-noise-of-3",
        "let the deep sleep last through a noise of 3",
        {"noise >= 3": "noise > 3"},
        "He is only sure to sleep while the noise is below 3. At exactly 3, he can wake.",
        "Ask whether 3 is below 3.",
    ),
]
