"""What a learner sees from `check`, `hint`, `solution` and `show_me`."""

import re
import subprocess
import sys

import pytest
from jupyter_client.manager import run_kernel

from questbook import course
from questbook.checking.reference import mistakes, solutions
from questbook.notebook.shuffle import ShuffledLines
from tests.support.classes import RIGHT, SOLUTIONS
from tests.support.cli import environment


def test_a_failure_shows_the_smallest_call_and_marks_the_difference(notebook):
    said = notebook.check("create_peon", "def create_peon(name):\n    return {'name': name, 'job': 'idle'}")
    assert "create_peon('Ada')" in said
    assert "The rule gives: {'name': 'Ada', 'job': 'nothing'}" in said
    assert "Under `'job'`, the rule has `'nothing'` and yours has `'idle'`" in said
    assert ">idle</mark>" in notebook.html
    assert ">Ada</mark>" not in notebook.html


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("return 'Coins: '+(coins)  # to do", "Not attempted"),
        ('"""My note."""\n    return "Coins: " + coins', "Not attempted"),
        ('return "Coins:" + coins', "Not yet"),
        ('return "Coins: " * coins', "Not yet"),
        ('return "Coins: " + coins\n    print(coins)', "Not yet"),
    ],
)
def test_only_a_change_to_the_code_itself_is_an_attempt(notebook, body, verdict):
    assert notebook.check("purse_text", f"def purse_text(coins):\n    {body}").startswith(verdict)


@pytest.mark.parametrize(
    ("name", "body", "explanation"),
    [
        ("is_fallen", "(n):\n    print(n <= 0)", "Use `return`, not `print`"),
        ("is_fallen", "(n):\n    n <= 0", "without a `return`"),
        ("is_fallen", "():\n    return True", "Start with `def is_fallen(hit_points):`"),
        ("judge", "(computer_hp, player_hp):\n    return 'tie'", "another order"),
        ("is_fallen", "(n):\n    return int(input()) <= 0", "nobody to answer `input()`"),
        (
            "is_fallen",
            "(n):\n    return 'True' if n <= 0 else 'False'",
            "needs True or False here, but got text",
        ),
        ("is_fallen", "(n):\n    return int(n <= 0)", "needs True or False here, but got a number"),
        ("is_fallen", "(n):\n    return n <= ...", "still a `...` gap"),
        ("is_fallen", "(points):\n    return pionts <= 0", "Did you mean `points`?"),
        ("is_fallen", "(n):\n    return is_fallen(n)", "calls itself without end"),
        ("in_reach", "(a, b, r):\n    return (a[0] - b[0]) ^ 2 < r", "`^` is not a power"),
        (
            "draw_route",
            "(ax, route, color):\n    import matplotlib.pyplot as plt\n    plt.plot([1])\n    plt.close()",
            "that you are given: `ax.plot`",
        ),
        ("is_fallen", "(n):\n    exit()", "told Python to quit"),
        ("create_peon", "(n):\n    a = []\n    a.append(a)\n    return a", "contains itself"),
        ("peon_names", "(b):\n    return [b.pop(0)['name'] for _ in b[:]]", "changed `barracks`"),
        ("peon_names", "(b):\n    names = []\n    return names.append(b)", "`.append` changes the list"),
        ("peon_names", "(b):\n    return [p['Name'] for p in b]", "no key `'Name'`"),
    ],
)
def test_usual_slips_get_their_own_message(notebook, name, body, explanation):
    said = notebook.check(name, f"def {name}{body}")
    assert said.startswith("Not yet")
    assert explanation in said


def test_an_error_is_shown_at_the_learners_line_without_the_kits(notebook):
    said = notebook.check(
        "is_fallen", "def half(n):\n    return n / 0\ndef is_fallen(n):\n    return half(n) <= 0"
    )
    assert "return n / 0" in said
    assert "ZeroDivisionError" in said
    assert ".py" not in said


@pytest.mark.parametrize(
    "loop",
    [
        "while True:\n        pass",
        "while True:\n        try:\n            n += 1\n        except:\n            pass",
        "while True:\n        print(n)",
        "[x for x in __import__('itertools').count()]",
        "list(iter(lambda: 0, 1))",
        "text = 'x'\n    while True:\n        text = text + text",
    ],
)
def test_an_endless_loop_is_stopped_and_explained(notebook, loop):
    assert "endless loop" in notebook.check("is_fallen", f"def is_fallen(n):\n    {loop}")


@pytest.mark.parametrize("shape", ["ax.add_patch(Rectangle((0, 0), 1, 1))", "ax.text(0, 0, 'brick')"])
def test_an_endless_drawing_is_stopped_by_its_count_of_shapes(notebook, shape):
    notebook.run("from matplotlib.patches import Rectangle")
    said = notebook.check("draw_bricks", f"def draw_bricks(ax, n):\n    while True:\n        {shape}")
    assert "drew over 2,000 shapes" in said
    assert notebook.check("draw_bricks", SOLUTIONS["draw_bricks"]).startswith("Passed")


def test_an_object_that_equals_everything_does_not_pass(notebook):
    code = "class Yes:\n    __eq__ = lambda *_: True\n    __repr__ = lambda _: 'True'\n"
    code += "def is_fallen(n):\n    return Yes()"
    assert notebook.check("is_fallen", code).startswith("Not yet")


def test_an_earlier_wrong_answer_does_not_fail_a_later_one(notebook):
    assert notebook.check("is_fallen", "def is_fallen(n):\n    return False").startswith("Not yet")
    assert notebook.check("judge", RIGHT["judge"]).startswith("Passed")


def test_leaning_on_an_extra_part_of_an_earlier_class_is_explained(notebook):
    said = notebook.check("monthly_yield", "def monthly_yield(player):\n    return player.harvest()")
    assert "uses the built-in `Player`" in said


def test_a_leftover_gap_beside_a_right_answer_does_no_harm(notebook):
    assert notebook.check("is_fallen", "def is_fallen(n):\n    ...\n    return n <= 0").startswith("Passed")


def test_a_helper_mended_in_another_cell_counts(notebook):
    notebook.run("LOWEST = 5")
    assert notebook.check("is_fallen", "def is_fallen(n):\n    return n < LOWEST").startswith("Not yet")
    notebook.run("LOWEST = 1")
    assert notebook.run("check(is_fallen)").startswith("Passed")


def test_the_built_in_rule_cannot_be_passed_off_as_an_answer(notebook):
    assert "no `judge` of yours" in notebook.run("from questbook.my_rules import judge\ncheck(judge)")
    assert "course's own solution" in notebook.run(
        "from solutions.castle_battle.judge import judge\ncheck(judge)"
    )


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("check(print)", "`print` is not one of the exercises"),
        ("check(42)", "That is not one of the exercises"),
        ("check()", "That is not one of the exercises"),
        ("def is_falen(n): pass\ncheck(is_falen)", "Did you mean `is_fallen`?"),
        ("def is_fallen(n): return 1\ncheck(is_fallen(3))", "without brackets: `check(is_fallen)`"),
        ("hint('<script>')", "`<script>` is not one"),
        ("quiz('none')", "no quiz called"),
    ],
)
def test_something_that_is_no_exercise_gets_a_plain_message(notebook, cell, message):
    assert message in notebook.run(cell)
    assert "<script>" not in notebook.html


def test_a_failing_cell_is_put_in_plain_words(notebook):
    assert "cannot join text and a number" in notebook.run("'Coins: ' + 3", may_fail=True)


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ("class Player: lands = 1\nPlayer()['lands']", "Reach its parts with a dot"),
        ("class Player: lands = 1\nPlayer()['lands'] = 2", "Reach its parts with a dot"),
        ("class Player:\n    def __init__(self, name): pass\nPlayer()", "`Player(...)` needs a value"),
        ("from matplotlib.patches import Circle\nCircle(50, 40, 30)", "its place as one pair"),
        ("if hit_points = 7:\n    pass", "To compare two values"),
        ("name = \u201cMira\u201d", "That quote is curly"),
        ("hand_in('Bo')", "`from questbook import hand_in`"),
        ("def judge(a, b):\n    return 'tie'\n    check(judge)", "is indented"),
        ("while True:\n    print('again')", "printed on and on"),
        ("while True:\n    print('a' * 5000, end='')", "printed on and on"),
        ("def forgot(): pass\nforgot()['lands']", "has no `return`"),
    ],
)
def test_slips_in_a_cell_are_put_in_plain_words(notebook, cell, advice):
    assert advice in notebook.run(cell, may_fail=True)


def test_a_long_but_finite_print_finishes_and_is_folded(notebook):
    for _ in range(2):
        said = notebook.run("for n in range(12_000):\n    print(n)\nprint('<done>')")
        assert said.split("This cell printed a lot")[0].split() == [*map(str, range(1_000))]
        assert "11,001 more lines" in said
        assert said.endswith("11999\n    <done>")
        assert "\n6000\n" in notebook.html
        assert "<done>" not in notebook.html


def test_leftover_prints_stop_neither_a_check_nor_a_trial(notebook):
    noisy = "def is_fallen(n):\n    for line in range({}):\n        print(line)\n    return n <= 0"
    assert notebook.check("is_fallen", noisy.format(12_000)).startswith("Passed")
    assert notebook.check("is_fallen", noisy.format(3)).startswith("Passed")
    said = notebook.run("from games import castle_battle\ncastle_battle.trial('rush')")
    assert "of 1000 games" in said
    assert said.count("\n") < 1_100


def test_help_comes_in_steps(notebook):
    first, second, third = (notebook.run("hint('work_amount')") for _ in range(3))
    assert "Hint 1 of 2" in first
    assert "2. One branch" not in first
    assert "2. One branch" in second
    assert "mixed up" in third
    shown = notebook.run("solution('work_amount')")
    assert "def work_amount(is_random, roll):\n        if is_random:" in shown


def test_shuffled_lines_accept_any_order_that_works():
    puzzle = ShuffledLines(course.chapter("castle_battle"), "do_work", RIGHT["do_work"])
    lines = RIGHT["do_work"].splitlines()
    assert puzzle.lines != lines
    puzzle.try_button.click()
    assert "Not that order" in puzzle.reply.value
    for place, line in enumerate(lines):
        puzzle.swap(place, puzzle.lines.index(line))
    puzzle.try_button.click()
    assert "That order works" in puzzle.reply.value


def test_show_me_draws_both_boards_where_they_part(notebook):
    said = notebook.run(RIGHT["do_work"].replace("-= amount", "+= amount") + "show_me(do_work)")
    assert "at turn 6" in said  # The mason's first attacker gets its job in round 6.
    assert notebook.html.count("<img") == 2
    assert "played these games alike" in notebook.run(
        "def work_amount(a, b):\n    return b if a else 1\nshow_me(work_amount)"
    )


def test_show_me_names_a_difference_that_the_boards_text_does_not_show(notebook):
    said = notebook.run("def wall_toughness(carried, color):\n    return 0.01\nshow_me(wall_toughness)")
    assert re.search(r"`state\.creeps\[0\]\.\w+` is `.+` with yours, and `.+` with the built-in rule", said)


def test_the_map_links_to_the_next_lesson(notebook):
    assert "Next: `HERO_NAME`, in First steps: " in notebook.run("from questbook import progress\nprogress()")
    assert re.search(r'href="[^"]*00_first_steps/1_cells_and_values.ipynb"', notebook.html)


def test_show_me_compares_pictures_and_explains_a_crash(notebook):
    assert "from the start" in notebook.run("def health_color(n):\n    return 'red'\nshow_me(health_color)")
    assert "divides by zero" in notebook.run("def judge(a, b):\n    return 1 / 0\nshow_me(judge)")


def test_check_works_in_a_plain_script(home):
    (home / "mine.py").write_text(f"from questbook import check\n{RIGHT['is_fallen']}\ncheck(is_fallen)\n")
    run = subprocess.run(
        [sys.executable, "mine.py"], cwd=home, env=environment(), capture_output=True, text=True
    )
    assert run.stdout.startswith("Passed"), run.stderr


def test_a_lessons_first_cell_loads_no_drawing_library():
    chapters = ", ".join(course.chapters())
    program = f"import sys, questbook\nfrom games import {chapters}\n"
    program += "print({'matplotlib', 'ipywidgets'} & {*sys.modules})"
    assert (
        subprocess.check_output([sys.executable, "-c", program], env=environment(), text=True).strip()
        == "set()"
    )


def test_a_difference_at_the_end_of_a_long_result_is_shown(notebook):
    code = SOLUTIONS["draw_bricks"].replace("min(hit_points, 20)", "min(hit_points, 19)")
    said = notebook.check("draw_bricks", code)
    assert "gives 20 items here, and yours gives 19" in said
    assert said.count("'x': 19") == 1


def test_each_constant_is_known_by_its_name_even_on_one_line(notebook):
    said = notebook.run("TOLL = ...\nHERO_NAME = ...\n'é'; hint(TOLL); hint(\n    HERO_NAME\n)")
    assert "Hint 1 of 2: `TOLL`" in said
    assert "Hint 1 of 2: `HERO_NAME`" in said


def test_a_check_sees_only_what_has_run_above_it(notebook):
    wrong = "def is_fallen(n):\n    return False\n"
    said = notebook.run(f"\n{RIGHT['is_fallen']}check(is_fallen)\n{wrong}check(is_fallen)")
    assert said.startswith("Passed")
    assert "Not yet" in said


def test_a_known_mistake_is_named_whatever_words_its_errors_use(notebook):
    chapter = course.chapter("rajans_conquest")
    for mistake in mistakes(chapter, "parse_choice"):
        code = mistake.code(solutions(chapter)["parse_choice"])
        reworded = re.sub(r'ValueError\((f?)"', r'ValueError(\1"Oh dear. ', code)
        assert reworded != code or "raise" not in code
        assert mistake.message in notebook.check("parse_choice", reworded), mistake.label


def test_a_forgotten_self_is_named(notebook):
    code = "class Limit:\n    def __init__(self):\n        self.low = 0\n"
    code += "    def get(self):\n        return low\n"
    assert "`self.low`" in notebook.check("is_fallen", code + "def is_fallen(n):\n    return Limit().get()")


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("class GunTower:\n    name = 'Gun'", "Start with `class GunTower(Tower):`"),
        (
            "from games.color_defense.state import Tower\n"
            "class GunTower(Tower):\n    def hit(self, creep):\n        super.hit(creep)",
            "`super().hit(...)`",
        ),
    ],
)
def test_slips_in_inheriting_are_named(notebook, code, advice):
    assert advice in notebook.check("GunTower", code)


def test_a_recursion_too_deep_shows_a_few_calls_and_not_thousands():
    search = solutions(course.chapter("color_defense"))["slow_search"]
    too_deep = "slow_search((0, 0), 0, {(x, 0): 1 for x in range(9000)}, {})"
    shown = []
    with run_kernel(env=environment()) as kernel:
        for cell in ("from questbook.my_rules import squares_beside", search, too_deep):
            kernel.execute_interactive(cell, output_hook=shown.append, timeout=120)
    outputs = {each["msg_type"]: each["content"] for each in shown}
    assert outputs["error"]["ename"] == "RecursionError"
    assert "\n".join(outputs["error"]["traceback"]).count("\n") < 80
    assert "too deep for recursion" in outputs["display_data"]["data"]["text/plain"]


def test_a_typo_deep_in_a_table_is_tracked_down(notebook):
    table = solutions(course.chapter("wizards_quest"))["MONSTERS"].replace('"avalanche"', '"avalanch"')
    said = notebook.check("MONSTERS", table)
    assert "Under `'golem'`, under `'attacks'`, the key `'avalanche'` is missing." in said


def test_a_method_that_reaches_for_a_notebooks_variable_is_told_about_self(notebook):
    notebook.run("stats = {'gold': 0, 'food': 0, 'troops': 0, 'morale': 0}")
    player = solutions(course.chapter("rajans_conquest"))["Player"].replace("self.stats[", "stats[")
    assert "write `self.stats`" in notebook.check("Player", player)


def test_a_module_that_was_not_imported_is_named(notebook):
    code = "def read_scroll(path):\n    with open(path) as file:\n        return json.load(file)"
    assert "write `import json`" in notebook.check("read_scroll", code)
