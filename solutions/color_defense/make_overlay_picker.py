from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from ipywidgets import Dropdown

from questbook.course.exercise import Mistake


def make_overlay_picker(names: list[str], when_picked: Callable[[str], object]) -> Dropdown:
    def changed(change: dict[str, Any]) -> None:
        when_picked(change["new"])

    picker = Dropdown(options=names, description="Overlay")
    picker.observe(changed, names="value")
    return picker


def make_overlay_picker_with_lambda(names: list[str], when_picked: Callable[[str], object]) -> Dropdown:
    picker = widgets.Dropdown(description="Overlay")
    picker.options = names
    picker.observe(lambda change: when_picked(change.new), "value")
    return picker


OTHER_ANSWERS = [make_overlay_picker_with_lambda]

MISTAKES = [
    Mistake(
        "pass-on-the-whole-change",
        "pass on the whole change",
        {'change["new"]': "change"},
        '`when_picked` wants just the name, which is `change["new"]`.',
        "Print `change`, and read its keys.",
    ),
    Mistake(
        "pass-on-the-old-choice",
        "pass on the old choice",
        {'change["new"]': 'change["old"]'},
        'That is the choice from before. The one just picked is `change["new"]`.',
        "The overlay lags one choice behind. Let them see it.",
    ),
    Mistake(
        "return-something-other-than-the-menu",
        "return something other than the menu",
        {"return picker": "return [picker]"},
        "End by returning the `Dropdown` itself, with no `VBox` round it.",
        "The snack menu needed a box only because it had a label too.",
    ),
    Mistake(
        "observe-every-change",
        "observe every change",
        {', names="value"': ""},
        '`when_picked` hears of other changes to the menu too. Give `observe` `names="value"`.',
        "Print each change, and see that the index and the label change as well.",
    ),
]
