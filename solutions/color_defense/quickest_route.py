from games.color_defense.state import Square, Times
from questbook.course.exercise import Mistake
from solutions.color_defense.squares_beside import squares_beside
from solutions.color_defense.step_downhill import step_downhill


def quickest_route(start: Square, field: Times) -> list[Square]:
    route = [start]
    while field[route[-1]] > 0:
        route.append(step_downhill(route[-1], field))
    return route


def quickest_route_by_recursion(start: Square, field: Times) -> list[Square]:
    if field[start] == 0:
        return [start]
    lowest = min((field[other], other) for other in squares_beside(start) if other in field)[1]
    return [start, *quickest_route_by_recursion(lowest, field)]


OTHER_ANSWERS = [quickest_route_by_recursion]

MISTAKES = [
    Mistake(
        "leave-out-the-start",
        "leave out the start",
        {"return route": "return route[1:]"},
        "The route must begin with `start` itself.",
        "Ask what the route is for a creep that is already there.",
    ),
    Mistake(
        "take-one-step-only",
        "take one step only",
        {"while": "if"},
        "This takes just one step. Keep stepping, with `while`, until the square's number is 0.",
        "Ask how many steps are needed, and whether we know beforehand.",
    ),
]
