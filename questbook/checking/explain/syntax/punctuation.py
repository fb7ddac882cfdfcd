"""Repairs to colons, equals signs, quotes, brackets, commas and operators."""

import tokenize
from collections.abc import Iterator
from itertools import pairwise

from questbook.checking.explain.syntax.line import CLOSERS, Line, Repair, end_of, is_name, is_value
from questbook.core.tokens import Token

BLOCK_WORDS = ("if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with")
IN_PLACE_OF_A_COLON = (";", "{", "then", "do", ",", ".")
COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")
NEED_A_RIGHT_SIDE = ("+", "-", "*", "/", "//", "%", "=", "+=", "-=", "and", "or", *COMPARISONS)


def colons(line: Line) -> Iterator[Repair]:
    if line.first_word in BLOCK_WORDS:
        sentence = f"A line that starts with `{line.first_word}` must end with a colon, `:`."
        if line.tokens[-1].text in IN_PLACE_OF_A_COLON:
            yield line.with_token(line.tokens[-1], ":", sentence)
        yield line.with_insertion(line.end, ":", sentence)
    elif line.opens_a_block:
        sentence = "This line starts no block, so it needs no colon at its end."
        yield line.with_span(line.end - 1, line.end, "", sentence)


def equals_signs(line: Line) -> Iterator[Repair]:
    signs = [token for token in line.tokens if token.text == "="]
    compares = "One `=` stores a value. To compare two values, write `==`."
    if line.first_word == "return":
        compares = "`return` cannot store a value with `=`. Store it on the line above, or compare with `==`."
    elif signs and line.first_word not in BLOCK_WORDS and not line.open_brackets(signs[0].start):
        compares = (
            "`=` stores into a name, which stands alone on its left. To compare two values, write `==`."
        )
    for sign in signs:
        if line.open_brackets(sign.start) and line.open_brackets(sign.start)[-1].text == "{":
            yield line.with_token(sign, ":", "In a dictionary, a colon goes between a key and its value.")
        if _names_an_argument(line, sign):
            yield line.with_token(
                sign, "==", "Values that are given by name, with `=`, go after all the others."
            )
        yield line.with_token(sign, "==", compares)
    if len(signs) > 1:
        yield line.rewritten(line.text.replace(" = ", " == "), compares)
    if line.first_word == "for" and signs:
        yield line.with_token(signs[0], " in ", "A loop is written `for item in items:`, with `in`.")


def _names_an_argument(line: Line, sign: Token) -> bool:
    opened = line.open_brackets(sign.start)
    if not opened or opened[-1].text != "(" or opened[-1] == line.tokens[0]:
        return False
    called = line.tokens[line.tokens.index(opened[-1]) - 1]
    *_, before_name, name = line.tokens[: line.tokens.index(sign)]
    return is_name(called) and is_name(name) and before_name.text in ("(", ",")


def quotes(line: Line) -> Iterator[Repair]:
    for quote, other in ("\"'", "'\""):
        if line.text.count(quote) % 2 == 0:
            continue
        if line.text.count(other) % 2:
            sentence = "This text starts with one kind of quote, and ends with the other."
            yield line.rewritten(line.text.replace(other, quote), sentence)
        first = line.text.index(quote)
        last = line.text.rindex(quote)
        if line.text[first + 1 : last].count(quote) == 1:
            inner = line.text.index(quote, first + 1)
            if line.text[inner - 1].isalpha() and line.text[inner + 1].isalpha():
                sentence = f"The `{quote}` inside this text ends it early. Put `{other}` round the text."
                yield line.with_span(inner, inner + 1, "", sentence)
        for place in range(len(line.text), -1, -1):
            yield line.with_insertion(place, quote, f"Some text here lacks one of its two `{quote}` quotes.")


def brackets(line: Line) -> Iterator[Repair]:
    for token in line.tokens:
        if token.text not in CLOSERS.values():
            continue
        opened = line.open_brackets(token.start)
        if not opened:
            yield line.with_token(token, "", f"There is a `{token.text}` here that closes nothing.")
            opener = next(each for each in CLOSERS if CLOSERS[each] == token.text)
            for earlier in line.tokens:
                sentence = f"There is a `{token.text}` here that closes nothing. Its `{opener}` is missing."
                yield line.with_insertion(earlier.start, opener, sentence)
        elif token.text != CLOSERS[opened[-1].text]:
            opener = opened[-1].text
            yield line.with_token(
                token, CLOSERS[opener], f"A `{opener}` closes with `{CLOSERS[opener]}`, not `{token.text}`."
            )
            yield line.with_insertion(token.start, CLOSERS[opener], _never_closed(opener))
    opened = line.open_brackets(line.end)
    if opened:
        closers = "".join(CLOSERS[token.text] for token in reversed(opened))
        for token in reversed(line.tokens):
            yield line.with_insertion(end_of(token), closers, _never_closed(opened[-1].text))
        # What it holds may run over several lines.
        for number in range(line.number + 1, len(line.lines) + 1):
            later = Line(line.lines, number)
            closed = later.with_insertion(later.end, closers, _never_closed(opened[-1].text))
            yield closed._replace(number=line.number)


def _never_closed(opener: str) -> str:
    return f"A `{opener}` opens here, and needs a `{CLOSERS[opener]}` to close it."


def gaps(line: Line) -> Iterator[Repair]:
    """Two values side by side, or an operator with nothing after it."""
    for before, after in pairwise(line.tokens):
        if before.text == "0" and after.kind == tokenize.NUMBER:
            continue
        if (is_value(before) or before.text in CLOSERS.values()) and (is_value(after) or after.text == "{"):
            if _starts_a_name(line, before, after):
                joined = f"{before.text}_{after.text}"
                sentence = f"A name cannot have a space in it. Write `{joined}`, or put text in quotes."
                yield line.with_span(before.start, end_of(after), joined, sentence)
            yield from _between(line, before.text, after.text, end_of(before))
    yield from _lone_operators(line)
    if line.tokens and line.tokens[-1].text != ",":
        yield line.with_insertion(line.end, ",", "A comma is missing at the end of this line.")


def _lone_operators(line: Line) -> Iterator[Repair]:
    for before, token in pairwise(line.tokens):
        if before.text in ("and", "or") and token.text in COMPARISONS:
            sentence = f"Each side of `{before.text}` is a whole question. Name the value again after it."
            yield line.with_insertion(token.start, " value ", sentence)
    for token in line.tokens:
        if token.text in NEED_A_RIGHT_SIDE:
            yield line.with_insertion(end_of(token), " value ", f"`{token.text}` needs a value after it.")


def _starts_a_name(line: Line, before: Token, after: Token) -> bool:
    """Whether two words stand where a name is being given: before an `=`, or after `def`."""
    is_named = line.first_word == "def" or any(token.text == "=" for token in line.tokens[2:])
    return (
        is_named
        and is_name(before)
        and is_name(after)
        and before in line.tokens[:2]
        and not line.open_brackets(before.start)
    )


def _between(line: Line, before: str, after: str, place: int) -> Iterator[Repair]:
    between = f"between `{before[:30]}` and `{after[:30]}`"
    if before[0].isdigit() and after.isidentifier() and line.text[place:].startswith(after):
        yield line.with_insertion(
            place, "*", f"To multiply, write `*` {between}. A name cannot start with a digit."
        )
    if line.open_brackets(place):
        yield line.with_insertion(place, ",", f"A comma is missing {between}, or else an operator.")
        yield line.with_insertion(place, ":", f"A colon is missing {between}.")
    yield line.with_insertion(place, "+", f"An operator, such as `+`, `=` or `and`, is missing {between}.")
    if line.first_word == "for":
        yield line.with_insertion(place, " in", f"`in` is missing {between}.")


def strays(line: Line) -> Iterator[Repair]:
    for token in line.tokens:
        if token.kind == tokenize.NUMBER and token.text.startswith("0"):
            yield line.with_token(token, token.text.lstrip("0"), "A whole number cannot start with 0.")
        elif not is_value(token):
            yield line.with_token(token, "", f"The `{token.text}` does not belong here.")
