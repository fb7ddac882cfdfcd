"""The kernel's end of the canvas. A sprite crosses to the browser once. A frame is a list of numbers."""

from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from questbook.screen.sprites import Frame, Sprite

MOST_HELD_PIXELS = 30_000_000
MOST_HELD_SPRITES = 3_000


def _text_of(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


class Canvas(anywidget.AnyWidget):
    _esm = _text_of("keyboard.js") + _text_of("canvas.js")
    _css = _text_of("panel.css")

    size = traitlets.Tuple().tag(sync=True)
    title = traitlets.Unicode().tag(sync=True)
    pointer_events = traitlets.Tuple().tag(sync=True)

    def __init__(self, on_event: Callable[[dict[str, Any]], None], **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(lambda widget, event, buffers: on_event(event))
        self.is_running = False
        self.forget()

    def forget(self) -> None:
        """Assume that the browser holds nothing, as after a reload."""
        self._held: set[int] = set()
        self._held_pixels = 0
        self._shown: object = None

    def show(self, frame: Frame, running: bool, *, answers_tick: bool = False) -> None:
        """Send a frame, unless it is the one on show and the browser is not waiting for it."""
        self.is_running = running
        if self._held_pixels > MOST_HELD_PIXELS or len(self._held) > MOST_HELD_SPRITES:
            self.forget()
        message: dict[str, Any] = {"running": running, "tick": answers_tick, "forget": not self._held}
        numbers: list[float] = []
        new: list[Sprite] = []
        for sprite, *placing in frame.stamps:
            if sprite.number not in self._held:
                self._held.add(sprite.number)
                self._held_pixels += sprite.image.width * sprite.image.height
                new.append(sprite)
            numbers.append(sprite.number)
            numbers += placing
        if (numbers, running) == self._shown:
            if answers_tick:
                self.send(message)
            return
        self._shown = numbers, running
        message["sprites"] = [[each.number, *each.size, *each.origin, each.smooth] for each in new]
        self.send(message, [array("f", numbers).tobytes(), *(each.png for each in new)])
