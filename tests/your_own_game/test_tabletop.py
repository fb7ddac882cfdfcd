import builtins
from pathlib import Path

import pytest
from ipywidgets import IntSlider

from questbook import tabletop
from questbook.checking import guard
from questbook.core.errors import QuestbookError
from questbook.screen.sprites import flatten
from questbook.tabletop import trials
from tests.support.notebook import click, press

WALK = "            self.place += 1\n"
ENDLESS = {
    "a bare loop": "while True: pass",
    "a loop that prints": "while True: print('hi')",
    "asking again": "while True:\n                try: int(input())\n                except: pass",
    "a generator": "sum(1 for _ in iter(int, 1))",
}


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr(guard, "STEPS_AN_ACTION", 20_000)
    monkeypatch.setattr(trials, "MOST_MOVES", 300)


def table(**options):
    mine = tabletop.load("my_game.py")
    return tabletop.Table(mine.MyGame, mine.draw, mine.bot, click=mine.click, seed=1, **options)


def test_the_starter_conforms_and_passes_its_test(project, capsys):
    tabletop.inspect(tabletop.load("my_game").MyGame)
    tabletop.run_tests("test_my_game.py")
    said = capsys.readouterr().out
    assert "has all its parts" in said
    assert "Tests passed: 1 of 1" in said


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("def legal_moves", "def legal_move", "method `legal_moves`, which returns a list"),
        ("def legal_moves", "def legal_move", "misspelt as `legal_move`"),
        ("self.winner = None", "pass", "needs `self.winner`"),
        ("self.finished = False", "self.finished = lambda: False", "`finished` is a method"),
        ('["you", "the night"]', '"you"', "but must be a list"),
        ("self, seed, goal=GOAL", "self", "def __init__(self, seed)"),
        ("Random(seed)", "Random()", "two different games"),
        ('return ["walk", "leap"]', "return []", "stuck"),
        ('return ["walk", "leap"]', "return None", "must return a list"),
        ("            return []\n", "            pass\n", "must return an empty list"),
        ('return f"You have gone', 'f"You have gone', "`text` must return a string"),
        ('True, "the night"', 'True, "night"', "`winner` is `'night'`"),
        ("self.finished, self.winner = True", "self.finished, self.winner = False", "still going after"),
        ("if move not in self.legal_moves():", "if False:", "accepted a move that is not legal"),
        ("if move not in self.legal_moves():", "if move not in ['walk', 'leap']:", "after the end"),
        ("raise IllegalMove", "self.place += 1; raise IllegalMove", "changed the game first"),
        ("self.rounds += 1", "pass", "`rounds` never went up"),
        ("self.finished = False", "self.finished = True", "over before its first move"),
        ("self.place += 1\n", "self.plaec += 1\n", "of my_game.py: `self.plaec += 1`"),
    ],
)
def test_inspect_names_the_flaw(project, capsys, old, new, complaint):
    project(old, new)
    tabletop.inspect(tabletop.load("my_game.py").MyGame)
    assert complaint in capsys.readouterr().out


def test_a_saved_edit_is_seen_at_once_even_through_an_import(project, capsys):
    tabletop.run_tests("test_my_game.py")
    project("self.place += 1\n", "self.place += 2\n")
    tabletop.run_tests("test_my_game.py")
    said = capsys.readouterr().out
    assert "Tests passed: 0 of 1" in said
    assert "Line 9 of test_my_game.py: `assert game.place == 1`" in said


def test_a_file_saved_on_windows_loads_and_a_broken_or_missing_one_says_why(project, home):
    path = home / "my_game.py"
    path.write_bytes(
        b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n").replace(b"Race", "Zoë".encode())
    )
    assert tabletop.load("my_game.py").TITLE == "Zoë the sunset"
    path.write_text("GOAL = 1\nclass MyGame\n")
    with pytest.raises(QuestbookError, match=r"Line 2 of my_game\.py: `class MyGame`"):
        tabletop.load("my_game.py")
    with pytest.raises(QuestbookError, match=r"Did you mean `my_game\.py`"):
        tabletop.load("mygame.py")


def test_a_trial_counts_wins_and_names_an_illegal_choice(project, capsys):
    game = tabletop.load("my_game.py").MyGame
    # Eight walks go eight steps, which is short of twelve.
    tabletop.trial(game, lambda game, rng: "walk", games=50)
    tabletop.trial(game, lambda game, rng: "fly")
    tabletop.trial(game, games=10**9)
    said = capsys.readouterr().out
    for words in (
        "of 8.0 rounds",
        "by you: 0, or 0.0%",
        "by the night: 50, or 100.0%",
        "chose `'fly'`",
        "1 to 10,000",
    ):
        assert words in said


def test_keys_clicks_the_bot_and_a_control_all_play(project):
    project("    return None", '    return "walk" if x < 400 else "fly" if y > 200 else None')
    slider = IntSlider()
    panel = table(controls=[slider], title="<b>$1")
    slider.observe(lambda change: panel.move("walk"), names="value")
    before = flatten(panel.frame())
    press(panel, "1")
    click(panel, 10, 10)
    click(panel, 500, 10)
    slider.value = 5
    assert (panel.game.place, panel.game.rounds) == (3, 3)
    assert flatten(panel.frame()) != before
    click(panel, 500, 300)
    assert "cannot play fly" in panel.notice.value
    press(panel, *"b" * 9)
    assert panel.game.finished
    assert all(button.disabled for button in panel.buttons)
    panel.new_game()
    assert (panel.game.rounds, panel.errors) == (0, [])
    assert "&lt;b&gt;$1" in panel.heading.value


def test_a_move_keeps_its_key_while_others_come_and_go(project):
    project('return ["walk", "leap"]', 'return ["leap"] if self.rounds else ["walk", "leap"]')
    panel = table()
    press(panel, "1", "1")
    assert [(each.description, each.disabled) for each in panel.buttons] == [
        ("1: walk", True),
        ("2: leap", False),
    ]
    assert panel.game.rounds == 1


def test_many_moves_are_listed(project):
    project('return ["walk", "leap"]', 'return [[n, n] for n in range(99)] + ["walk"]')
    panel = table()
    panel.move_list.label = "walk"
    panel.long_row.children[1].click()
    assert (panel.game.place, panel.move_row.children) == (1, ())


@pytest.mark.parametrize("loop", ENDLESS.values(), ids=ENDLESS)
def test_an_endless_loop_is_stopped_and_a_new_game_still_starts(project, loop, capsys):
    project(WALK, f"            {loop}\n")
    ask, say, panel = builtins.input, builtins.print, table()
    press(panel, "1")
    assert "endless loop" in panel.notice.value
    assert "of my_game.py" in panel.notice.value
    assert (builtins.input, builtins.print) == (ask, say)
    assert capsys.readouterr().out.count("hi") < 500
    press(panel, "n", "2")
    assert (panel.halted, panel.game.rounds) == (False, 1)


def test_drawing_keeps_dollars_as_text_and_explains_its_errors(project):
    project("    x = 40 +", '    ax.text(9, 9, r"$\\nothing{$")\n    1 / (1 - game.rounds)\n    x = 40 +')
    panel = table()
    assert panel.errors == []
    press(panel, "1")
    assert "divides by zero" in panel.notice.value
    assert "1 / (1 - game.rounds)" in panel.notice.value


def test_a_table_says_what_a_class_lacks(project):
    panel = tabletop.Table(lambda seed: object(), bot=print)
    press(panel, "b", "1")
    assert "legal_moves" in panel.notice.value
    assert panel.errors == []


def test_a_bot_in_a_cell_is_watched_too(project, notebook):
    notebook.run("from questbook import tabletop\ndef spin(game, rng):\n    while True:\n        pass")
    assert "endless loop" in notebook.run("tabletop.trial(tabletop.load('my_game.py').MyGame, spin)")


def test_tests_that_check_nothing_or_never_run_are_pointed_out(project, capsys):
    Path("test_slips.py").write_text(
        "def test_win():\n    assert False\ndef test_win():\n    assert True\ndef test_idle():\n    1 == 2\n"
    )
    tabletop.run_tests("test_slips.py")
    said = capsys.readouterr().out
    assert "2 tests are called `test_win`" in said
    assert "`test_idle` has no `assert`" in said
    assert "`test_win` has no" not in said
