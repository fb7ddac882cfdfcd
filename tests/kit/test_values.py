"""Plain copies of values, and the code that an answer needs."""

import json
import symtable
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from questbook import course
from questbook.checking.annotations import without_annotations
from questbook.checking.plain import digest, first_difference, plain, same, show, thaw
from questbook.checking.reference import mistakes, solutions
from questbook.checking.statements import free_names
from questbook.checking.workbook import Workbook

scalars = st.none() | st.booleans() | st.integers() | st.text(max_size=5)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=12,
)


@given(values)
def test_a_plain_copy_survives_json_and_reads_as_python(value):
    copy = json.loads(json.dumps(plain(value)))
    assert same(copy, plain(value))
    assert thaw(copy) == value
    assert show(copy, most=10**6) == repr(value)


@given(values, values)
def test_values_that_python_tells_apart_are_never_the_same(first, second):
    assert first == second or not same(plain(first), plain(second))


@pytest.mark.parametrize(
    ("first", "second", "alike"),
    [
        ({"a": 1, "b": 2}, {"b": 2, "a": 1}, True),
        (0.1 + 0.2, 0.3, True),
        (2.0, 2, True),
        ({3, 1}, {1, 3}, True),
        (True, 1, False),
        ([1, 2], (1, 2), False),
        ([1, 2], [2, 1], False),
        (["bool", True], True, False),
    ],
)
def test_what_counts_as_the_same(first, second, alike):
    assert same(plain(first), plain(second)) == alike
    assert (digest(plain(first)) == digest(plain(second))) == alike


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["n = input()", "def f(n):\n    return n"], ["def f(n):"]),
        (
            ["A = 1", "A += 1", "B = A; C = 9", "A = 7", "def f():\n    return B"],
            ["A = 1", "A += 1", "B = A", "def f():"],
        ),
        (
            ["T = []", "for n in 'ab':\n    T.append(n)", "print(T)", "f = lambda: T"],
            ["T = []", "for n in 'ab':", "f = lambda: T"],
        ),
        (["from math import *", "def f():\n    return pi"], ["from math import *", "def f():"]),
        (["def rule():\n    return 0", "def f():\n    return rule()"], ["def f():"]),
        (["import random\nrandom.seed(1)", "def f():\n    return random"], ["import random", "def f():"]),
        (
            ["def broken(", "from functools import cache\n@cache\ndef f(): pass"],
            ["from functools import cache", "@cache", "def f(): pass"],
        ),
    ],
)
def test_an_answer_takes_only_the_statements_that_it_needs(cells, expected):
    book = Workbook(cells)
    code = book.code_for("f", book.definitions("f")[-1], supplied=["rule"])
    assert [line for line in code.splitlines() if line[:1].strip()] == expected


def test_a_learner_is_shown_no_annotations_but_a_dataclass_keeps_its_fields():
    source = "@dataclass\nclass A:\n    n: int = 0\ndef f(\n    a: int, b: str = 'é'\n) -> int:\n"
    source += "    c: list[int] = []  # why\n"
    assert (
        without_annotations(source)
        == "@dataclass\nclass A:\n    n: int = 0\ndef f(a, b='é'):\n    c = []  # why\n"
    )


@given(values, values)
def test_a_difference_is_found_exactly_where_values_are_not_the_same(first, second):
    found = first_difference(plain([first]), plain([second]))
    assert (found is None) == same(plain(first), plain(second))
    if found:
        place, ours, theirs = found
        assert (plain(eval(f"it{place}", {"it": [first]})), plain(eval(f"it{place}", {"it": [second]}))) == (
            ours,
            theirs,
        )


def test_a_difference_is_named_by_its_innermost_place():
    ours, theirs = (SimpleNamespace(hp=3, peons=[{"job": job}]) for job in ("attack", "repair"))
    assert first_difference(plain(ours), plain(theirs)) == (".peons[0]['job']", "attack", "repair")


def test_the_global_names_found_in_code_are_those_that_python_finds():
    """Over every solution and known mistake, and the forms that those do not have."""
    programs = [
        "def f(a, *b, c=D, **e):\n    return [x for x in x0 if (y := x)] + [y, z, lambda q=r: q + s]",
        "def f():\n    global g\n    try:\n        import os.path as p, re\n"
        "    except E as e:\n        p, re, e, h",
        "class A(B, metaclass=M):\n    k = 1\n    m = k + n\n    def f(self):\n        return j",
        "def f(v):\n    match v:\n        case [a, *b] | P(a, b):\n            return a, b, c",
    ]
    for chapter in course.chapters().values():
        for name, code in solutions(chapter).items():
            programs += [code, *(each.code(code) for each in mistakes(chapter, name))]
    for code in programs:
        tables = [symtable.symtable(f"from __future__ import annotations\n{code}", "<code>", "exec")]
        defined = {each.get_name() for each in tables[0].get_symbols() if each.is_local()}
        read = set()
        for table in tables:
            tables += [each for each in table.get_children() if each.get_name() != "__annotate__"]
            read |= {
                each.get_name() for each in table.get_symbols() if each.is_global() and each.is_referenced()
            }
        assert free_names(code) == {name for name in read - defined if not name.startswith("__")}, code
