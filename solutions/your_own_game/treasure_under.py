from questbook.course.exercise import Mistake


def treasure_under(x: float, y: float) -> str | None:
    if y >= 160 or x < 200 or x >= 500:
        return None
    if x < 300:
        return "coins"
    if x < 400:
        return "goblet"
    return "crown"


def treasure_under_from_table(x: float, y: float) -> str | None:
    if y < 160:
        return {2: "coins", 3: "goblet", 4: "crown"}.get(int(x // 100))
    return None


OTHER_ANSWERS = [treasure_under_from_table]

MISTAKES = [
    Mistake(
        "ignore-the-height-of-the-click",
        "ignore the height of the click",
        {"y >= 160 or ": ""},
        "A click on the wall above a treasure is a miss. Look at `y` too.",
        "Sketch the three boxes on the board, with their top edge.",
    ),
    Mistake(
        "give-an-edge-to-the-treasure-on-its-left",
        "give an edge to the treasure on its left",
        {"x < 300": "x <= 300", "x < 400": "x <= 400"},
        "An edge belongs to the treasure on its right: 300 is the goblet, and 400 the crown.",
        "Compare with `range(200, 300)`, which stops short of 300.",
    ),
    Mistake(
        "look-for-the-click-in-a-range",
        "look for the click in a `range`",
        {"x < 200 or x >= 500": "x not in range(200, 500)"},
        "A `range` holds only whole numbers, and a click can land at 399.5. Compare with `<` and `>=`.",
        "Have them try `399.5 in range(300, 400)` in a cell.",
    ),
]
