from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake


def turn_order(coin: int, left: Fighter, right: Fighter) -> tuple[Fighter, Fighter]:
    if coin == 0:
        return left, right
    else:
        return right, left


def turn_order_in_one_line(coin: int, left: Fighter, right: Fighter) -> tuple[Fighter, Fighter]:
    return (right, left) if coin else (left, right)


OTHER_ANSWERS = [turn_order_in_one_line]

MISTAKES = [
    Mistake(
        "swap-the-coin-s-sides",
        "swap the coin's sides",
        {"== 0": "== 1"},
        "The coin is the wrong way round. On 0 the left fighter goes first.",
        "Have them read step 1 of the design aloud.",
    ),
    Mistake(
        "return-only-the-first-fighter",
        "return only the first fighter",
        {"left, right\n    else": "left\n    else", "right, left": "right"},
        "The game needs both fighters, in order. Return two values, with a comma between them.",
        "Show the line that uses it: `first, second = turn_order(...)`.",
    ),
    Mistake(
        "return-a-list",
        "return a list",
        {"return left, right": "return [left, right]", "return right, left": "return [right, left]"},
        "The order is right, but the task asks for a tuple. Leave the square brackets off.",
        "A tuple is for a fixed few things, each with its own meaning.",
    ),
]
