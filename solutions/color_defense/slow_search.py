import math

from games.color_defense.state import Square, Times
from questbook.course.exercise import Mistake
from solutions.color_defense.squares_beside import squares_beside


def slow_search(square: Square, spent: float, times: Times, best: Times) -> None:
    if square not in times:
        return
    if square in best and best[square] <= spent:
        return
    best[square] = spent
    for neighbour in squares_beside(square):
        slow_search(neighbour, spent + times[square], times, best)


def slow_search_in_reverse(square: Square, spent: float, times: Times, best: Times) -> None:
    if square in times and spent < best.get(square, math.inf):
        best[square] = spent
        for other in reversed(squares_beside(square)):
            slow_search_in_reverse(other, times[square] + spent, times, best)


OTHER_ANSWERS = [slow_search_in_reverse]

MISTAKES = [
    Mistake(
        "never-visit-a-square-twice",
        "never visit a square twice",
        {" and best[square] <= spent": ""},
        "The first way to a square is not always the quickest. Stop only if `best[square] <= spent`.",
        "Trace the detour round the marsh.",
    ),
    Mistake(
        "search-again-after-a-tie",
        "search again after a tie",
        {"<= spent": "< spent"},
        "A scout who only equals the best time must stop too, or open ground takes for ever. Use `<=`.",
        "Count the equally quick ways across a lawn of 3 by 3, and then of 4 by 4.",
    ),
    Mistake(
        "count-steps-instead-of-time",
        "count steps instead of time",
        {"spent + times[square]": "spent + 1"},
        "That finds the shortest way, not the quickest. Crossing a square takes `times[square]`.",
        "Go back to the question on marsh and road.",
    ),
    Mistake(
        "send-only-one-scout",
        "send only one scout",
        {"        slow_search(neighbour": "        return slow_search(neighbour"},
        "Only the first scout is sent, because `return` ends the loop. Make the call without it.",
        "Their first recursive functions returned a value. This one fills in `best`.",
    ),
    Mistake(
        "look-up-a-square-that-has-no-time-yet",
        "look up a square that has no time yet",
        {"square in best and ": ""},
        "A new square is not in `best` yet. Ask `square in best` before you look at `best[square]`.",
        "Ask what `best` holds when the first scout sets out.",
    ),
]
