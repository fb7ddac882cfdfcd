from games.color_defense.state import Square
from questbook.course.exercise import Mistake


def squares_beside(square: Square) -> list[Square]:
    x, y = square
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]


def squares_beside_from_offsets(square: Square) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx, dy in ((0, -1), (-1, 0), (0, 1), (1, 0))]


OTHER_ANSWERS = [squares_beside_from_offsets]

MISTAKES = [
    Mistake(
        "use-the-diagonals",
        "use the diagonals",
        {
            "+ 1, y)": "+ 1, y + 1)",
            "- 1, y)": "- 1, y - 1)",
            "(x, y + 1)": "(x - 1, y + 1)",
            "(x, y - 1)": "(x + 1, y - 1)",
        },
        "Those squares only touch at a corner. A neighbour changes `x` or `y`, and never both.",
        "Mark their four squares on a grid.",
    ),
    Mistake(
        "return-lists-for-squares",
        "return lists for squares",
        {"(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)": "[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]"},
        "Each square must be a tuple, in round brackets. A list cannot be a dictionary's key.",
        "Try a list as a key, and read the error together.",
    ),
]
