from questbook.course.exercise import Mistake
from solutions.first_steps.sale_price import sale_price


def sell_logs(coins: int, logs: int) -> int:
    total = coins + sale_price(logs)
    return total


def sell_logs_in_one_line(coins: int, logs: int) -> int:
    return logs * 4 + coins


OTHER_ANSWERS = [sell_logs_in_one_line]

MISTAKES = [
    Mistake(
        "print-the-total",
        "print the total",
        {"return total": "print(total)"},
        "`print` shows the total to you, but hands nothing to the game. Use `return`.",
        "Show that the printing version gives `None`.",
    ),
    Mistake(
        "lose-the-coins-already-held",
        "lose the coins already held",
        {"coins + ": ""},
        "That is only the price of the logs. The coins that were in the purse count too.",
        "Ask what should happen when no logs are sold.",
    ),
]
