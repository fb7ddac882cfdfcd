from collections.abc import Callable

import ipywidgets as widgets
from ipywidgets import IntSlider

from questbook.course.exercise import Mistake


def troop_slider(held: int, on_slide: Callable[[int], object]) -> IntSlider:
    slider = IntSlider(value=held, min=0, max=held)
    slider.observe(lambda change: on_slide(change["new"]), names="value")
    return slider


def troop_slider_reading_its_value(held: int, on_slide: Callable[[int], object]) -> IntSlider:
    slider = widgets.IntSlider(held, 0, held, description="Troops")

    def moved(change: object) -> None:
        on_slide(slider.value)

    slider.observe(moved, "value")
    return slider


OTHER_ANSWERS = [troop_slider_reading_its_value]

MISTAKES = [
    Mistake(
        "pass-on-the-whole-change",
        "pass on the whole change",
        {'change["new"]': "change"},
        '`on_slide` is given the whole dictionary. It wants only the number, `change["new"]`.',
        "Print `change` once, and read it together.",
    ),
    Mistake(
        "keep-the-usual-maximum",
        "keep the usual maximum",
        {", max=held": ""},
        "The slider ends at 100, whatever the army. Give it `max=held`.",
        "Ask what happens with 30 troops, and with 300.",
    ),
    Mistake(
        "forget-to-return-the-slider",
        "forget to return the slider",
        {"    return slider": ""},
        "The slider never reaches the game. End with a line that returns it.",
        "Ask what a function with no `return` gives.",
    ),
    Mistake(
        "leave-out-names",
        "leave out names",
        {', names="value"': ""},
        '`on_slide` hears about more than the value. Give `observe` the argument `names="value"`.',
        "Print every change that arrives.",
    ),
]
