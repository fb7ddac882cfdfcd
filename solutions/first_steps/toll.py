from questbook.course.exercise import Mistake

TOLL = (2 + 4) * 3 + 5

LEGS = 6

TOLL_FROM_LEGS = 5 + LEGS * 3

OTHER_ANSWERS = [TOLL_FROM_LEGS]

MISTAKES = [
    Mistake(
        "multiply-before-adding",
        "multiply before adding",
        {"(2 + 4) * 3": "2 + 4 * 3"},
        "Python multiplies before it adds, so only the goat's legs were charged in full. Put brackets "
        "round the legs.",
        "Run it with and without the brackets.",
    ),
    Mistake(
        "forget-the-fee-for-the-bridge",
        "forget the fee for the bridge",
        {" + 5": ""},
        "That pays for the legs. The troll also wants 5 coins for the bridge itself.",
        "Underline each number in the task, and tick it off in the code.",
    ),
    Mistake(
        "charge-the-fee-for-every-leg",
        "charge the fee for every leg",
        {"(2 + 4) * 3 + 5": "(2 + 4 + 5) * 3"},
        "The 5 coins for the bridge got multiplied too. Add them outside the brackets.",
        "Ask what the number inside the brackets counts.",
    ),
    Mistake(
        "charge-for-the-hero-s-legs-only",
        "charge for the hero's legs only",
        {"(2 + 4) * 3": "3 * 2 + 4"},
        "Python multiplies before it adds, so only your own legs were charged in full. Put brackets "
        "round all the legs.",
        "Run it with and without the brackets.",
    ),
]
