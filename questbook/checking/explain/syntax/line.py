"""One line of unreadable code, and the repairs that can be made to it."""

import keyword
import tokenize
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from questbook.core.tokens import Token, tokens_in

CLOSERS = {"(": ")", "[": "]", "{": "}"}
VALUE_WORDS = ("True", "False", "None")


class Repair(NamedTuple):
    """All the lines once it is made, and what was wrong with the one numbered."""

    lines: list[str]
    number: int
    sentence: str

    @property
    def told(self) -> str:
        return f"Line {self.number}: {self.sentence}"


@dataclass
class Line:
    lines: list[str]
    number: int

    @property
    def text(self) -> str:
        return self.lines[self.number - 1]

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip(" \t"))

    @cached_property
    def tokens(self) -> list[Token]:
        return [token for token in tokens_in(self.text) if token.kind != tokenize.COMMENT]

    @property
    def first_word(self) -> str:
        return self.tokens[0].text if self.tokens else ""

    @property
    def end(self) -> int:
        """Where the code stops, before any comment."""
        return end_of(self.tokens[-1]) if self.tokens else 0

    @property
    def opens_a_block(self) -> bool:
        return self.text[: self.end].endswith(":")

    def rewritten(self, text: str, sentence: str) -> Repair:
        lines = list(self.lines)
        lines[self.number - 1] = text
        return Repair(lines, self.number, sentence)

    def with_span(self, start: int, end: int, new: str, sentence: str) -> Repair:
        return self.rewritten(self.text[:start] + new + self.text[end:], sentence)

    def with_token(self, token: Token, new: str, sentence: str) -> Repair:
        return self.with_span(token.start, end_of(token), new, sentence)

    def with_insertion(self, place: int, new: str, sentence: str) -> Repair:
        return self.with_span(place, place, new, sentence)

    def open_brackets(self, before: int) -> list[Token]:
        """Those that the line has opened, and not closed, before a place in it."""
        opened = []
        for token in self.tokens:
            if token.start >= before:
                break
            if token.text in CLOSERS:
                opened.append(token)
            elif token.text in CLOSERS.values() and opened:
                opened.pop()
        return opened


def end_of(token: Token) -> int:
    return token.start + len(token.text)


def is_name(token: Token) -> bool:
    return token.text.isidentifier() and not keyword.iskeyword(token.text)


def is_value(token: Token) -> bool:
    return is_name(token) or token.text in VALUE_WORDS or token.kind in (tokenize.NUMBER, tokenize.STRING)
