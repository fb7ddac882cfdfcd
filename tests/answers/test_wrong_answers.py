"""`check` tells the truth about the live notebook, and the grader agrees with it."""

import pytest

from questbook.keeping import record
from tests.support.student import mark_of

RIGHT = "def is_fallen(n):\n    return n <= 0\n"
WRONG = "def is_fallen(n):\n    return n < -3\n"
SALE_PRICE = "def sale_price(logs):\n    return logs * 4\n"


@pytest.mark.parametrize("failing", ["1 / 0\n" + RIGHT, RIGHT + "print(", RIGHT.replace(":", "")])
def test_a_mend_that_never_ran_does_not_pass(student, failing):
    student.run(WRONG)
    student.run(failing)
    said = student.run("check(is_fallen)")
    assert said.startswith("Not yet")
    assert "stopped with an error" in said
    assert "return n < -3" in said


def test_a_pass_is_not_shown_in_green_when_the_latest_try_failed(student):
    student.run(RIGHT)
    student.run("1 / 0\n" + WRONG)
    said = student.run("check(is_fallen)")
    assert said.startswith("Passed, but only your earlier `is_fallen`")
    assert "return n <= 0" in said


def test_a_definition_that_was_skipped_is_not_judged(student):
    student.run(WRONG)
    said = student.run("if False:\n    def is_fallen(n):\n        return n <= 0\ncheck(is_fallen)")
    assert said.startswith("Not yet")
    assert "return n < -3" in said


def test_only_code_from_other_cells_is_shown(student):
    assert "return" not in student.run(RIGHT + "check(is_fallen)")
    student.run("LOW = 7")
    said = student.run("def is_fallen(n):\n    return n <= LOW\ncheck(is_fallen)")
    assert "LOW = 7" in said
    assert "def is_fallen" not in said


def test_the_object_handed_over_is_the_one_judged(student):
    student.run(WRONG + "old = is_fallen")
    said = student.run(RIGHT + "check(old)")
    assert said.startswith("Not yet")
    assert "return n < -3" in said


def test_the_card_says_when_the_reference_stood_in(student):
    student.run(WRONG)
    standing = (
        "def still_standing(all):\n    return [each for each in all if not is_fallen(each['hit_points'])]\n"
    )
    assert "built-in `is_fallen` stood in for yours" in student.run(standing + "check(still_standing)")
    student.run(RIGHT + "check(is_fallen)")
    assert "stood in" not in student.run("check(still_standing)")


@pytest.mark.parametrize("slip", ["sale_prise", "salePrice", "Sale_price", "sales_price"])
def test_a_misspelt_definition_is_named(student, slip):
    cell = f"def {slip}(logs):\n    return 0\ncheck(sale_price)"
    named = f"This cell defines `{slip}`, but the exercise is `sale_price`"
    assert named in student.run(cell)
    student.run(SALE_PRICE + "check(sale_price)")
    assert named in student.run(cell)
    assert "#2e9e5b" not in student.notebook.html


def test_a_result_stored_under_a_like_name_is_no_misspelling(student):
    student.run(SALE_PRICE)
    assert student.run("sale_prices = [sale_price(1)]\ncheck(sale_price)").startswith("Passed: ")


@pytest.mark.parametrize(
    ("first", "named"),
    [
        ("from numpy import *", "numpy's `max`"),
        ("from numpy import max", "numpy's `max`"),
        ("max = 10", "`max` here is a variable of yours"),
    ],
)
def test_a_hidden_built_in_is_named_and_earns_no_full_marks(student, first, named):
    student.run(first)
    said = student.run("def coins_needed(coins, toll):\n    return max(toll - coins, 0)\ncheck(coins_needed)")
    assert said.startswith("Not yet")
    assert named in said
    for files in (student.saved_files(), student.hand_in()):
        mark = mark_of("coins_needed", files)
        assert mark.share < 1
        assert named in mark.failure.sentence


@pytest.mark.parametrize(
    ("line", "why", "flag"),
    [
        ("open('low.txt').read()", "have only your answer's code", "reads a file that is not there"),
        ("open(r'{home}/low.txt').read()", "read a file outside", "was refused"),
        ("__import__('os').system('')", "start a program", "was refused"),
        ("import pytest", "needs `pytest`", "needs pytest"),
        ("import threading", "needs `threading`", "needs threading"),
    ],
)
def test_what_the_grader_could_not_run_does_not_pass(student, line, why, flag):
    (student.home / "low.txt").write_text("0")
    said = student.run(
        f"def is_fallen(n):\n    {line.format(home=student.home)}\n    return n <= 0\ncheck(is_fallen)"
    )
    assert said.startswith("Not yet")
    assert why in said
    for files in (student.saved_files(), student.hand_in()):
        mark = mark_of("is_fallen", files)
        assert mark.share == 0
        assert why in mark.failure.sentence
        assert flag in mark.trouble


@pytest.mark.parametrize(
    ("first", "line", "why"),
    [
        ("import ipywidgets\nthing = ipywidgets.Output()", "thing", "`thing`, which is of type `Output`"),
        ("thing = [(n for n in range(3))]", "thing", "`thing`, which is of type `generator`"),
        ("thing = list(range(10**6))", "thing", "`thing`, which is too large"),
        ("thing = []\nfor _ in range(5000):\n    thing = [thing]", "thing", "nested too deeply"),
        ("exec('def thing(): pass')", "thing", "Questbook cannot find"),
        ("", "%precision 3", "only a notebook has it"),
        ("", "globals()", "reaches the whole notebook"),
    ],
)
def test_an_answer_that_cannot_be_kept_is_told_why_and_loses_no_earlier_pass(student, first, line, why):
    student.run(RIGHT + "check(is_fallen)")
    student.run(first)
    said = student.run(f"def is_fallen(n):\n    {line}\n    return n <= 0\ncheck(is_fallen)")
    assert said.startswith("Not yet")
    assert why in said
    assert record.load().of("is_fallen").passed == RIGHT


def test_a_module_edited_since_its_import_is_not_judged_by_its_new_text(student):
    (student.home / "tools.py").write_text(WRONG)
    student.run("from tools import is_fallen")
    (student.home / "tools.py").write_text(RIGHT + "# mended\n")
    assert "`tools.py` has changed since this notebook imported it" in student.run("check(is_fallen)")


def test_a_check_leaves_the_notebooks_data_as_it_was(student):
    student.run("calls = []\ndef is_fallen(n):\n    calls.append(n)\n    return n <= 0\ncheck(is_fallen)")
    assert student.run("print(calls)").strip() == "[]"


@pytest.mark.parametrize(
    "cell",
    [
        "from questbook.my_rules import TOLL\ncheck(TOLL)",
        "from questbook import my_rules\nTOLL = my_rules.TOLL\ncheck(TOLL)",
        "from questbook.my_rules import judge as theirs\njudge = lambda a, b: theirs(a, b)\ncheck(judge)",
        "def judge(a, b):\n    from questbook.my_rules import judge\n    return judge(a, b)\ncheck(judge)",
    ],
)
def test_the_built_in_answer_is_not_theirs(student, cell):
    said = student.run(cell)
    assert "of yours here yet" in said or "course's own solution" in said
    assert not any(work.passed for work in record.load().exercises.values())
