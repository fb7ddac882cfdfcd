"""Stops a cell that prints without end. The flood would freeze the browser, and the stop button with it."""

import sys
from typing import Any, TextIO

from questbook.checking.guard import Stopped

MOST_LINES = 10_000
MOST_CHARACTERS = 1_000_000


class Rationed:
    """Stands in for standard output while one cell runs."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.is_counting = True
        self._lines = 0
        self._characters = 0

    def write(self, text: str) -> int:
        if self.is_counting:
            self._lines += text.count("\n")
            self._characters += len(text)
            if self._lines > MOST_LINES or self._characters > MOST_CHARACTERS:
                self._lines = self._characters = 0
                raise Stopped("printed on and on")
        return self.stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def start_rationing(cell: object) -> None:
    sys.stdout = Rationed(sys.stdout)


def stop_rationing(result: object) -> None:
    rationed = sys.stdout
    if isinstance(rationed, Rationed):
        # Something made in the cell, such as a log's handler, may go on writing through it.
        rationed.is_counting = False
        sys.stdout = rationed.stream
