from questbook.course.exercise import Mistake


def win_rate(results: list[str]) -> float:
    if len(results) == 0:
        return 0
    wins = 0
    for result in results:
        if result == "player":
            wins += 1
    return 100 * wins / len(results)


def win_rate_by_count(results: list[str]) -> float:
    return results.count("player") / len(results) * 100 if results else 0.0


OTHER_ANSWERS = [win_rate_by_count]

MISTAKES = [
    Mistake(
        "give-a-fraction",
        "give a fraction",
        {"100 * ": ""},
        "That is a fraction of 1. A percentage is 100 times as much.",
        "Ask what one win in four should print.",
    ),
    Mistake(
        "count-ties-as-wins",
        "count ties as wins",
        {'== "player"': '!= "computer"'},
        'A tie is not a win. Count only the results that are `"player"`.',
        "There are three results, so not losing is not winning.",
    ),
    Mistake(
        "divide-by-zero-games",
        "divide by zero games",
        {"    if len(results) == 0:\n        return 0\n": ""},
        "With no games there is nothing to divide by. Return 0 for an empty list, before you divide.",
        "Make the empty list the first case to try in any function on lists.",
    ),
    Mistake(
        "count-results-with-count_job",
        "count results with count_job",
        {'result == "player"': 'result["job"] == "player"'},
        "Each result is a plain string, not a peon, so `count_job` and keys do not fit. Loop, and ask"
        ' `result == "player"`.',
        "Print `result` inside the loop to show what it holds.",
    ),
]
