from collections.abc import Callable

import ipywidgets as widgets
from ipywidgets import FloatSlider

from questbook.course.exercise import Mistake


def make_slider(
    label: str, value: float, low: float, high: float, when_moved: Callable[..., None]
) -> FloatSlider:
    slider = FloatSlider(description=label, value=value, min=low, max=high)
    slider.observe(when_moved, names="value")
    return slider


def make_slider_with_lambda(
    label: str, value: float, low: float, high: float, when_moved: Callable[..., None]
) -> FloatSlider:
    slider = widgets.FloatSlider(value, min=low, max=high)
    slider.description = label
    slider.observe(lambda change: when_moved(change), "value")
    return slider


OTHER_ANSWERS = [make_slider_with_lambda]

MISTAKES = [
    Mistake(
        "listen-to-every-change",
        "listen to every change",
        {', names="value"': ""},
        'Your slider calls back when anything about it changes. Add `names="value"`, to hear only about '
        "moves.",
        "Print each change, and drag the slider once.",
    ),
    Mistake(
        "never-connect-the-slider",
        "never connect the slider",
        {'    slider.observe(when_moved, names="value")\n': ""},
        "The slider moves, but nothing hears it. Connect it with `slider.observe(...)`.",
        "Compare it with `on_click` in `make_button`.",
    ),
    Mistake(
        "leave-out-the-range",
        "leave out the range",
        {", min=low, max=high": ""},
        "A slider runs from 0 to 100 unless you say otherwise. Give it `min` and `max`.",
        "Ask what became of Wally's 120 health.",
    ),
    Mistake(
        "return-nothing",
        "return nothing",
        {"    return slider": "    slider"},
        "The lab needs the slider itself. End with a line that returns it.",
        "A cell shows its last line, but a function must return.",
    ),
]
