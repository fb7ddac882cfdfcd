from collections.abc import Callable

import ipywidgets as widgets
from ipywidgets import Button

from questbook.course.exercise import Mistake


def make_button(label: str, when_clicked: Callable[[Button], None]) -> Button:
    button = Button(description=label)
    button.on_click(when_clicked)
    return button


def make_button_with_lambda(label: str, when_clicked: Callable[[Button], None]) -> Button:
    button = widgets.Button(button_style="success")
    button.description = label
    button.on_click(lambda clicked: when_clicked(clicked))
    return button


OTHER_ANSWERS = [make_button_with_lambda]

MISTAKES = [
    Mistake(
        "call-the-function-too-early",
        "call the function too early",
        {"on_click(when_clicked)": "on_click(when_clicked(button))"},
        "Brackets after `when_clicked` call it straight away. Leave them off, and the button calls it later.",
        "Compare giving someone your phone number with ringing them.",
    ),
    Mistake(
        "leave-the-button-unwired",
        "leave the button unwired",
        {"    button.on_click(when_clicked)\n": ""},
        "The button looks right, but a click does nothing. Connect it with `button.on_click(...)`.",
        "Click an unwired button together.",
    ),
    Mistake(
        "never-return-the-button",
        "never return the button",
        {"    return button": "    return None"},
        "The game never gets your button. Keep it in a variable, connect it, and then `return` that "
        "variable.",
        "A cell shows its last line, but a function hands back only what it returns.",
    ),
    Mistake(
        "put-the-parameter-in-quotes",
        "put the parameter in quotes",
        {"=label": '="label"'},
        'Every button says "label". Leave the quotes off, to use the value passed in.',
        'Print `label` and `"label"` side by side.',
    ),
    Mistake(
        "give-the-label-without-its-name",
        "give the label without its name",
        {"description=label": "label"},
        "A `Button` takes its text by name: `Button(description=label)`.",
        "Set their call beside the bell's.",
    ),
]
