from games.color_defense.state import Square
from questbook.course.exercise import Mistake
from solutions.color_defense.squares_beside import squares_beside


def is_wired(square: Square, live: set[Square]) -> bool:
    for neighbour in squares_beside(square):
        if neighbour in live:
            return True
    return False


def is_wired_by_sets(square: Square, live: set[Square]) -> bool:
    return not live.isdisjoint(squares_beside(square))


OTHER_ANSWERS = [is_wired_by_sets]

MISTAKES = [
    Mistake(
        "give-up-after-one-neighbour",
        "give up after one neighbour",
        {"    return False": "        return False"},
        "This gives up after one neighbour. `return False` belongs after the loop.",
        "Ask how many neighbours must be dead before the answer is no.",
    ),
    Mistake(
        "test-the-square-itself",
        "test the square itself",
        {"if neighbour in live": "if square in live"},
        "Ask whether a neighbour is live, and not the square itself.",
        "Point out the loop variable that is never used.",
    ),
]
