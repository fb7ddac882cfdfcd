"""Lesson 5: a drawing and a button."""

from collections.abc import Callable
from typing import Any

from games.castle_battle.exercises.cases import any_name
from questbook.checking.probes import shapes_drawn
from questbook.course.exercise import Exercise, call


def bricks_drawn(draw: Callable[..., object], hit_points: int) -> list[dict[str, Any]]:
    return shapes_drawn(draw, hit_points, colors=("green", "orange", "red"))


def button_made(make_button: Callable[..., Any], label: str, when_clicked: object) -> object:
    from ipywidgets import Button

    clicks: list[object] = []
    button = make_button(label, lambda *given: clicks.append(given))
    if not isinstance(button, Button):
        return button
    early = len(clicks)
    # Button.click would log an error in a handler instead of raising it.
    for handler in button._click_handlers.callbacks:
        handler(button)
    seen = {"description": button.description, "calls before a click": early}
    button.close()
    return seen | {"calls for one click": len(clicks) - early}


EXERCISES = [
    Exercise(
        "draw_bricks",
        examples={
            "one": call(1),
            "orange": call(4),
            "none": call(0),
            "below zero": call(-2),
            "too many": call(21),
        },
        generate=lambda rng: call(rng.randint(2, 12)),
        generated=2,
        probe=bricks_drawn,
        result_label="draws",
        part="board",
        points=3,
        hints=[
            "`for x in range(3):` gives 0, 1 and 2, which are just the places for three bricks.",
            "`min(hit_points, 20)` is how many bricks to draw.",
            "Each brick is `Rectangle((x, 0), 0.8, 1, color=...)`, and it must go to `ax.add_patch`.",
        ],
    ),
    Exercise(
        "make_button",
        examples={"the attack button": call("Attack", print)},
        generate=lambda rng: call(any_name(rng), print),
        generated=2,
        probe=button_made,
        result_label="makes",
        part="controls",
        points=2,
        hints=[
            "There are three steps: make the button, tell it what to call, and return it.",
            "Hand the function over without calling it: `button.on_click(when_clicked)`.",
        ],
    ),
]
