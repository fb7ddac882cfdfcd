"""Folds away a flood of printed text. Shown whole, it would freeze the browser and its stop button."""

import sys
from html import escape
from io import StringIO
from typing import Any, TextIO

from questbook import cards
from questbook.checking.guard import Stopped, meter

LINES_SHOWN = 1_000
CHARACTERS_SHOWN = 100_000
CHARACTERS_FOLDED = 500_000
LAST_LINES_SHOWN = 10
LAST_CHARACTERS_KEPT = 2_000
ENDLESS_LINES = 2_000_000
ENDLESS_CHARACTERS = 200_000_000


class FoldingOutput:
    """Stands in for standard output while one cell runs."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.is_folding = True
        self._lines = 0
        self._characters = 0
        self._folded = StringIO()
        self._folded_lines = 0
        self._ending = ""

    def write(self, text: str) -> int:
        if not self.is_folding:
            return self.stream.write(text)
        room = CHARACTERS_SHOWN - self._characters if self._lines < LINES_SHOWN else 0
        self._lines += text.count("\n")
        self._characters += len(text)
        if room > 0:
            self.stream.write(text[:room])
        if len(text) > room:
            self._fold(text[max(room, 0) :])
        return len(text)

    def _fold(self, text: str) -> None:
        self._folded_lines += text.count("\n")
        self._folded.write(text[: CHARACTERS_FOLDED - self._folded.tell()])
        self._ending = (self._ending + text)[-LAST_CHARACTERS_KEPT:]
        is_endless = self._lines > ENDLESS_LINES or self._characters > ENDLESS_CHARACTERS
        # Under the guard it is the steps that tell, as a long trial may print any amount.
        if is_endless and not meter.is_running:
            raise Stopped("printed on and on")

    def folded_card(self) -> cards.Card | None:
        folded = self._folded.getvalue()
        if not folded:
            return None
        summary = f"{max(self._folded_lines, 1):,} more lines were printed."
        inside = escape(folded)
        if len(folded) == CHARACTERS_FOLDED:
            inside += "\n... (the rest is too long to show)"
        opening = f"<details><summary>{summary} Click to unfold.</summary><pre>{inside}</pre></details>"
        ending = "\n".join(self._ending.splitlines()[-LAST_LINES_SHOWN:])
        body = cards.Card(opening, summary) + cards.line("It ended with:", faint=True) + cards.code(ending)
        return cards.framed(cards.BLUE, "This cell printed a lot", body)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def start_folding(cell: object) -> None:
    sys.stdout = FoldingOutput(sys.stdout)


def stop_folding(result: object) -> None:
    output = sys.stdout
    if not isinstance(output, FoldingOutput):
        return
    # Something made in the cell, such as a log's handler, may go on writing through it.
    output.is_folding = False
    sys.stdout = output.stream
    if card := output.folded_card():
        card.show()
