"""Exercises on keys, walking and the game's modes."""

from collections.abc import Callable
from random import Random
from typing import Any

from games.wizards_quest.content import ARROWS
from questbook.course.exercise import Case, Exercise, call

MODES = ("intro", "exploring", "battle", "won", "lost")
EVENTS = ("begin", "monster", "treasure", "victory", "defeat")


def lair(x: int, y: int, guardian: bool) -> dict[str, Any]:
    return {"x": x, "y": y, "guardian": guardian}


def step_case(rng: Random) -> Case:
    x = rng.choice([rng.randint(0, 12), rng.randint(0, 1200), rng.randint(1188, 1200)])
    return call(x, rng.randint(0, 80), rng.choice([*ARROWS, *ARROWS, "x", "Enter"]))


def meeting_case(rng: Random) -> Case:
    x = rng.randint(200, 1000)
    y = rng.randint(30, 50)
    across = rng.choice([-90, -41, -40, -1, 0, 12, 40, 41, 90])
    up = rng.choice([-30, -21, -20, 0, 20, 21])
    return call(x + across, y + up, lair(x, y, rng.random() < 0.35))


def pad_made(make_arrow_pad: Callable[..., Any], when_clicked: object) -> object:
    from ipywidgets import Button, HBox

    clicked: list[str] = []
    pad = make_arrow_pad(lambda button: clicked.append(button.description))
    if not isinstance(pad, HBox):
        return "something that is not an HBox" if pad is not None else None
    buttons = [each for each in pad.children if isinstance(each, Button)]
    seen = {"buttons": [button.description for button in buttons]}
    for button in buttons:
        # Button.click would log an error in a handler instead of raising it.
        for handler in button._click_handlers.callbacks:
            handler(button)
    for widget in (*pad.children, pad):
        widget.close()
    return seen | {"clicks reported, after one on each": clicked}


EXERCISES = [
    Exercise(
        "take_step",
        examples={
            **{f"{key} in the open": call(500, 40, key) for key in ARROWS},
            "the left edge": call(0, 40, "ArrowLeft"),
            "near the right edge": call(1195, 40, "ArrowRight"),
            "the top": call(500, 80, "ArrowUp"),
            "the bottom": call(500, 0, "ArrowDown"),
            "near the left edge": call(4, 40, "ArrowLeft"),
            "near the top": call(500, 75, "ArrowUp"),
            "near the bottom": call(500, 4, "ArrowDown"),
            "another key": call(500, 40, "x"),
        },
        generate=step_case,
        points=2,
        hints=[
            "Give each of the four keys its own branch, and return `[x, y]` once, after them all.",
            "`max(x - 10, 0)` never goes below 0, and `min(x + 10, 1200)` never goes above 1200.",
        ],
    ),
    Exercise(
        "walk_frame",
        examples={f"step {steps}": call(steps) for steps in (0, 1, 2, 7, 8)},
        generate=lambda rng: call(rng.randint(0, 5000)),
        part="board",
        hints=[
            "`steps // 2` goes up by one on every second step.",
            "`% 4` turns 0, 1, 2, 3, 4, 5 into 0, 1, 2, 3, 0, 1. Divide first, and then wrap.",
        ],
    ),
    Exercise(
        "reaches_monster",
        examples={
            "short of a guardian": call(959, 40, lair(960, 40, True)),
            "level with a guardian": call(960, 0, lair(960, 40, True)),
            "past a guardian": call(1100, 80, lair(960, 40, True)),
            "just in reach": call(560, 60, lair(600, 80, False)),
            "just too far along": call(641, 80, lair(600, 80, False)),
            "sneaking by": call(600, 59, lair(600, 80, False)),
            "sneaking by on the far side": call(600, 21, lair(600, 0, False)),
            "in reach from behind": call(640, 20, lair(600, 0, False)),
        },
        generate=meeting_case,
        points=2,
        hints=[
            'Start with `if lair["guardian"]:`. That branch needs only one comparison, and no `y`.',
            '`abs(x - lair["x"])` is how far apart they are, on either side. Join two such tests with `and`.',
        ],
    ),
    Exercise(
        "make_arrow_pad",
        examples={"the pad": call(print)},
        probe=pad_made,
        result_label="makes",
        part="controls",
        points=2,
        hints=[
            "Loop over a list of the four words. Make a button for each, and append it to a list.",
            "Call `button.on_click(when_clicked)` inside the loop. Return `HBox(buttons)` after it.",
        ],
    ),
    Exercise(
        "next_mode",
        examples={f"{event} in {mode}": call(mode, event) for mode in MODES for event in EVENTS},
        generate=lambda rng: call(rng.choice(MODES), rng.choice([*EVENTS, f"key {rng.randint(1, 99)}"])),
        generated=10,
        points=3,
        hints=[
            'Each of the five arrows can be one `if`, such as `if mode == "intro" and event == "begin":`.',
            "When no arrow fits, the last line returns `mode` as it was.",
        ],
    ),
]
