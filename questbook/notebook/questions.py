"""Predictions and quizzes, answered on the spot."""

import ast
from contextlib import redirect_stdout, suppress
from copy import deepcopy
from html import escape
from io import StringIO
from random import Random
from textwrap import dedent
from typing import Any

import ipywidgets as widgets

from questbook import cards, course
from questbook.checking.plain import plain, same
from questbook.checking.statements import UNREADABLE, free_names
from questbook.notebook.classes import report
from questbook.screen.box import Box


class Question(Box):
    """Its cards are its still, so a reply repeats the answer that was given."""

    def __init__(self, question: cards.Card, answering: widgets.HBox) -> None:
        self.reply = widgets.HTML()
        super().__init__([widgets.HTML(question.html), answering, self.reply], question.text)
        self.box.add_class("questbook-question")


class Prediction(Question):
    def __init__(self, code: str, namespace: dict[str, Any]) -> None:
        self.code = dedent(code).strip()
        self.namespace = namespace
        verb = "print" if "print(" in self.code else "give"
        self.guess = widgets.Text(placeholder="Click here, and type your guess", continuous_update=False)
        self.button = widgets.Button(description="Find out")
        self.guess.observe(self.reveal, "value")
        self.button.on_click(self.reveal)
        question = cards.framed(cards.BLUE, f"Predict: what will this {verb}?", cards.code(self.code))
        row = widgets.HBox([self.guess, self.button])
        super().__init__(question, row)

    def reveal(self, _: object = None) -> None:
        guess = self.guess.value.strip()
        if not guess:
            self.reply.value = cards.line("Type a guess first. A wrong one teaches you the most.").html
            return
        truth, right = self._run(guess)
        report("answer", self.code, right, guess)
        body = cards.code(truth) + _answer_given("You guessed", guess)
        if right:
            card = cards.framed(cards.GREEN, "Yes, you predicted it:", body)
        else:
            card = cards.framed(cards.AMBER, "Not quite. Can you see why Python says this?", body)
        self.reply.value = card.html

    def _run(self, guess: str) -> tuple[str, bool]:
        """What the code does, and whether the guess says so. It runs on copies, so it can run again."""
        printed = StringIO()
        try:
            namespace = {
                name: _copy(self.namespace[name]) for name in free_names(self.code) & {*self.namespace}
            }
            tree = ast.parse(self.code)
            last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
            with redirect_stdout(printed):
                exec(compile(tree, "<prediction>", "exec"), namespace)
                value = eval(ast.unparse(last), namespace) if last else None
        except Exception as error:
            kind = type(error).__name__
            advice = "\n(Have you run the cells above?)" if isinstance(error, NameError) else ""
            named = guess.lower().replace(" ", "") in ("error", "anerror") or kind.lower() in guess.lower()
            return f"{kind}: {error}{advice}", named
        if text := printed.getvalue():
            return text, _words(guess) == _words(text)
        with suppress(*UNREADABLE, TypeError):
            if same(plain(ast.literal_eval(guess)), plain(value)):
                return repr(value), True
        if isinstance(value, bool):
            guess = guess.title()
        return repr(value), guess == str(value)


def _answer_given(label: str, answer: str) -> cards.Card:
    text = f"{label}: {answer}"
    return cards.Card(f'<div style="margin:3px 0;opacity:0.75">{escape(text)}</div>', text)


def _copy(value: object) -> object:
    return deepcopy(value) if isinstance(value, list | dict | set) else value


def _words(text: str) -> list[str]:
    """A one-line box cannot hold line breaks, so spaces or commas stand for them."""
    return text.replace(",", " ").strip("\"'").split()


class QuizBox(Question):
    def __init__(self, name: str) -> None:
        self.quiz = course.find_quiz(name)
        self.replies = dict([self.quiz.right, *self.quiz.wrong.items()])
        choices = Random(name).sample(list(self.replies), len(self.replies))
        self.buttons = [widgets.Button(description=each, layout={"width": "auto"}) for each in choices]
        for button in self.buttons:
            button.on_click(self.choose)
        heading, _, code = self.quiz.question.partition("\n")
        question = cards.framed(cards.BLUE, heading, cards.code(code) if code else cards.NOTHING)
        row = widgets.HBox(self.buttons, layout={"flex_flow": "row wrap"})
        super().__init__(question, row)

    def choose(self, button: widgets.Button) -> None:
        right = button.description == self.quiz.right[0]
        report("answer", self.quiz.question, right, button.description)
        reply = cards.line(self.replies[button.description]) + _answer_given("You chose", button.description)
        if right:
            self.reply.value = cards.framed(cards.GREEN, "Yes.", reply).html
        else:
            self.reply.value = cards.framed(cards.AMBER, "Not that one.", reply).html
