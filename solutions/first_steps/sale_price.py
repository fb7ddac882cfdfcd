from questbook.course.exercise import Mistake


def sale_price(logs: int) -> int:
    return logs * 4


def sale_price_by_adding(n: int) -> int:
    return n + n + n + n


OTHER_ANSWERS = [sale_price_by_adding]

MISTAKES = [
    Mistake(
        "add-instead-of-multiplying",
        "add instead of multiplying",
        {"logs * 4": "logs + 4"},
        "That adds 4 once. Every log is worth 4, so multiply with `*`.",
        "Ask what no logs should fetch.",
    ),
    Mistake(
        "print-instead-of-returning",
        "print instead of returning",
        {"return logs * 4": "print(logs * 4)"},
        "The number is right, but `print` only shows it. The game needs you to `return` it.",
        "Store the result in a variable, and look at it.",
    ),
    Mistake(
        "return-the-example-s-answer",
        "return the example's answer",
        {"logs * 4": "20"},
        "20 is right for five logs only. Use the parameter `logs`, which holds however many are sold.",
        "Call the function with two different numbers.",
    ),
]
