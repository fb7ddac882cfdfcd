from collections.abc import Callable

import ipywidgets as widgets
from ipywidgets import Button, HBox

from questbook.course.exercise import Mistake


def make_arrow_pad(when_clicked: Callable[[Button], None]) -> HBox:
    buttons = []
    for direction in ["Left", "Up", "Down", "Right"]:
        button = Button(description=direction)
        button.on_click(when_clicked)
        buttons.append(button)
    return HBox(buttons)


def make_arrow_pad_by_comprehension(when_clicked: Callable[[Button], None]) -> HBox:
    pad = widgets.HBox([widgets.Button(description=word) for word in ("Left", "Up", "Down", "Right")])
    for button in pad.children:
        button.on_click(lambda pressed: when_clicked(pressed))
    return pad


OTHER_ANSWERS = [make_arrow_pad_by_comprehension]

MISTAKES = [
    Mistake(
        "connect-only-the-last-button",
        "connect only the last button",
        {
            "        button.on_click(when_clicked)\n": "",
            "    return HBox": "    button.on_click(when_clicked)\n    return HBox",
        },
        "Only the last button works. `on_click` belongs inside the loop.",
        "Ask what `button` holds once the loop is over.",
    ),
    Mistake(
        "return-the-list",
        "return the list",
        {"HBox(buttons)": "buttons"},
        "A list is not a widget. Put the buttons in an `HBox`, and return that.",
        "Show a list of buttons in a cell, and then an `HBox` of them.",
    ),
    Mistake(
        "never-connect-the-buttons",
        "never connect the buttons",
        {"        button.on_click(when_clicked)\n": ""},
        "The buttons are there, but a click does nothing. Give each one `on_click(when_clicked)`.",
        "A widget does nothing until it is handed a function.",
    ),
    Mistake(
        "call-the-handler-at-once",
        "call the handler at once",
        {"on_click(when_clicked)": "on_click(when_clicked())"},
        "Brackets call `when_clicked` now. Hand `on_click` just its name, to be called at each click.",
        "Compare it with the owl button's `on_click(choose)`.",
    ),
]
