"""The container that panels and questions share."""

from collections.abc import Sequence
from typing import Any

import ipywidgets as widgets
from IPython.display import display


class Box:
    """Widgets in a column, with a fixed text form for where widgets cannot be shown."""

    def __init__(self, children: Sequence[widgets.Widget], text: str) -> None:
        self.box = widgets.VBox(children, layout={"max_width": "804px"})
        self.as_text = text

    def _repr_mimebundle_(self, **keywords: Any) -> dict[str, Any]:
        return {**self.box._repr_mimebundle_(**keywords), "text/plain": self.as_text}

    def show(self) -> None:
        display(self)
