from games.color_defense.state import Bounds, Square
from questbook.course.exercise import Mistake


def squares_inside(bounds: Bounds) -> list[Square]:
    squares = []
    for x in range(bounds["left"], bounds["right"] + 1):
        for y in range(bounds["bottom"], bounds["top"] + 1):
            squares.append((x, y))
    return squares


def squares_inside_top_down(bounds: Bounds) -> list[Square]:
    rows = range(bounds["top"], bounds["bottom"] - 1, -1)
    return [(x, y) for y in rows for x in range(bounds["left"], 1 + bounds["right"])]


OTHER_ANSWERS = [squares_inside_top_down]

MISTAKES = [
    Mistake(
        "leave-out-the-last-column-and-row",
        "leave out the last column and row",
        {" + 1": ""},
        "The right and top edges are on the board too, but `range` stops just before its second number.",
        "Print `list(range(0, 1))`.",
    ),
    Mistake(
        "return-after-one-column",
        "return after one column",
        {"    return squares": "        return squares"},
        "You get only the first column. Move `return` out, so that it comes after both loops.",
        "Draw a line down from each `for`, to show what is inside it.",
    ),
]
