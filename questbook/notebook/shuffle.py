"""The last step of help before the solution: its lines, shuffled, to put in order."""

from functools import partial
from html import escape
from random import Random

import ipywidgets as widgets

from questbook import cards
from questbook.checking.verdict import try_answer
from questbook.course import Chapter
from questbook.screen.box import Box


class ShuffledLines(Box):
    def __init__(self, chapter: Chapter, name: str, solution: str) -> None:
        self.chapter = chapter
        self.name = name
        lines = [line for line in solution.splitlines() if line.strip()]
        ordered = [line for line in lines if not line.strip().startswith(("#", '"""'))]
        self.lines = list(ordered)
        rng = Random(name)
        while self.lines == ordered and len(set(ordered)) > 1:
            rng.shuffle(self.lines)
        self.labels = [widgets.HTML() for _ in ordered]
        self.reply = widgets.HTML()
        self.try_button = widgets.Button(description="Try this order")
        self.try_button.on_click(self.try_order)
        heading = cards.line(
            "The lines of a solution are mixed up. Put them in order. The indents are clues."
        )
        self.arrows: dict[tuple[int, int], widgets.Button] = {}
        rows = [self._row(index) for index in range(len(ordered))]
        text = (heading + cards.code("\n".join(self.lines))).text
        super().__init__([widgets.HTML(heading.html), *rows, self.try_button, self.reply], text)
        self._relabel()

    def _row(self, index: int) -> widgets.HBox:
        buttons = []
        for icon, other in (("up", index - 1), ("down", index + 1)):
            button = widgets.Button(icon=f"arrow-{icon}", tooltip=f"Move {icon}", layout={"width": "34px"})
            button.disabled = not 0 <= other < len(self.lines)
            button.on_click(partial(self.swap, index, other))
            buttons.append(button)
            self.arrows[index, other - index] = button
        return widgets.HBox([*buttons, self.labels[index]])

    def swap(self, first: int, second: int, _: object = None) -> None:
        self.lines[first], self.lines[second] = self.lines[second], self.lines[first]
        self.reply.value = ""
        self._relabel()
        # The focus goes with the line, so that pressing again moves the same line on.
        way = 1 if second > first else -1
        onward = self.arrows[second, way]
        arrow = self.arrows[second, -way] if onward.disabled else onward
        arrow.focus()

    def _relabel(self) -> None:
        for label, line in zip(self.labels, self.lines, strict=True):
            label.value = f'<div style="{cards.CODE}white-space:pre">{escape(line)}</div>'

    def try_order(self, _: object = None) -> None:
        code = "\n".join(self.lines) + "\n"
        try:
            compile(code, "<shuffled lines>", "exec")
        except SyntaxError as error:
            details = cards.line(f"Python cannot read line {error.lineno} where it stands: {error.msg}.")
        else:
            failure = try_answer(self.chapter, self.name, code).failure
            if failure is None:
                next_step = cards.line("Now type it into your own cell, and run the check.")
                self.reply.value = cards.framed(cards.GREEN, "That order works.", next_step).html
                return
            details = cards.failure_details(failure)
        self.reply.value = cards.framed(cards.AMBER, "Not that order.", details).html
