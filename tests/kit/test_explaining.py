"""Each kind of error gets its own sentence, in a kept answer and in a cell, whatever Python calls it."""

import json
import subprocess
import sys
from textwrap import indent

import pytest

from questbook import course
from questbook.checking.explain import Problem, explain
from questbook.checking.reference import reference_rules
from tests.support.classes import grade, work, write_files
from tests.support.cli import environment

SET_UP = """\
import json, random
class Hero:
    def __init__(self, name):
        self.name = name
    def greet(self, other):
        return other
    def forgot_self():
        return 1
class Bare:
    def _init_(self, name):
        pass
def forgot():
    pass
def three():
    return 3
names = ["Ada", "Bo"]
stats = {"gold": 3}
count = 2
"""
# A KeyError holds the key itself, in place of a message.
KEY_ERRORS = ["stats[...]", "stats['Gold']"]
SLIPS = [
    ("count + ...", "still a `...` gap"),
    ("stats[...]", "still a `...` gap"),
    ("names[...]", "still a `...` gap"),
    ("range(...)", "still a `...` gap"),
    ("(...).name", "still a `...` gap"),
    ("def add():\n    total += 1\nadd()", "`total` is used before this function"),
    ("heapq.heapify([])", "write `import heapq`"),
    ("self.name", "`self` only exists in a method"),
    ("nmaes", "does not know the name `nmaes`"),
    ("'Coins: ' + count", "cannot join text and a number."),
    ("count + f'{count}'", "cannot join text and a number."),
    ("'Coins: ' + three()", "cannot join text and a number"),
    ("'Coins: ' + str(three()) + count", "cannot join text and a number."),
    ("text = 'a'\ntext += 1", "cannot join text and a number."),
    ("['a' + n for n in [1, 2]]", "cannot join text and a number."),
    ("n = 'a'\n[n + 'a' for n in [1, 2]]", "cannot join text and a number."),
    ("forgot() + 1", "has no `return`"),
    ("forgot().name", "has no `return`"),
    ("forgot().name = 1", "has no `return`"),
    ("len(names.sort())", "has no `return`"),
    ("for name in forgot():\n    pass", "has no `return`"),
    ("first, second = forgot()", "has no `return`"),
    ("three + 1", "A function is being used as a value"),
    ("names[three]", "A function is being used as a value"),
    ("'a'.upper + '!'", "A function is being used as a value"),
    ("len[0]", "A function is being used as a value"),
    ("names(0)", "is of type `list`"),
    ("names['Ada']", "This is a list, so its square brackets need a position"),
    ("[name['job'] for name in names]", "This is a string, so its square brackets"),
    ("names[0][0] = 'a'", "a part of it cannot be changed"),
    ("for n in count:\n    pass", "several values, but got one `int`"),
    ("for n in len(names):\n    pass", "several values, but got one `int`"),
    ("for n in len(names, 1):\n    pass", "`len` takes one value"),
    ("[n for n in count]", "several values, but got one `int`"),
    ("sum(n for n in count)", "several values, but got one `int`"),
    ("1 in count", "several values, but got one `int`"),
    ("max(count)", "several values, but got one `int`"),
    ("first, second = count", "several values, but got one `int`"),
    ("hero = Hero('Ada')\nhero['name']", "A `Hero` is an object"),
    ("count[0]", "cannot look inside one `int`"),
    ("names.append(1, 2)", "`append` takes one value"),
    ("(names\n    .append(1, 2))", "`append` takes one value"),
    ("json.loads(stats)", "reads text, and not a `dict`"),
    ("json.dumps([Hero('Ada')])", "but not a `Hero`"),
    ("Bare('Ada')", "`Bare` has no `__init__`"),
    ("Hero()", "`Hero(...)` needs a value"),
    ("hero = Hero('Ada')\nhero.forgot_self()", "is `self` its first parameter"),
    ("Hero('Ada').forgot_self()", "is `self` its first parameter"),
    ("hero = Hero('Ada')\nhero.greet()", "`greet` was called with arguments that do not match"),
    ("three(1)", "`three` was called with arguments that do not match"),
    ("three(sides=1)", "`three` was called with arguments that do not match"),
    ("random.randint(6)", "`randint` was called with arguments that do not match"),
    ("round('1')", "`round` cannot use what it is given"),
    ("stats < count", "types `dict` and `int`"),
    ("0 < count < 'a'", "types `int` and `str`"),
    ("max([stats, stats])", "types `dict` and `dict`"),
    ("names - count", "types `list` and `int`"),
    ("stats[names]", "A `list` cannot be a key"),
    ("{names: 1}", "A `list` cannot be a key"),
    ("names in stats", "A `list` cannot be a key"),
    ("seen = set()\nseen.add([1, 2])", "A `list` cannot be a key"),
    ("stats['Gold']", "no key `'Gold'`"),
    ("[].pop()", "nothing in the list"),
    ("[].pop(0)", "nothing in the list"),
    ("random.choice([])", "nothing in the list"),
    ("names.pop(5)", "past the end"),
    ("names[2]", "past the end"),
    ("count % 0", "divides by zero"),
    ("Hero('Ada').nmae", "This `Hero` has no `.nmae`"),
    ("names.add(1)", "A value of type `list` has no `.add`"),
    ("names.size = 1", "A value of type `list` has no `.size`"),
    ("random.randit", "The module `random` has no `.randit`"),
    ("int(names[0])", "cannot turn `'Ada'` into"),
    ("for key, value in stats:\n    pass", "may need `.items()`"),
    ("from matplotlib.patches import Circle\nCircle((0, 0), 1, color='redd')", "That is not a colour"),
    ("import randon", "could not import"),
]


def error_in_an_answer(body):
    code = f"{SET_UP}def is_fallen(n):\n{indent(body, '    ')}\n"
    rules = reference_rules(course.chapter("castle_battle")).with_answer("is_fallen", code)
    with pytest.raises(Exception) as caught:
        rules.is_fallen(0)
    return caught.value


@pytest.mark.parametrize(("code", "advice"), SLIPS)
def test_a_slip_in_an_answer(code, advice):
    assert advice in explain(error_in_an_answer(code)).sentence


def test_slips_in_a_cell(notebook):
    notebook.run(SET_UP)
    assert [code for code, advice in SLIPS if advice not in notebook.run(code, may_fail=True)] == []


@pytest.mark.parametrize("code", [code for code, _ in SLIPS if code not in KEY_ERRORS])
def test_the_wording_of_an_error_decides_nothing(code):
    error = error_in_an_answer(code)
    before = explain(error)
    error.args = ("'NoneType' object is not callable",)
    after = explain(error)
    assert (after.cause, after.sentence) == (before.cause, before.sentence)


def test_a_problem_is_the_same_after_crossing_as_json():
    problem = explain(error_in_an_answer("names - count"))
    assert Problem(*json.loads(json.dumps(problem))) == problem
    assert problem.cause == ["cannot_combine", "Sub", "int", "list"]


@pytest.mark.parametrize(
    ("code", "on_purpose"),
    [
        ("if n == 0: raise ValueError('No.')", True),
        ("raise TypeError(\n    'No.'\n)", True),
        ("raised = int('x')", False),
        ("raise ValueError(int('x'))", False),
    ],
)
def test_only_a_raise_itself_is_on_purpose(code, on_purpose):
    assert ("Your own `raise`" in explain(error_in_an_answer(code)).sentence) == on_purpose


@pytest.mark.parametrize(
    ("line", "compares"),
    [
        ("if stats['gold'] = 7:\n    pass", True),
        ("if True:\n    pass\nelif count = 7:  # Seven?\n    pass", True),
        ("while count <= 3 and name = 'a=b':\n    pass", True),
        ("if count == 7\n    pass", False),
        ("print(end='', 7)", False),
    ],
)
def test_one_equals_sign_is_told_from_other_slips(notebook, line, compares):
    assert ("To compare two values" in notebook.run(line, may_fail=True)) == compares


def test_explaining_runs_none_of_the_learners_code_again(capsys):
    error = error_in_an_answer("def noisy():\n    print('called')\n    return 1\nnoisy() + names")
    explain(error)
    assert capsys.readouterr().out == "called\n"


def test_an_error_in_a_very_long_expression_is_still_reported():
    problem = explain(error_in_an_answer("three()" + " + 1" * 400 + " + names"))
    assert problem.kinds[0] == "TypeError"


@pytest.mark.parametrize("portable", [False, True])
def test_the_graders_child_explains_errors_too(tmp_path, portable):
    answers = work(
        is_fallen="def is_fallen(n):\n    return [n] <= 0", judge="def judge(a, b):\n    open('rules.txt')"
    )
    rows = grade(write_files(tmp_path / "in", {"Ann.ipynb": answers}), tmp_path / "out", portable=portable)
    page = (tmp_path / "out/feedback/Ann.html").read_text(encoding="utf-8")
    assert rows["Ann"]["status"] == "judge reads a file that is not there"
    assert "This line mixes values of types" in page
    assert "Read the data into a variable" in page


def test_a_file_beside_the_notebook_is_explained_only_in_an_answer(notebook, tmp_path):
    advice = "Read the data into a variable above the function"
    assert advice in explain(error_in_an_answer("open('limits.txt')")).sentence
    assert advice not in explain(error_in_an_answer(f"open({str(tmp_path / 'limits.txt')!r})")).sentence
    assert advice not in notebook.run("open('limits.txt')", may_fail=True)


def test_a_lessons_first_cell_does_not_wait_for_the_libraries_that_explain():
    program = "import sys, questbook\nprint({'executing', 'pure_eval'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", program], env=environment()).strip() == b"set()"
