"""The rules, pinned with scripted dice. Expected values are worked out from the design."""

from functools import partial
from itertools import chain, cycle
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.arena_duel import bots, narration, roster
from games.arena_duel.content import RALPH, WALLY
from games.arena_duel.engine import Duel, new_game, recorded_duel
from games.arena_duel.state import Contender, Options
from questbook import course
from questbook.checking.reference import reference_rules
from questbook.core.errors import QuestbookError
from questbook.simulation import simulate

RULES = reference_rules(course.chapter("arena_duel"))
WALLY_FIRST, RALPH_FIRST = 0.0, 0.9
HIT, DODGED, PARRIED = (0.9, 0.9), (0.0, 0.9), (0.9, 0.0)


def scripted(*coins, rolls=HIT, wally=(), ralph=()):
    """A round for each coin. Both specials are far off unless `wally` or `ralph` says otherwise."""
    dice = cycle(chain.from_iterable((coin, *rolls, *rolls) for coin in coins))
    duel = Duel(RULES, roster.pairing(Options(), RULES), SimpleNamespace(random=dice.__next__))
    for fighter, changes in zip(duel.state.fighters, (wally, ralph), strict=True):
        fighter.update({"cooldown": 99, **dict(changes)})
    for _ in coins:
        duel.apply("round")
    return duel


def turns(duel, side):
    return [
        each.kind for each in duel.state.events if each.actor == side and each.kind not in ("bleed", "rest")
    ]


def healths(duel):
    return [each["health"] for each in duel.state.fighters]


@pytest.mark.parametrize(
    ("rolls", "kind", "left"),
    [(HIT, "hit", [116, 76]), (DODGED, "dodge", [120, 80]), (PARRIED, "parry", [120, 80])],
)
def test_a_blow_does_four_unless_it_is_avoided(rolls, kind, left):
    duel = scripted(WALLY_FIRST, rolls=rolls)
    assert (turns(duel, 0), turns(duel, 1), healths(duel)) == ([kind], [kind], left)


@pytest.mark.parametrize(("side", "threshold"), [("wally", 60), ("ralph", 40)])
def test_the_one_potion_is_drunk_strictly_below_the_threshold(side, threshold):
    index = ["wally", "ralph"].index(side)
    for health, expected, after in [
        (threshold, "dodge", threshold),
        (threshold - 1, "drink", threshold + 24),
    ]:
        duel = scripted(WALLY_FIRST, rolls=DODGED, **{side: {"health": health}})
        assert (turns(duel, index), healths(duel)[index]) == ([expected], after)
    duel = scripted(WALLY_FIRST, WALLY_FIRST, rolls=DODGED, **{side: {"health": 5}})
    assert turns(duel, index) == ["drink", "dodge"]


def test_no_healing_until_five_rounds_of_bleeding_are_over():
    duel = scripted(*[RALPH_FIRST] * 6, rolls=DODGED, wally={"health": 50}, ralph={"cooldown": 0})
    assert turns(duel, 0) == ["dodge"] * 5 + ["drink"]
    assert healths(duel)[0] == 50 - 4 - 5 * 2 + 25


def test_bleeding_kills_and_can_kill_both():
    dying = {"health": 2, "bleeding": 1}
    assert scripted(WALLY_FIRST, rolls=DODGED, wally=dying).winner == "ralph"
    both = scripted(WALLY_FIRST, rolls=DODGED, wally=dying, ralph=dying)
    assert (both.finished, both.winner) == (True, None)
    assert "Both fall together" in both.text()


def test_a_fallen_fighter_loses_before_acting_or_any_bleeding():
    duel = scripted(WALLY_FIRST, wally={"health": 1, "bleeding": 3}, ralph={"health": 4})
    assert (duel.winner, healths(duel)) == ("wally", [1, 0])


def test_a_stun_costs_three_turns_before_ralph_has_acted_and_two_after():
    before = scripted(*[WALLY_FIRST] * 4, rolls=DODGED, wally={"cooldown": 0})
    after = scripted(*[RALPH_FIRST] * 4, rolls=DODGED, wally={"cooldown": 0})
    assert turns(before, 1) == ["pass", "pass", "pass", "dodge"]
    assert turns(after, 1) == ["dodge", "pass", "pass", "dodge"]
    # The special lands whatever the dice say, and Ralph still dodges while he is stunned.
    assert (turns(before, 0), healths(before)) == (["stun", "dodge", "dodge", "dodge"], [120, 76])


def test_a_special_returns_every_tenth_round():
    duel = scripted(*[WALLY_FIRST] * 21, rolls=DODGED, wally={"cooldown": 0})
    assert [each.round for each in duel.state.events if each.kind == "stun"] == [1, 11, 21]


def test_twenty_thousand_duels_agree_with_the_design():
    tally = simulate(partial(new_game, RULES), bots.BOTS["finish"], 20_000, 0)
    assert tally.wins["wally"] / 20_000 == pytest.approx(0.46, abs=0.012)
    assert tally.mean_rounds == pytest.approx(42.5, abs=0.25)
    assert (tally.ties, list(tally.wins)) == (0, ["wally", "ralph"])


def test_an_unseen_duel_builds_no_events_and_no_text(monkeypatch):
    monkeypatch.setattr("games.arena_duel.engine.narration", None)
    duel = new_game(RULES, 1)
    duel.apply("finish")
    assert (duel.finished, duel.state.events) == (True, [])


def test_fighters_who_cannot_win_draw_at_the_limit():
    harmless = WALLY | {"attack": 0}
    assert new_game(RULES, 1, left=harmless, right=harmless).result() == ("nobody", 500)
    watched = recorded_duel(RULES, 1, left=harmless, right=harmless)
    assert (watched.rounds, watched.sides) == (500, ["wally", "wally ii"])
    assert "limit of 500 rounds" in watched.text()


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (WALLY | {"health": 0}, "`health` must be a whole number from 1 to 1000"),
        (WALLY | {"health": "120"}, "`health`"),
        (WALLY | {"health": True}, "`health`"),
        (WALLY | {"attack": 2.5}, "whole number"),
        (WALLY | {"armor": -100}, "`armor`"),
        (WALLY | {"dodge": 30}, "30% is 0.3"),
        (WALLY | {"parry": float("nan")}, "`parry`"),
        (WALLY | {"special": "fireball"}, '"stun" or "gash"'),
        (WALLY | {"name": " "}, "1 to 16 characters"),
        (WALLY | {"armour": 1}, "Did you mean `armor`"),
        ({"name": "Tam"}, "still needs: health"),
        ([1], "must be a dictionary"),
        ("waly", "Did you mean `wally`"),
    ],
)
def test_senseless_stats_are_named(sheet, words):
    with pytest.raises(QuestbookError, match=words):
        new_game(RULES, 1, left=sheet)


def test_each_side_runs_on_its_own_learners_fighter_and_tactics():
    timid = RULES.with_answer(
        "my_tactics", "def my_tactics(me, foe):\n    foe['health'] = 0\n    return 'attack'"
    )
    duel = recorded_duel(RULES, 1, left=roster.entry(timid), right=roster.entry(RULES))
    assert set(turns(duel, 0)) <= {"hit", "dodge", "parry"}
    assert "gash" in turns(duel, 1)
    assert duel.rounds > 5


def test_an_entry_over_the_budget_is_refused():
    greedy = RULES.with_answer("MY_FIGHTER", f"MY_FIGHTER = {RALPH | {'health': 81}}")
    with pytest.raises(QuestbookError, match="costs 266 points"):
        bots.contest(greedy, 0)


def test_in_a_tournament_the_entrant_meets_both_friends():
    assert [bots.contest(RULES, seed)[0].sides for seed in (0, 1)] == [["imara", "wally"], ["imara", "ralph"]]


@pytest.mark.parametrize(
    ("answer", "why"), [("special", "cooldown"), ("drink", "no potion"), (None, "said None")]
)
def test_a_foul_loses(answer, why):
    duel = recorded_duel(RULES, 1, right=Contender(RALPH, lambda me, foe: answer))
    assert duel.winner == "wally"
    assert why in narration.ending(duel.state)


sheets = st.fixed_dictionaries(
    {
        "name": st.sampled_from(["Tam", "Tam II", "{0} <b>$x$"]),
        "health": st.integers(1, 200),
        "armor": st.integers(0, 1000),
        "dodge": st.floats(0, 1),
        "parry": st.floats(0, 1),
        "attack": st.integers(0, 40),
        "drinks_below": st.integers(0, 300),
        "special": st.sampled_from(["stun", "gash"]),
    }
)


@given(sheets, sheets, st.integers(0, 999))
def test_any_duel_ends_the_same_watched_or_not_and_keeps_its_bounds(left, right, seed):
    watched, unseen = (make(RULES, seed, left=left, right=right) for make in (recorded_duel, new_game))
    assert (unseen.result(), unseen.state.fighters) == (watched.result(), watched.state.fighters)
    assert len(set(watched.sides)) == 2
    for fighter in chain.from_iterable(event.after for event in watched.state.events):
        assert fighter["health"] <= fighter["full_health"]
        assert min(fighter[key] for key in ("potions", "stunned", "bleeding", "cooldown")) >= 0
    assert narration.transcript(watched.state, RULES)[-1].endswith(("wins!", "A draw!"))
