from games.color_defense.state import Bounds, Square
from questbook.course.exercise import Mistake


def side_to_grow(bounds: Bounds, towers: list[Square], margin: int) -> str | None:
    for x, y in towers:
        if x - bounds["left"] < margin:
            return "left"
        if bounds["right"] - x < margin:
            return "right"
        if y - bounds["bottom"] < margin:
            return "bottom"
        if bounds["top"] - y < margin:
            return "top"
    return None


def side_to_grow_by_loop(bounds: Bounds, towers: list[Square], margin: int) -> str | None:
    for side, axis in (("top", 1), ("bottom", 1), ("right", 0), ("left", 0)):
        if any(abs(bounds[side] - tower[axis]) < margin for tower in towers):
            return side
    return None


OTHER_ANSWERS = [side_to_grow_by_loop]

MISTAKES = [
    Mistake(
        "grow-when-the-margin-is-met",
        "grow when the margin is met",
        {"< margin": "<= margin"},
        "Room that equals the margin is enough. Grow only when it is less.",
        "Count six squares out from a tower on the board.",
    ),
    Mistake(
        "look-only-at-the-first-tower",
        "look only at the first tower",
        {"    return None": "        return None"},
        "Only the first tower is looked at. You know that there is room only after the whole loop.",
        "Compare it with `find_peon`, which has the same shape.",
    ),
    Mistake(
        "subtract-the-wrong-way-round",
        "subtract the wrong way round",
        {'x - bounds["left"]': 'bounds["left"] - x', 'y - bounds["bottom"]': 'bounds["bottom"] - y'},
        'The room on the left and below is negative. Take the edge from the tower: `x - bounds["left"]`.',
        "Work out one tower's room on a number line.",
    ),
]
