from questbook.course.exercise import Mistake


def walk_frame(steps: int) -> int:
    return steps // 2 % 4


def walk_frame_from_table(steps: int) -> int:
    return [0, 0, 1, 1, 2, 2, 3, 3][steps % 8]


OTHER_ANSWERS = [walk_frame_from_table]

MISTAKES = [
    Mistake(
        "change-picture-on-every-step",
        "change picture on every step",
        {"steps // 2 % 4": "steps % 4"},
        "Each picture lasts for two steps. Halve the steps with `//` before you wrap them.",
        "Write out the first eight results beside the table.",
    ),
    Mistake(
        "divide-with-a-single-slash",
        "divide with a single slash",
        {"//": "/"},
        "`/` gives halves, and there is no picture 0.5. `//` gives whole numbers.",
        "Compare `7 / 2` with `7 // 2`.",
    ),
    Mistake(
        "wrap-before-halving",
        "wrap before halving",
        {"steps // 2 % 4": "steps % 4 // 2"},
        "This shows only pictures 0 and 1. Halve first, and wrap afterwards.",
        "Work out step 6 in both orders.",
    ),
]
