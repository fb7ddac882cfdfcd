import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import (
    arena_duel,
    castle_battle,
    color_defense,
    first_steps,
    rajans_conquest,
    wizards_quest,
    your_own_game,
)
from games.color_defense import saving
from games.color_defense.state import Build, CallWave, Wait
from games.your_own_game.example import new_hoard
from questbook import course, tabletop
from questbook.checking.reference import solutions
from questbook.keeping import record
from tests.support.notebook import press, submit

SAMPLES = Path(__file__).parents[1] / "samples"


def defend(panel, ticks=150):
    for move in (Build("gun", (-3, 1)), CallWave(), Wait(ticks)):
        panel.act(lambda move=move: panel.play(move))


def meet_the_troll(panel):
    press(panel, "n")
    panel.handle({"kind": "key", "key": "ArrowRight"})
    while not panel.game.battle:
        panel.advance(0.2)
    panel.handle({"kind": "release", "key": "ArrowRight"})


def fight_the_troll(panel):
    meet_the_troll(panel)
    press(panel, "1")


def keys(*pressed):
    return lambda panel: press(panel, *pressed)


# How to open each game, a start on it, and keys that play on.
GAMES = {
    "bridge": (first_steps.play, keys(*"ccs"), "cc"),
    "castle": (castle_battle.play, keys(*"cr"), "ca"),
    "duel": (arena_duel.play, keys("ArrowRight", "ArrowRight"), ["ArrowRight"]),
    "quest": (wizards_quest.play, fight_the_troll, "12"),
    "practice": (lambda **given: wizards_quest.practise("golem", **given), keys("2"), "13"),
    "conquest": (
        rajans_conquest.play,
        lambda panel: (submit(panel, "Mira"), press(panel, *"bs ", *"123")),
        "12",
    ),
    "defense": (color_defense.play, defend, "s" * 12),
    "hoard": (your_own_game.play, keys("1"), "11"),
    "table": (lambda **given: tabletop.Table(new_hoard, title="Cave", **given), keys("1"), "11"),
}
every_game = pytest.mark.parametrize(("opening", "start", "more"), GAMES.values(), ids=GAMES)


def standing(panel):
    return panel.game.text(), panel.game.rounds, getattr(panel, "scrubber", panel.use_drafts).value


def kept_files(home):
    return sorted((home / ".questbook/checkpoints").glob("*/*.json"))


@every_game
def test_a_game_goes_on_from_where_it_was_and_with_the_same_dice(opening, start, more):
    first = opening()
    start(first)
    second = opening()
    press(second, "g")
    assert (standing(second), second.notice.value) == (standing(first), "")
    for panel in (first, second):
        press(panel, *more)
    assert standing(second) == standing(first)
    assert first.errors == second.errors == []


@every_game
def test_a_new_game_and_the_tick_box_ask_first(opening, start, more):
    panel = opening(seed=1)
    start(panel)
    game = panel.game
    panel.act(panel.start_again)
    panel.act(panel.start_again)
    press(panel, "n")
    panel.use_drafts.value = True
    assert (panel.game is game, panel.use_drafts.value) == (True, False)
    press(panel, "y")
    assert (panel.game is game, panel.use_drafts.value) == (False, True)


@pytest.mark.parametrize("name", ["bridge", "castle", "duel", "conquest", "defense", "hoard", "table"])
def test_n_asks_and_y_gives_the_game_up(name, home):
    opening, start, _ = GAMES[name]
    panel = opening(seed=1)
    start(panel)
    game = panel.game
    press(panel, "n", "n", "y")
    assert panel.game is game
    press(panel, "n", "y")
    assert (panel.game is game, kept_files(home)) == (False, [])


def test_load_asks_before_it_drops_a_battle_or_a_lost_quest():
    panel = wizards_quest.play(seed=1, pace="instant")
    press(panel, "n", "s")
    fight_the_troll(panel)
    quest = panel.game
    submit(panel, "load")
    press(panel, "n")
    while not quest.finished:
        press(panel, "3")
    assert quest.winner == "monsters"
    press(panel, "l")
    assert (panel.game is quest, "Leave this quest?" in panel.log.value) == (True, True)


@settings(max_examples=8)
@given(seed=st.integers(0, 1000), ticks=st.integers(1, 300))
def test_a_continued_defense_has_the_same_future(seed, ticks):
    first = color_defense.play(seed=seed)
    defend(first, ticks)
    second = color_defense.play()
    press(second, "g")
    for panel in (first, second):
        panel.game.apply(Wait(300))
    for field in ("creeps", "sites", "sources", "coins", "terrain", "log"):
        assert getattr(second.game.state, field) == getattr(first.game.state, field)


def test_prisms_are_not_earned_twice():
    panel = color_defense.play(seed=1)
    defend(panel)
    panel.game.state.kills = 8
    press(panel, "s")
    press(color_defense.play(), "g", "s")
    assert saving.load().prisms == 2


def test_playing_without_continuing_loses_nothing_and_five_games_are_kept(home):
    for chops in range(1, 8):
        press(first_steps.play(seed=1), *"c" * chops)
    panel = first_steps.play()
    assert len(panel.earlier_games.options) == len(kept_files(home)) == 5
    panel.earlier_games.index = 4
    press(panel, "g")
    assert panel.game.rounds == 3


def test_a_finished_game_is_not_offered(home):
    panel = castle_battle.play(seed=1)
    while not panel.game.finished:
        press(panel, "c")
    assert castle_battle.play().continue_button.disabled
    assert list((home / ".questbook/checkpoints/castle_battle").iterdir()) == []


def test_a_draft_cannot_spoil_the_kept_game():
    press(castle_battle.play(seed=1, combatants=["human"] * 2), *"ccaa")
    record.keep("judge", "def judge(a, b):\n    return 'tie'\n", passed=False)
    panel = castle_battle.play()
    panel.use_drafts.value = True
    press(panel, "g")
    assert (panel.game.finished, "rules have changed" in panel.notice.value) == (True, True)
    panel.use_drafts.value = False
    press(panel, "g")
    assert (panel.game.state.hit_points, panel.switches["two_humans"].value) == ((9, 9), True)


def test_a_quest_that_no_longer_replays_goes_on_from_before_the_battle():
    first = wizards_quest.play(seed=1)
    fight_the_troll(first)
    record.keep("spell_damage", "def spell_damage(spell, roll):\n    return 1000\n", passed=True)
    second = wizards_quest.play()
    press(second, "g")
    assert (second.game.state.mode, second.game.hero["beaten"]) == ("exploring", [])
    assert 0 < first.game.hero["x"] - second.game.hero["x"] < 200
    assert "rules have changed" in second.notice.value


def test_a_tower_that_has_left_the_shop_is_paid_back():
    code = solutions(course.chapter("color_defense"))["MyTower"]
    record.keep("MyTower", code, passed=False)
    first = color_defense.play(seed=1)
    first.use_drafts.value = True
    coins = first.game.state.coins
    first.act(lambda: first.play(Build("my_tower", (1, 1))))
    second = color_defense.play()
    press(second, "g")
    assert first.game.state.coins < second.game.state.coins == coins


@pytest.mark.parametrize("damage", [b"", b"{", b'{"format":"questbook checkpoint","version":1,"data":{}}'])
def test_a_damaged_checkpoint_gives_way_to_its_spare(home, damage):
    press(first_steps.play(seed=1), *"cc")
    kept_files(home)[0].write_bytes(damage)
    panel = first_steps.play()
    assert "was damaged" in panel.notice.value
    press(panel, "g")
    assert panel.game.rounds == 2


def test_a_game_that_cannot_be_kept_says_so_once_and_plays_on(home):
    (home / ".questbook").mkdir()
    (home / ".questbook/checkpoints").write_text("in the way")
    panel = first_steps.play(seed=1)
    press(panel, "c")
    assert "cannot be kept" in panel.notice.value
    press(panel, "c")
    assert (panel.notice.value, panel.game.rounds) == ("", 2)


@pytest.mark.parametrize("name", ["bridge", "castle", "duel", "quest", "defense"])
def test_the_stored_samples_continue(name, home):
    opening, start, _ = GAMES[name]
    played = opening(seed=1)
    start(played)
    shutil.copy(SAMPLES / f"checkpoint_{played.kind}-1.json", kept_files(home)[0])
    panel = opening()
    press(panel, "g")
    assert (standing(panel), panel.notice.value) == (standing(played), "")
