"""Cuts Python into tokens, in the same way on every version of it, even where the code is broken."""

import tokenize
from collections.abc import Iterator
from io import StringIO
from itertools import accumulate
from string import ascii_letters
from typing import NamedTuple

TRIPLE_QUOTES = ('"""', "'''")
# Each one copies the rest of its piece. Past this many, that rest is one token.
MOST_FRESH_STARTS = 200
# From Python 3.12, `tokenize` looks inside an f-string, and from 3.14 inside a t-string.
TEMPLATE_STARTS = {number for number, name in tokenize.tok_name.items() if name.endswith("STRING_START")}


class Token(NamedTuple):
    """`kind` is one of `tokenize`'s. A string's text leaves out its prefix, such as `f`."""

    kind: int
    text: str
    start: int


def pieces(code: str) -> Iterator[str]:
    """Each line, or the lines that a triple-quoted string joins. Each can be read without the rest."""
    waiting: list[str] = []
    open_quotes = ""
    for line in code.splitlines():
        waiting.append(line)
        for quotes in TRIPLE_QUOTES:
            if quotes in line and line.count(quotes) % 2 and open_quotes in ("", quotes):
                open_quotes = "" if open_quotes else quotes
        if not open_quotes:
            yield "\n".join(waiting)
            waiting.clear()
    if waiting:
        yield "\n".join(waiting)


def tokens_in(piece: str) -> list[Token]:
    """All but the layout. A character that cannot be read is a token by itself."""
    # Later versions of `tokenize` refuse a whole line for a null, or for half a surrogate pair.
    piece = piece.encode(errors="replace").decode().replace("\0", " ")
    tokens: list[Token] = []
    start = 0
    for _ in range(MOST_FRESH_STARTS):
        start = _read_on(piece, start, tokens)
        if start == len(piece):
            return tokens
    return [*tokens, Token(tokenize.ERRORTOKEN, piece[start:], start)]


def _read_on(piece: str, start: int, tokens: list[Token]) -> int:
    """Add tokens from `start` while `tokenize` can be followed, and return where to take up again."""
    rest = piece[start:]
    line_starts = [*accumulate((len(line) + 1 for line in rest.split("\n")), initial=start)]
    read_to = start
    try:
        for kind, text, (row, column), _, _ in tokenize.generate_tokens(StringIO(rest).readline):
            if not text.strip():
                continue
            position = line_starts[row - 1] + column
            read_to = position + len(text)
            if kind == tokenize.STRING or kind in TEMPLATE_STARTS:
                text = text.lstrip(ascii_letters)
                position = read_to - len(text)
            if kind in TEMPLATE_STARTS:
                # Without its prefix it is read as a plain string, as earlier versions read it.
                return position
            tokens.append(Token(kind, text, position))
    except (tokenize.TokenError, SyntaxError):
        unread = piece[read_to:].lstrip()
        if unread:
            position = len(piece) - len(unread)
            tokens.append(Token(tokenize.ERRORTOKEN, unread[0], position))
            return position + 1
    return len(piece)


def without_comments(code: str) -> str:
    return "\n".join(map(_without_comments, pieces(code))).strip()


def _without_comments(piece: str) -> str:
    for token in reversed(tokens_in(piece)):
        if token.kind == tokenize.COMMENT:
            piece = piece[: token.start].rstrip(" \t") + piece[token.start + len(token.text) :]
    return piece


def with_name_changed(code: str, old: str, new: str) -> str:
    """The layout and the comments stay as they are."""
    changed = []
    for piece in pieces(code):
        for token in reversed(tokens_in(piece)):
            if token.text == old:
                piece = piece[: token.start] + new + piece[token.start + len(old) :]
        changed.append(f"{piece}\n")
    return "".join(changed)
