from html import escape

import pytest

from games import castle_battle
from games.castle_battle.art.effects import sights
from questbook.screen.sprites import flatten
from tests.support.notebook import click, finish_animation, press, submit


def test_a_refused_name_stays_in_the_box_and_costs_no_turn():
    panel = castle_battle.play(seed=1)
    panel.name.value = "Sir Bartholomew the Third"
    panel.create_button.click()
    assert "12 characters" in panel.notice.value
    assert (panel.name.value, panel.game.rounds) == ("Sir Bartholomew the Third", 0)


@pytest.mark.parametrize("name", ["<b>x</b>", "$\\frac{$", "{0}", "城 é"])
def test_any_name_stays_text(name):
    panel = castle_battle.play(seed=1)
    submit(panel, name)
    finish_animation(panel)
    flatten(panel.frame())
    assert panel.errors == []
    assert f"called {name.replace('<', '&lt;').replace('>', '&gt;')}." in panel.log.value


def test_a_move_after_the_end_is_refused():
    panel = castle_battle.play(seed=1)
    while not panel.game.finished:
        press(panel, "c")
    finish_animation(panel)
    rounds = panel.game.rounds
    for key in "car":
        press(panel, key)
        assert "This battle is over" in panel.notice.value
    assert (panel.game.rounds, "Computer wins!" in panel.log.value) == (rounds, True)
    press(panel, "n")
    assert panel.game.rounds == 0


def test_all_five_options_are_in_the_panel_and_never_end_a_game_unasked():
    panel = castle_battle.play(seed=1)
    press(panel, "c")
    for switch in panel.switches.values():
        switch.value = True
    panel.count.value = 6
    assert (panel.game.rounds, len(panel.game.sides)) == (1, 2)
    assert "next game" in panel.notice.value
    panel.new_game.click()
    panel.agree.click()
    assert vars(panel.game.options) == {
        **dict.fromkeys(["computer_peons", "random_repair", "random_attack"], True),
        "combatants": ("human", "human", *["computer"] * 4),
    }


def test_a_click_on_a_castle_makes_it_the_target():
    panel = castle_battle.play(seed=1, combatants=["human"] * 3)
    press(panel, "c", "c", "c")
    site = panel.board.sites[2]
    click(panel, site.x, site.y + 30)
    press(panel, "a")
    assert [castle["hit_points"] for castle in panel.game.state.castles] == [10, 10, 9]


def test_computers_alone_can_be_watched_to_the_end():
    panel = castle_battle.play(seed=2, combatants=["computer"] * 4)
    press(panel, "a")
    assert "Only computers are left" in panel.notice.value
    while not panel.game.finished:
        press(panel, " ")
        panel.advance(0.5)
        assert panel.errors == []
    assert panel.game.rounds > 1


def test_a_trial_stops_a_bot_that_never_answers(notebook):
    notebook.run("from games import castle_battle\ndef stuck(me, enemy):\n    while True:\n        pass")
    said = notebook.run("castle_battle.trial(stuck)")
    assert "endless loop" in said
    assert "`while True:`" in said


def test_a_trial_runs_the_version_that_it_is_given(notebook):
    bot = """
def my_bot(me, enemy):
    idle = [peon for peon in me["barracks"] if peon["job"] == "nothing"]
    return {!r} if idle else "create"  # a note
"""
    notebook.run("from games import castle_battle\n" + bot.format("attack"))
    before = notebook.run("castle_battle.trial(my_bot, 100)")
    notebook.run("old_bot = my_bot\n" + bot.format("repair"))
    assert "Won by player: 0," in notebook.run("castle_battle.trial(my_bot, 100)")
    assert "Won by player: 0," not in before
    assert notebook.run("castle_battle.trial(old_bot, 100)") == before


def test_the_log_tells_each_turn_and_says_who_is_next():
    panel = castle_battle.play(seed=1, two_humans=True)
    press(panel, "c", "c", "a")
    finish_animation(panel)
    told = [
        "Round 1: Player 2 creates a peon called Ada.",
        "Round 2: Player 1 sets Ada to attack. Player 1's peons attack Player 2: -1.",
        "Player 2 to move. (Player 1: 10, Player 2: 9)",
    ]
    assert escape("\n".join(told)) in panel.log.value


def test_the_board_marks_the_target_and_finds_room_for_the_selected_peon():
    panel = castle_battle.play(seed=1, combatants=["human"] * 3)
    press(panel, *"ccc" * 12, "ArrowRight", "ArrowDown")
    finish_animation(panel)
    places = {stamp.sprite: stamp.x for stamp in panel.frame().stamps}
    assert (panel.peon.value, panel.target.value) == ("Ada", "player 3")
    x, y = panel.board.sites[0].posts[0]
    assert panel.board.peon_at(x, y + 12) == "Ada"
    assert places[sights()] == panel.board.sites[2].x


def test_combatants_given_in_the_seeds_place_are_explained():
    assert "must be a whole number" in castle_battle.play(["human", "computer"]).notice.value
