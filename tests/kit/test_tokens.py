"""Python as tokens: the same on every version, and whatever a student has typed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from questbook.core.tokens import pieces, tokens_in, without_comments


def texts(code):
    return [token.text for piece in pieces(code) for token in tokens_in(piece)]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("if a.b <= 1.5:  # Low.", ["if", "a", ".", "b", "<=", "1.5", ":", "# Low."]),
        ('say(f"{name!r:>{n}} #1", 2)', ["say", "(", '"{name!r:>{n}} #1"', ",", "2", ")"]),
        ('f"{limits["low"]}"', ['"{limits["', "low", '"]}"']),
        ('é = f"""\n# {é}\n""" + é', ["é", "=", '"""\n# {é}\n"""', "+", "é"]),
        ('name = "Ada + 1\nn = 2', ["name", "=", '"', "Ada", "+", "1", "n", "=", "2"]),
        ("        a = (1\n   b]) $", ["a", "=", "(", "1", "b", "]", ")", "$"]),
    ],
)
def test_tokens(code, expected):
    assert texts(code) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("# By Ann\nx = 1  # Ann's\ny = '#1'", "x = 1\ny = '#1'"),
        ('x = "say \\"#\\""  # Ann', 'x = "say \\"#\\""'),
        ('x = """\n# kept\n"""  # Ann', 'x = """\n# kept\n"""'),
        ('x = 1  # Ann types """\ny = 2  # Ann', "x = 1\ny = 2"),
        ("x = f'{n} #'  # Ann", "x = f'{n} #'"),
        ("x = (1,  # Ann", "x = (1,"),
    ],
)
def test_comments_go_and_text_stays(code, expected):
    assert without_comments(code) == expected


FRAGMENTS = ["f", '"', "'", '"""', "{", "}", "(", "]", "#", " ", "\t", "\n", "\r", "1_", "0x", "a", "é", "$"]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join))
def test_each_token_of_any_text_stands_where_it_says(code):
    for piece in pieces(code):
        read_to = 0
        for token in tokens_in(piece):
            assert token.start >= read_to
            read_to = token.start + len(token.text)
            assert piece[token.start : read_to] == token.text
