from typing import Any

from games.color_defense.state import Square
from questbook.course.exercise import Mistake
from solutions.color_defense.find_supply import find_supply


def share_power(ratings: dict[Square, int], towers: list[dict[str, Any]]) -> dict[Square, list[Any]]:
    spare = dict(ratings)
    powered = {}
    for tower in towers:
        chosen: list[Any] = [find_supply(sources, spare, tower["need"]) for sources in tower["feeds"]]
        if None not in chosen:
            for source in chosen:
                spare[source] -= tower["need"]
            powered[tower["square"]] = chosen
    return powered


def share_power_with_for_else(
    ratings: dict[Square, int], towers: list[dict[str, Any]]
) -> dict[Square, list[Any]]:
    left, answer = ratings.copy(), {}
    for tower in towers:
        picks = []
        for sources in tower["feeds"]:
            pick = find_supply(sources, left, tower["need"])
            if pick is None:
                break
            picks.append(pick)
        else:
            answer[tower["square"]] = picks
            left.update({pick: left[pick] - tower["need"] for pick in picks})
    return answer


OTHER_ANSWERS = [share_power_with_for_else]

MISTAKES = [
    Mistake(
        "never-use-the-power-up",
        "never use the power up",
        {'spare[source] -= tower["need"]': "pass"},
        "One source powers any number of towers. Choose from `spare`, and take each tower's need off it.",
        "Print `spare` after each tower.",
    ),
    Mistake(
        "use-up-the-ratings-themselves",
        "use up the ratings themselves",
        {"dict(ratings)": "ratings"},
        "This drains the real ratings. Work on a copy: `spare = dict(ratings)`.",
        "Call it twice with one dictionary, and compare the answers.",
    ),
    Mistake(
        "power-a-mixed-tower-with-one-colour",
        "power a mixed tower with one colour",
        {"if None not in chosen:": "chosen = [each for each in chosen if each]\n        if chosen:"},
        "A mixed tower needs every one of its colours. If any is missing, it takes nothing.",
        "Ask who loses out when half a freeze ray takes red power.",
    ),
]
