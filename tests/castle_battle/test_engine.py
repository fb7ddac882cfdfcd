from collections import Counter
from functools import partial
from itertools import islice
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.castle_battle.bots import BOTS
from games.castle_battle.engine import new_game
from games.castle_battle.state import Assign, Create, Options, Wait
from games.castle_battle.watching import WatchedBattle
from questbook import course
from questbook.checking.plain import plain
from questbook.checking.reference import reference_rules
from questbook.core.errors import IllegalMove, QuestbookError
from questbook.game import random_bot, turns
from questbook.simulation import simulate

RULES = reference_rules(course.chapter("castle_battle"))


class Draws:
    """Stands in for the game's generator, with the computer's draws written out."""

    def __init__(self, *values):
        self.values = list(values)

    def choice(self, options):
        assert self.values[0] in options
        return self.values.pop(0)


def battle(player, computer, *draws, **options):
    game = new_game(RULES, 0, **options)
    game.rng = Draws(*draws)
    for castle, points in zip(game.state.castles, (player, computer), strict=True):
        castle["hit_points"] = points
    game.state.castles[0]["barracks"].append({"name": "Ada", "job": "nothing"})
    return game


def hit_points(game):
    return [castle["hit_points"] for castle in game.state.castles]


@pytest.mark.parametrize(
    ("before", "job", "draw", "after", "result"),
    [
        ((10, 10), "attack", (4, "tails"), [6, 9], "playing"),
        ((10, 10), "repair", (5, "heads"), [11, 15], "playing"),
        ((5, 1), "attack", (1, "heads"), [5, 1], "playing"),
        ((5, 1), "attack", (4, "tails"), [1, 0], "player"),
        ((5, 1), "attack", (5, "tails"), [0, 0], None),
        ((2, 9), "repair", (3, "tails"), [0, 9], "computer"),
    ],
)
def test_a_round_is_judged_only_after_the_computer_has_acted(before, job, draw, after, result):
    game = battle(*before, *draw)
    game.apply(Assign("Ada", job))
    assert hit_points(game) == after
    assert (game.winner if game.finished else "playing") == result


def test_a_new_peon_is_idle_and_the_others_keep_working():
    game = battle(10, 10, 1, "tails", 1, "tails")
    game.apply(Assign("Ada", "attack"))
    game.apply(Create("  Old   Tom "))
    assert hit_points(game) == [8, 8]
    assert game.state.castles[0]["barracks"][1] == {"name": "Old Tom", "job": "nothing"}


@pytest.mark.parametrize(
    ("option", "job", "draws", "after"),
    [
        ("random_attack", "attack", (3, 1, "heads"), [10, 8]),
        ("random_attack", "repair", (1, "heads"), [11, 11]),
        ("random_repair", "repair", (2, 1, "heads"), [12, 11]),
        ("random_repair", "attack", (1, "heads"), [10, 10]),
    ],
)
def test_each_random_option_changes_only_its_own_job(option, job, draws, after):
    game = battle(10, 10, *draws, **{option: True})
    game.apply(Assign("Ada", job))
    assert hit_points(game) == after


def test_a_second_human_moves_before_the_round_is_judged():
    game = battle(1, 1, two_humans=True)
    game.state.castles[1]["barracks"].append({"name": "Ada", "job": "nothing"})
    game.apply(Assign("Ada", "attack"))
    assert (game.finished, game.mover["name"]) == (False, "player 2")
    game.apply(Assign("Ada", "attack"))
    assert (game.finished, game.winner) == (True, None)


def test_the_fallen_leave_at_the_end_of_the_round_and_their_attackers_turn_elsewhere():
    game = new_game(RULES, 0, combatants=["human"] * 3)
    for _ in range(3):
        game.apply(Create("Ada"))
    game.state.castles[2]["hit_points"] = 1
    game.apply(Assign("Ada", "attack", "player 3"))
    game.apply(Create("Bo"))
    game.apply(Assign("Ada", "attack", "player 2"))
    assert hit_points(game) == [10, 9, 0]
    assert [castle["name"] for castle in game.state.standing] == ["player 1", "player 2"]
    with pytest.raises(IllegalMove, match="still standing"):
        game.apply(Assign("Ada", "attack", "player 3"))
    game.apply(Create("Bo"))
    assert hit_points(game) == [10, 8, 0]


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("weakest", "def weakest(castles):\n    return dict(min(castles, key=lambda c: c['hit_points']))"),
        (
            "still_standing",
            "def still_standing(cs):\n    return [dict(c) for c in cs if c['hit_points'] > 0]",
        ),
    ],
)
def test_a_rule_that_passes_its_check_with_copies_plays_the_same_battle(rule, code):
    rule_sets = RULES, RULES.with_answer(rule, code)
    games = [new_game(rules, 3, combatants=["human", "computer", "computer"]) for rules in rule_sets]
    for game in games:
        list(turns(game, BOTS["mason"], 3))
    assert games[0].text() == games[1].text()


def test_a_computer_with_peons_plays_by_the_players_rules():
    game = WatchedBattle(RULES, 4, Options(combatants=["computer", "computer"], computer_peons=True))
    for _ in range(6):
        game.apply(Wait())
    orders = Counter(
        (event.round, event.actor) for event in game.events if event.kind in ("create", "assign")
    )
    assert list(orders.values()) == [1] * 12
    assert not {"mend", "bombard"} & {event.kind for event in game.events}


def test_two_castles_that_only_repair_tie_at_the_round_limit():
    game = new_game(RULES, 0, two_humans=True)
    while not game.finished:
        game.apply(Assign("Ada", "repair") if game.mover["barracks"] else Create("Ada"))
    assert (game.rounds, game.winner, hit_points(game)) == (200, None, [209, 209])


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Create(""), "needs a name"),
        (Create(" \t\n"), "needs a name"),
        (Create(" ADA "), "already has that name"),
        (Create("x" * 1_000_000), "12 characters"),
        (Assign("Nobody", "attack"), "no peon called Nobody"),
        (Assign("Ada", "dance"), "attack or repair"),
        (Assign("Ada", "attack", "player"), "another castle"),
        (Wait(), "your turn"),
    ],
)
def test_a_bad_move_says_why_and_changes_nothing(move, message):
    game = battle(10, 10)
    before = plain(game.state)
    with pytest.raises(IllegalMove, match=message):
        game.apply(move)
    assert plain(game.state) == before


@pytest.mark.parametrize(
    "options",
    [
        {"combatants": ["human"]},
        {"combatants": ["human"] * 7},
        {"combatants": 3},
        {"random_atack": True},
        {"two_humans": "no"},
    ],
)
def test_bad_options_are_refused(options):
    with pytest.raises(QuestbookError, match=r"2 to 6|Did you mean `random_attack`|True or False"):
        new_game(RULES, 0, **options)


@given(
    st.integers(0, 10**6),
    st.lists(st.sampled_from(["human", "computer"]), min_size=2, max_size=6),
    st.fixed_dictionaries(
        dict.fromkeys(["computer_peons", "two_humans", "random_repair", "random_attack"], st.booleans())
    ),
)
def test_any_mix_of_options_keeps_the_books(seed, combatants, options):
    game = WatchedBattle(RULES, seed, Options.chosen(combatants=combatants, **options))
    unwatched = new_game(RULES, seed, combatants=combatants, **options)
    for move in islice(turns(game, random_bot, seed), 80):
        unwatched.apply(move)
    assert (unwatched.state, unwatched.text()) == (game.state, game.text())
    told, fallen = dict.fromkeys(game.sides, 10), set()
    for event in game.events:
        assert not fallen & {event.actor, event.target}
        if event.amount:
            told[event.target] += event.amount
        assert event.hit_points == tuple(told.values())
        if event.kind == "fall":
            assert told[event.actor] <= 0
            fallen.add(event.actor)
    assert list(told.values()) == hit_points(game)
    assert game.finished == (len(game.sides) - len(fallen) < 2)


@pytest.mark.parametrize(("bot", "wins", "ties"), [("rush", 0.0931, 0.0892), ("mason", 0.89, 0.005)])
def test_the_bots_do_as_well_as_the_design_says(bot, wins, ties):
    games = 10_000
    tally = simulate(partial(new_game, RULES), BOTS[bot], games, seed=11)
    for count, rate in ((tally.wins["player"], wins), (tally.ties, ties)):
        assert abs(count / games - rate) < 3 * sqrt(rate * (1 - rate) / games)
