import re
from html import unescape

import pytest

from games import castle_battle, color_defense
from games.castle_battle import content
from games.color_defense.state import Build, CallWave, Wait
from questbook import course
from questbook.checking.reference import solutions
from questbook.keeping import record
from tests.support.notebook import click, press, solve

DEFENSE = course.chapter("color_defense")
NO_KEY = solutions(DEFENSE)["step_downhill"].replace(", key=lambda neighbour: field[neighbour]", "")
REPEATS = """
def squares_beside(square):
    x, y = square
    return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y + 1)]
"""


def ticked(panel, **drafts):
    for name, code in drafts.items():
        record.keep(name, code, passed=False)
    panel.use_drafts.value = True
    return panel


def said(widget):
    return unescape(re.sub("<[^>]+>", "", widget.value))


def test_the_card_names_the_rule_the_call_and_the_line():
    panel = ticked(castle_battle.play(seed=1), create_peon="def create_peon(name):\n    return name + 1\n")
    press(panel, "c")
    for words in ("your unfinished create_peon", "create_peon('Ada')", "return name + 1", "TypeError"):
        assert words in said(panel.notice)


def test_of_several_drafts_the_one_that_the_game_tripped_on_is_shown():
    right_but_for_zero = "def is_fallen(n):\n    return n < 0\n"
    nonsense = "def judge(a, b):\n    return 'me'\n"
    panel = ticked(castle_battle.play(seed=1), judge=nonsense, is_fallen=right_but_for_zero)
    press(panel, "c")
    assert "The check of judge finds" in said(panel.notice)


def test_a_fault_of_ours_is_not_put_down_to_rules_that_passed(monkeypatch):
    solve(course.chapter("castle_battle"))
    panel = castle_battle.play(seed=1)
    monkeypatch.setattr(content, "COMPUTER_STRENGTHS", ())
    press(panel, "c")
    assert "This is a fault in Questbook" in said(panel.notice)


def test_the_badge_counts_a_draft_apart():
    record.keep("is_fallen", "def is_fallen(n):\n    return n <= 0\n", passed=True)
    panel = ticked(castle_battle.play(seed=1), judge="def judge(a, b):\n    return 'tie'\n")
    assert "1 of 19 rules are yours, 1 unfinished" in said(panel.heading)


@pytest.mark.parametrize(
    ("opening", "name", "code"),
    [
        (color_defense.race, "step_downhill", NO_KEY),
        (lambda: color_defense.play(seed=4, overlay="routes"), "squares_beside", REPEATS),
        # The built-in loop never calls this rule again.
        (
            color_defense.race,
            "distance_field",
            "def distance_field(goals, times):\n    return dict.fromkeys(times, 1)\n",
        ),
    ],
    ids=["no key", "repeated neighbour", "flat field"],
)
def test_a_built_in_loop_that_a_draft_sends_in_circles_is_stopped(opening, name, code):
    panel = ticked(opening(), **{name: code})
    assert "The built-in quickest_route went round in circles" in said(panel.notice)
    assert f"your unfinished {name}" in said(panel.notice)
    panel.use_drafts.value = False
    assert (panel.halted, panel.notice.value) == (False, "")


def test_a_number_that_gives_our_own_code_an_endless_job_is_stopped():
    far_sighted = (
        solutions(DEFENSE)["MyTower"]
        + "\nMyTower.reach = 10**6\nMyTower.color = 'red'\nMyTower.second_color = None\n"
    )
    panel = ticked(color_defense.play(seed=1), MyTower=far_sighted)
    for move in (Build("my_tower", (-3, 1)), CallWave(), Wait(100)):
        panel.act(lambda move=move: panel.play(move))
    assert "too big a job" in said(panel.notice)
    assert "your unfinished MyTower" in said(panel.notice)


def test_the_largest_race_is_no_endless_loop_on_right_answers():
    solve(DEFENSE)
    race = color_defense.race()
    race.crowd.value = race.crowd.max
    race.width.value = race.width.max
    assert race.errors == []


def test_an_endless_drawing_is_waited_for_once():
    endless = "def draw_bricks(ax, hit_points):\n    while True:\n        ax.plot([0, 1], [0, 1])\n"
    panel = ticked(castle_battle.play(seed=1), draw_bricks=endless)
    press(panel, *"car")
    click(panel, 100, 100)
    panel.create_button.click()
    panel.handle({"kind": "hello"})
    assert len(panel.errors) == 1
    assert "draw_bricks(<Axes>, 10)" in said(panel.notice)


def test_a_trial_stops_an_endless_ruler(notebook):
    methods = re.findall(r"def (\w+)\(", solutions(course.chapter("rajans_conquest"))["MyRuler"])
    endless = "".join(f"    def {name}(*given):\n        while True:\n            pass\n" for name in methods)
    notebook.run(f"from games import rajans_conquest\nclass MyRuler:\n{endless}")
    assert "endless loop" in notebook.run("rajans_conquest.trial(MyRuler)")
