from questbook.course.exercise import Mistake


def take_step(x: int, y: int, key: str) -> list[int]:
    if key == "ArrowLeft":
        x = max(x - 10, 0)
    elif key == "ArrowRight":
        x = min(x + 10, 1200)
    elif key == "ArrowDown":
        y = max(y - 10, 0)
    elif key == "ArrowUp":
        y = min(y + 10, 80)
    return [x, y]


MOVES = {"ArrowLeft": (-10, 0), "ArrowRight": (10, 0), "ArrowUp": (0, 10), "ArrowDown": (0, -10)}


def take_step_from_table(x: int, y: int, key: str) -> list[int]:
    across, up = MOVES.get(key, (0, 0))
    return [sorted([0, x + across, 1200])[1], sorted([0, y + up, 80])[1]]


OTHER_ANSWERS = [take_step_from_table]

MISTAKES = [
    Mistake(
        "walk-off-the-edge",
        "walk off the edge",
        {
            "max(x - 10, 0)": "x - 10",
            "min(x + 10, 1200)": "x + 10",
            "max(y - 10, 0)": "y - 10",
            "min(y + 10, 80)": "y + 10",
        },
        "The wizard walks off the map. Hold `x` between 0 and 1200, and `y` between 0 and 80.",
        "Use `show_me(take_step)`, or step left from 0 on paper.",
    ),
    Mistake(
        "turn-up-and-down-over",
        "turn up and down over",
        {'"ArrowDown"': '"ArrowTemp"', '"ArrowUp"': '"ArrowDown"', '"ArrowTemp"': '"ArrowUp"'},
        "Up and down are swapped. As on a graph, `y` grows as you go up.",
        "Some tools count y downwards. matplotlib does not.",
    ),
    Mistake(
        "treat-every-other-key-as-up",
        "treat every other key as up",
        {'elif key == "ArrowUp":': "else:"},
        '`else` catches every key, even `"x"`. Test for all four arrows by name.',
        "List the keys that reach the `else`.",
    ),
    Mistake(
        "use-min-for-the-lower-edge",
        "use min for the lower edge",
        {"max(": "min("},
        "`min(..., 0)` is never above 0, so the wizard jumps to the edge. For a lower limit, use `max`.",
        "Work out `min(490, 0)` and `max(490, 0)`.",
    ),
    Mistake(
        "swap-min-and-max",
        "swap min and max",
        {"max(": "floor(", "min(": "max(", "floor(": "min("},
        "`min` and `max` are swapped. A lower limit needs `max`, and an upper limit needs `min`.",
        "The names suggest the opposite. Work out `max(-10, 0)` together.",
    ),
    Mistake(
        "test-the-edge-before-stepping",
        "test the edge before stepping",
        {
            "max(x - 10, 0)": "x - 10 if x > 0 else x",
            "min(x + 10, 1200)": "x + 10 if x < 1200 else x",
            "max(y - 10, 0)": "y - 10 if y > 0 else y",
            "min(y + 10, 80)": "y + 10 if y < 80 else y",
        },
        "From close to an edge, a whole step crosses it. Stop on the edge, as `max(x - 10, 0)` does.",
        "Step left from 4 on paper.",
    ),
]
