"""Code that Python cannot read is told its cause and its line."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from questbook.checking.explain.syntax import why_unreadable
from tests.support.classes import SOLUTIONS, notebook_of
from tests.support.student import mark_of

IF = "def f(x):\n    if x:\n        return 1\n"
SLIPS = [
    ("def f(x):\n    y = x\nreturn y", 3, "belongs inside its `def`"),
    ("return 3", 1, "only inside a function"),
    ("def f(x):\n    if x:\n        break", 3, "only inside a loop"),
    (IF + "        else:\n            return 2", 4, "line up with its `if`"),
    (IF + "else:\n    return 2", 4, "line up with its `if`"),
    (IF + "    x = 1\n    else:\n        return 2", 5, "straight after"),
    (IF + "    else if x < 3:\n        return 2", 4, "`else if` as `elif`"),
    (IF + "    else x < 3:\n        return 2", 4, "`else` takes no question"),
    (IF + "    elif:\n        return 2", 4, "`elif` needs a question"),
    (IF + "    retrun x", 4, "misspelling of `return`"),
    (IF + "    Return x", 4, "`return` is all small letters"),
    ("whlie x:\n    x -= 1", 1, "misspelling of `while`"),
    (IF + "    return x =< 3", 4, "`=<` as `<=`"),
    ("if a && b && c:\n    pass", 1, "`&&` as `and`"),
    ("if !a:\n    pass", 1, "`!` as `not`"),
    ("count = 0\ncount++", 2, "`count += 1`"),
    (IF + "    return a = 0", 4, "`return` cannot store"),
    ("if a = 0:\n    pass", 1, "write `==`"),
    ("a + 1 = b", 1, "alone on its left"),
    ("area = 6 x 3", 1, "write `*`, and not `x`"),
    ("area = 2r", 1, "To multiply"),
    ('print "hi"', 1, '`print("hi")`'),
    ("a =\u00a03", 1, "invisible character"),
    ("a = b ≤ 3", 1, "Type `<=`"),
    ("name = \u201cMira\u201d", 1, "curly"),
    ("a = max(1, min(2, 3)\nb = 2", 1, "needs a `)`"),
    ("if len(a > 2:\n    pass", 1, "needs a `)`"),
    ("a = {\n    'b': 1,\n    'c': 2\nprint(a)", 1, "needs a `}`"),
    ("a = [1, 2)", 1, "closes with `]`"),
    (IF + "    elif x < y'a']:\n        pass", 4, "Its `[` is missing"),
    ("def f(x):\n   a = 1\n    return a", 2, "3 spaces, and needs 4"),
    ("a = 05", 1, "cannot start with 0"),
    ("a = max(1, 2))", 1, "closes nothing"),
    ("a = max(1 2)", 1, "comma is missing between `1` and `2`"),
    ("a = {\n    'b': 1\n    'c': 2,\n}", 2, "comma is missing at the end"),
    ("a = {'b' = 1}", 1, "a colon goes between"),
    ("a = b 2", 1, "operator"),
    ("a = b +", 1, "`+` needs a value"),
    ("if a > 1 and < 5:\n    pass", 1, "Name the value again"),
    ("hit points = 3", 1, "`hit_points`"),
    ("class = 3", 1, "Python's own words"),
    ("def f(x)  # note\n    return 1", 1, "`def` must end with a colon"),
    ("for x items:\n    pass", 1, "`in` is missing"),
    ("def f:\n    pass", 1, "round brackets"),
    ("print('hi)", 1, "lacks one of its two `'`"),
    ("a = 'it's'", 1, "ends it early"),
    ("def f(x):\nreturn x", 2, "inside the `def` above"),
    ("def f(x):\n    # to do\n", 1, "nothing inside it"),
    ("a = 1\n    b = 2", 2, "pushed in further"),
    ("def f(x):\n    a = 1\n   return a", 3, "3 spaces, and needs 4"),
    ("def f(x):\n    a = 1\n\treturn a", 3, "a tab"),
    ("if a\n    pass\nif b = 1:\n    pass", 1, "must end with a colon"),
]


@pytest.mark.parametrize(("code", "line", "cause"), SLIPS)
def test_the_cause_and_the_line_are_named(code, line, cause):
    said = why_unreadable(code)
    assert said.startswith(f"Line {line}: "), said
    assert cause in said


def test_the_notebook_and_the_grader_say_the_same(notebook):
    for code, line, cause in [SLIPS[0], SLIPS[9], SLIPS[-3]]:
        code = code.replace("def f(", "def is_fallen(")
        assert f"Line {line}: " in notebook.run(code, may_fail=True)
        assert cause in notebook.run(code, may_fail=True)
    broken = notebook_of(SLIPS[9][0].replace("def f(", "def is_fallen("))
    assert "misspelling of `return`" in mark_of("is_fallen", {"a.ipynb": broken}).failure.sentence


@given(st.sampled_from([*SOLUTIONS.values()]), st.data())
def test_any_damage_gets_a_sentence(code, data):
    start = data.draw(st.integers(0, len(code)))
    damaged = code[:start] + data.draw(st.text("():'\"\t\n =\\#\0é", max_size=3)) + code[start + 1 :]
    assert why_unreadable(damaged).endswith(".")
