from games.castle_battle.state import Castle
from questbook.course.exercise import Mistake


def weakest(castles: list[Castle]) -> Castle:
    so_far = castles[0]
    for castle in castles:
        if castle["hit_points"] < so_far["hit_points"]:
            so_far = castle
    return so_far


def weakest_by_min(castles: list[Castle]) -> Castle:
    return min(castles, key=lambda castle: castle["hit_points"])


OTHER_ANSWERS = [weakest_by_min]

MISTAKES = [
    Mistake(
        "find-the-strongest",
        "find the strongest",
        {" < ": " > "},
        "This finds the strongest castle. Swap only when a castle has fewer hit points.",
        "Trace it with three numbered cards.",
    ),
    Mistake(
        "take-the-last-of-equals",
        "take the last of equals",
        {" < ": " <= "},
        "When castles are level, the first one is wanted. `<=` swaps on a draw, and `<` does not.",
        "Trace two equal castles.",
    ),
    Mistake(
        "return-the-hit-points",
        "return the hit points",
        {"return so_far": 'return so_far["hit_points"]'},
        "That is the lowest number. The computer needs the castle itself, to aim at.",
        "Separate the thing that is compared from the thing that is kept.",
    ),
    Mistake(
        "compare-whole-castles",
        "compare whole castles",
        {'["hit_points"]': ""},
        'Python cannot say which of two dictionaries is less. Look up `["hit_points"]` on both sides.',
        "Separate the thing that is compared from the thing that is kept.",
    ),
]
