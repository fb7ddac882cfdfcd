"""Properties of whole campaigns, and the simulations that the game is tuned by."""

from collections import Counter, defaultdict
from functools import partial
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rajans_conquest import bots, content
from games.rajans_conquest.decisions import DECISIONS
from games.rajans_conquest.engine import new_game
from games.rajans_conquest.events import EVENTS
from games.rajans_conquest.rivals import CARDS
from questbook import course
from questbook.checking.verdict import try_answer
from questbook.game import play_out, random_bot
from questbook.simulation import finished_games, simulate

seeds = st.integers(0, 2**32)


def erratic(care):
    return lambda game, rng: (bots.sensible if rng.random() < care else random_bot)(game, rng)


rulers = st.sampled_from([0, 0.7, 1]).map(erratic)


def wins(rules, bot, games=100):
    return simulate(partial(new_game, rules), bot, games, seed=1).wins["player"]


@given(seed=seeds, bot=rulers)
def test_a_month_is_three_cards_and_a_declaration_and_only_month_12_has_battles(rules, seed, bot):
    game, rng, months = new_game(rules, seed), Random(seed), defaultdict(list)
    while not game.finished:
        date, phase, fought = (
            (game.calendar.year, game.calendar.month),
            game.phase,
            len(game.chronicle.battles),
        )
        months[date].append(phase)
        if phase in ("decision", "event"):
            assert game.chronicle.card in (EVENTS if phase == "event" else DECISIONS)
        game.apply(bot(game, rng))
        if len(game.chronicle.battles) > fought:
            assert (date[1], game.calendar.month) == (12, 1)
    assert list(months) == [(1 + n // 12, 1 + n % 12) for n in range(len(months))]
    for (_, month), phases in months.items():
        assert phases[0] in ("decision", "event")
        assert phases[1:4] == ["decision", "decision", "declare"]
        assert phases[4:] in ([[], ["battle"]] if month == 12 else [[]])


@given(seed=seeds, bot=rulers)
def test_battles_are_one_each_with_troops_that_exist_and_pass_on_lands_and_skills(rules, seed, bot):
    game, rng = new_game(rules, seed), Random(seed)
    players = game.state.players
    while not game.finished:
        held = {home: each.stats["troops"] for home, each in players.items()}
        skills = {home: set(each.skills) for home, each in players.items()}
        fought = len(game.chronicle.battles)
        game.apply(bot(game, rng))
        today = game.chronicle.battles[fought:]
        armies = [army for battle in today for army in (battle.attacker, battle.defender)]
        assert len({army.province for army in armies}) == len(armies)
        assert all(0 <= army.lost <= army.sent <= held[army.province] for army in armies)
        for battle in today:
            won = skills[battle.loser] if battle.taken else set()
            assert set(players[battle.winner].skills) == skills[battle.winner] | won
        for home, each in players.items():
            assert set(each.skills) == {
                s for land in each.lands if land != "Amberdale" for s in content.RIVALS[land].skills
            }
            assert min(each.stats.values()) >= 0
            assert each.stats["morale"] <= 100
            assert each.lands or game.target_of(home) is None
        assert sorted(land for each in players.values() for land in each.lands) == sorted(content.PROVINCES)


def test_a_sensible_ruler_usually_wins_and_a_random_one_usually_loses(rules):
    assert wins(rules, bots.sensible) >= 75
    assert wins(rules, random_bot) <= 15


def hermit(game, rng):
    return bots.best_option(game) if game.phase in ("decision", "event") else 0


@given(seed=seeds, bot=rulers | st.just(hermit))
def test_every_campaign_ends_within_ten_years(rules, seed, bot):
    """From year 6 a province falls each Battle Day, and there are five to fall."""
    game, rng = new_game(rules, seed), Random(seed)
    while not game.finished:
        assert game.calendar.year <= 10
        game.apply(bot(game, rng))
    assert game.winner in game.sides


def test_every_option_has_a_gain_and_a_cost_and_none_is_plainly_better_than_another():
    for title, card in CARDS.items():
        changes = [[effects.get(stat, 0) for stat in content.ATTRIBUTES] for _, effects in card.options]
        assert all(min(each) < 0 < max(each) for each in changes), title
        for first, second in permutations(changes, 2):
            assert any(a < b for a, b in zip(first, second, strict=True)), title


def test_no_card_has_an_option_that_is_always_the_best(rules):
    """Counted only when all three can be afforded, so that the choice is a free one."""
    chosen = defaultdict(set)

    def watched(game, rng):
        if game.phase in ("decision", "event") and len(game.legal_moves()) == 3:
            chosen[game.chronicle.card].add(bots.best_option(game))
        return erratic(0.7)(game, rng)

    wins(rules, watched, 60)
    assert [title for title in CARDS if len(chosen[title]) < 2] == []


@pytest.mark.parametrize("habit", [1, 2, 3, *content.ATTRIBUTES])
def test_no_fixed_habit_rules_as_well_as_judgement(rules, habit):
    def bot(game, rng):
        if game.phase not in ("decision", "event"):
            return bots.sensible(game, rng)
        return max(game.legal_moves(), key=lambda n: (n == habit, game.options[n - 1].effects.get(habit, 0)))

    assert wins(rules, bot, 50) <= 35


def test_holding_troops_back_is_a_real_choice(rules):
    kinds = Counter()

    def watched(game, rng):
        move = bots.sensible(game, rng)
        if game.phase == "battle":
            kinds[move == game.player.stats["troops"]] += 1
        return move

    def all_in(game, rng):
        return game.player.stats["troops"] if game.phase == "battle" else bots.sensible(game, rng)

    assert wins(rules, watched, 150) > wins(rules, all_in, 150)
    assert min(kinds[True], kinds[False]) > 0.2 * kinds.total()


def test_rivals_show_their_tastes_and_conquer_one_another(rules):
    totals = defaultdict(Counter)
    for seed in range(20):
        game = new_game(rules, seed)
        while (move := bots.steward_move(game)) is not None:
            game.apply(move)
        for home, rival in game.rivals.items():
            for stat, amount in rival.stats.items():
                totals[stat][home] += amount
    leaders = {stat: counts.most_common(1)[0][0] for stat, counts in totals.items()}
    assert leaders == {
        "gold": "Saltmere",
        "food": "Greenhollow",
        "troops": "Ironfell",
        "morale": "Emberwaste",
    }
    games = finished_games(partial(new_game, rules), bots.sensible, 30, seed=1)
    among_rivals = [
        any(b.taken and "Amberdale" not in (b.winner, b.loser) for b in g.chronicle.battles) for g in games
    ]
    assert sum(among_rivals) >= 25


def test_right_answers_that_give_floats_play_the_same_campaign(rules):
    floaty = rules.with_answer("troops_lost", rules.code["troops_lost"].replace("// 2", "// 2.0"))
    floaty = floaty.with_answer(
        "monthly_yield", rules.code["monthly_yield"].replace("= len(", "= 1.0 * len(")
    )
    assert play_out(new_game(floaty, 1), bots.sensible, 1) == play_out(new_game(rules, 1), bots.sensible, 1)


@pytest.mark.parametrize(
    "choice",
    [
        "options[0]",
        "options[-1]",
        "max(options, key=lambda option: option.effects.get('troops', 0))",
        "max(options, key=lambda option: option.effects.get('morale', 0))",
        "max(options, key=lambda option: option.effects.get(min(me.stats, key=me.stats.get), 0))",
    ],
)
def test_a_ruler_that_loses_most_campaigns_does_not_pass(rules, choice):
    first_line = 'if me.stats["food"] < 30:'
    code = rules.code["MyRuler"].replace(first_line, f"return {choice}\n        {first_line}")
    assert "must win more" in try_answer(course.chapter("rajans_conquest"), "MyRuler", code).failure.sentence
