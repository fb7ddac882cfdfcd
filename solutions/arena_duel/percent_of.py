from questbook.course.exercise import Mistake


def percent_of(results: list[str], wanted: str) -> float:
    if len(results) == 0:
        return 0
    return 100 * results.count(wanted) / len(results)


def percent_of_by_sum(results: list[str], wanted: str) -> float:
    return sum(each == wanted for each in results) / len(results) * 100 if results else 0.0


OTHER_ANSWERS = [percent_of_by_sum]

MISTAKES = [
    Mistake(
        "give-a-share-and-not-a-percentage",
        "give a share and not a percentage",
        {"100 * ": ""},
        "That is the share, from 0 to 1. Multiply by 100 for a percentage.",
        "Ask what one in four is as a percentage.",
    ),
    Mistake(
        "divide-by-zero",
        "divide by zero",
        {"    if len(results) == 0:\n        return 0\n": ""},
        "An empty list has length 0, and nothing can be divided by 0. Return 0 for it first.",
        "Ask what the lab should show before its first duel.",
    ),
    Mistake(
        "count-one-fixed-word",
        "count one fixed word",
        {"count(wanted)": 'count("wanted")'},
        "Count whatever the caller asks for: `wanted`, with no quotes around it.",
        "Print the parameter with quotes, and then without.",
    ),
]
