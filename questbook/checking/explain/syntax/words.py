"""Repairs to characters, keywords and names."""

import keyword
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise

from questbook.checking.explain.syntax.line import Line, Repair, end_of, is_name, is_value

STRAIGHT_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
MATHS_SIGNS = {
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "\u00d7": "*",
    "÷": "/",
    "\u2212": "-",
    "\u2013": "-",
    "²": "**2",
}
# What is written, with single spaces between its words, and how Python says it.
SPELLINGS = {
    "else if": "elif",
    "elseif": "elif",
    "elsif": "elif",
    "=<": "<=",
    "=>": ">=",
    "=!": "!=",
    "<>": "!=",
    "===": "==",
    "!==": "!=",
    "< =": "<=",
    "> =": ">=",
    "= =": "==",
    "! =": "!=",
    "+ =": "+=",
    "- =": "-=",
    "&&": "and",
    "||": "or",
    "!": "not",
    "function": "def",
    "foreach": "for",
    "mod": "%",
}
DECLARING_WORDS = ("var", "let", "const", "int", "float", "string", "bool")


def characters(line: Line) -> Iterator[Repair]:
    straight = line.text.translate(STRAIGHT_QUOTES)
    if straight != line.text:
        yield line.rewritten(straight, "That quote is curly. Type a straight one instead.")
    for character in dict.fromkeys(line.text):
        if character.isascii():
            continue
        plain = MATHS_SIGNS.get(character) or unicodedata.normalize("NFKC", character)
        if character.isspace() or unicodedata.category(character) == "Cf":
            sentence = "It holds an invisible character, which comes from pasting. Type the line again."
            yield line.rewritten(line.text.replace(character, " " if character.isspace() else ""), sentence)
        elif plain.isascii():
            yield line.rewritten(
                line.text.replace(character, plain), f"Python has no `{character}`. Type `{plain}`."
            )


def other_languages(line: Line) -> Iterator[Repair]:
    starts = {token.start for token in line.tokens}
    for written, right in SPELLINGS.items():
        for start in sorted(starts):
            end = start + len(written)
            is_whole_word = not (written[-1].isalpha() and line.text[end : end + 1].isidentifier())
            if line.text.startswith(written, start) and is_whole_word:
                rest = line.text[start:].replace(written, f"{right} ")
                yield line.rewritten(line.text[:start] + rest, f"Python writes `{written}` as `{right}`.")
    yield from _whole_line_habits(line)
    for before, token in pairwise(line.tokens):
        if token.text in ("x", "X") and (is_value(before) or before.text == ")"):
            yield line.with_token(token, "*", "To multiply, write `*`, and not `x`.")


def _whole_line_habits(line: Line) -> Iterator[Repair]:
    code = line.text[line.indent : line.end].removesuffix(";")
    for sign in "+-":
        if code.endswith(sign * 2):
            right = f"{code[:-2].strip()} {sign}= 1"
            yield line.with_span(
                line.indent, line.end, right, f"Python has no `{sign * 2}`. Write `{right}`."
            )
    if code.startswith("//"):
        yield line.with_insertion(line.indent, "#", "A comment starts with `#`, and not `//`.")
    if line.first_word == "print" and code[5:6] == " ":
        right = f"print({code[5:].strip()})"
        yield line.with_span(line.indent, line.end, right, f"`print` needs round brackets: `{right}`.")
    if line.first_word in DECLARING_WORDS:
        sentence = f"A variable needs no `{line.first_word}` in front. Just give it a value."
        yield line.rewritten(line.text.replace(f"{line.first_word} ", "", 1), sentence)


def branches(line: Line) -> Iterator[Repair]:
    if line.first_word == "else" and len(line.tokens) > 2 and line.opens_a_block:
        yield line.with_token(line.tokens[0], "elif", "`else` takes no question. To ask one, write `elif`.")
    if line.first_word == "elif" and len(line.tokens) == 2:
        yield line.with_token(line.tokens[0], "else", "`elif` needs a question. With none, write `else`.")


def keywords(line: Line) -> Iterator[Repair]:
    for token in filter(is_name, line.tokens):
        word = token.text
        if keyword.iskeyword(word.lower()):
            yield line.with_token(
                token, word.lower(), f"`{word.lower()}` is all small letters, not `{word}`."
            )
        elif len(word) > 1:
            same_letters = [each for each in keyword.kwlist if sorted(each) == sorted(word)]
            for right in same_letters or get_close_matches(word, keyword.kwlist, cutoff=0.7):
                yield line.with_token(token, right, f"`{word}` looks like a misspelling of `{right}`.")


def names(line: Line) -> Iterator[Repair]:
    for token in line.tokens:
        if keyword.iskeyword(token.text):
            sentence = f"`{token.text}` is one of Python's own words, so it cannot be a name. Choose another."
            yield line.with_token(token, "name", sentence)
    if line.first_word == "def" and len(line.tokens) > 1:
        sentence = "A function's name needs round brackets after it, even with nothing in them."
        yield line.with_insertion(end_of(line.tokens[1]), "()", sentence)
    if line.opens_a_block and is_name(line.tokens[0]):
        yield line.with_insertion(line.indent, "def ", "To define a function, start the line with `def`.")
        yield line.with_insertion(
            line.indent, "if ", "A line that ends with `:` starts with a word such as `if`."
        )
