from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from games.your_own_game import board
from games.your_own_game.bots import BOTS
from games.your_own_game.engine import new_game
from questbook import course
from questbook.checking.reference import reference_rules
from questbook.course.exercise import Scripted
from questbook.game import random_bot, turns
from questbook.screen.pen import INK
from questbook.screen.sprites import label
from questbook.simulation import simulate

RULES = reference_rules(course.chapter("your_own_game"))


def played(moves, *rolls):
    game = new_game(RULES, 1)
    game.rng = SimpleNamespace(randint=Scripted(*rolls))
    for move in moves.split(","):
        game.apply(move)
    return game


def test_the_crown_and_goblet_are_taken_once_a_night():
    game = played("crown,goblet,coins", 20)
    assert (game.state.bag, game.state.noise, game.legal_moves()) == (16, 9, ["coins", "sneak out"])
    game.apply("sneak out")
    assert (game.state.gold, game.state.noise, game.legal_moves()) == (16, 0, ["coins", "goblet", "crown"])


def test_the_roll_is_set_against_the_noise_after_the_grab():
    assert played("crown", 6).state.bag == 9
    assert (played("crown", 5).state.bag, played("crown", 5).state.night) == (0, 2)
    assert played("coins,coins", 1).state.bag == 4


def test_twenty_gold_wins_and_the_third_night_is_the_last():
    assert played("crown,sneak out,crown,coins,sneak out", 20).winner == "thief"
    assert played("crown,sneak out,crown,sneak out", 20).winner is None
    assert played("crown,sneak out,goblet,sneak out,goblet,sneak out", 20).winner == "dragon"


@given(st.integers(0, 10**9))
def test_gold_at_home_is_safe_and_every_game_ends(seed):
    game, gold = new_game(RULES, seed), 0
    for _ in turns(game, random_bot, seed):
        assert game.state.gold >= gold
        assert game.rounds <= 3 * 20
        gold = game.state.gold
    assert game.winner == ("thief" if gold >= 20 else "dragon")


def test_care_beats_chance_and_can_still_lose():
    wins = {
        n: simulate(lambda seed: new_game(RULES, seed), bot, 500, 3).wins["thief"] for n, bot in BOTS.items()
    }
    assert wins["random"] + 100 < wins["careful"] < 400


def test_the_board_shows_the_roll_and_the_risk_of_each_grab():
    shown = {stamp.sprite: stamp.x for stamp in board.stamps(played("goblet", 17), "goblet")}
    # From 3 noise, coins make 4 and the crown 8, on a die of 20.
    risks = [shown[label(f"risk {percent}%", 12, "#ffb0a0")] for percent in (20, 40)]
    assert risks == [board.PLACES["coins"], board.PLACES["crown"]]
    assert label("17", 15, INK, None) in shown
