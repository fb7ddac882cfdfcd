from games.color_defense.state import Square, Times
from questbook.course.exercise import Mistake


def route_time(route: list[Square], times: Times) -> float:
    if len(route) == 1:
        return 0
    return times[route[0]] + route_time(route[1:], times)


def route_time_by_sum(route: list[Square], times: Times) -> float:
    return sum(times[square] for square in route[:-1])


OTHER_ANSWERS = [route_time_by_sum]

MISTAKES = [
    Mistake(
        "count-the-last-square",
        "count the last square",
        {"return 0": "return times[route[0]]"},
        "The last square is where you arrive, so it costs nothing. A route of one square takes 0.",
        "Count the steps in a route of three squares.",
    ),
    Mistake(
        "never-shorten-the-route",
        "never shorten the route",
        {"route[1:]": "route"},
        "Each call gets the same route, so it never reaches the base case. Pass on `route[1:]`.",
        "Ask what gets smaller with each call.",
    ),
]
