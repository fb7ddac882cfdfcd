from questbook.course.exercise import Mistake


def coins_needed(coins: int, toll: int) -> int:
    return max(toll - coins, 0)


def coins_needed_by_min(coins: int, toll: int) -> int:
    return toll - min(coins, toll)


OTHER_ANSWERS = [coins_needed_by_min]

MISTAKES = [
    Mistake(
        "go-below-zero",
        "go below zero",
        {"max(toll - coins, 0)": "toll - coins"},
        "With more than enough coins, this goes below zero. `max` can choose between it and 0.",
        "Ask what a rich traveller still needs.",
    ),
    Mistake(
        "use-min-for-max",
        "use min for max",
        {"max(": "min("},
        "`min` picks the smaller value, so yours is never above 0. You want the larger one.",
        '"At least 0" sounds like a minimum. Try both on two numbers.',
    ),
    Mistake(
        "give-max-only-one-value",
        "give max only one value",
        {", 0)": ")"},
        "`max` needs two values to choose between, with a comma. The other one is the floor, `0`.",
        "Compare it with the `min` in `add_to_purse`.",
    ),
    Mistake(
        "subtract-the-wrong-way-round",
        "subtract the wrong way round",
        {"toll - coins": "coins - toll"},
        "This gives the coins to spare. For those still needed, start with the toll and take the coins away.",
        "Work out 8 coins and a toll of 23 by hand.",
    ),
]
