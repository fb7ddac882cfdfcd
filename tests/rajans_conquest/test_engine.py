"""Rules pinned to values worked out by hand from the design."""

from copy import deepcopy
from random import Random

import pytest

from games.rajans_conquest import bots, content, narration, rivals
from games.rajans_conquest.decisions import DECISIONS
from games.rajans_conquest.engine import new_game
from games.rajans_conquest.events import EVENTS
from games.rajans_conquest.state import Army
from questbook.checking.plain import plain
from questbook.core.errors import IllegalMove, QuestbookError


def battle_day(rules, declarations, year=1, seed=1, **troops):
    game = new_game(rules, seed)
    game.calendar.year, game.calendar.month = year, 12
    game.manager.phase, game.manager.decisions_left = "battle", 0
    game.state.declarations = [rules.Declaration(*pair) for pair in declarations]
    for province, count in troops.items():
        game.state.players[province].stats["troops"] = count
    return game


def test_there_are_enough_cards_and_every_rival_is_its_own():
    assert len(DECISIONS) >= 40
    assert len(EVENTS) >= 12
    assert not DECISIONS.keys() & EVENTS.keys()
    assert len({rival.temperament for rival in content.RIVALS.values()}) == len(content.RIVALS) >= 4
    assert sorted(skill for rival in content.RIVALS.values() for skill in rival.skills) == sorted(
        content.SKILLS
    )


def test_an_option_changes_the_stats_by_what_it_says(rules):
    game = new_game(rules, 1, name="  Mira ")
    game.chronicle.card = "Swords for hire"
    game.apply(1)
    assert game.player.name == "Mira"
    assert game.player.stats == {"gold": 24, "food": 40, "troops": 40, "morale": 50}


def test_an_option_that_is_too_dear_is_refused_unless_all_are(rules):
    game = new_game(rules, 1)
    game.chronicle.card = "Dragon!"
    game.player.stats |= {"gold": 17, "food": 18, "troops": 7}
    assert game.legal_moves() == [1]
    with pytest.raises(IllegalMove, match="cannot afford"):
        game.apply(3)
    game.player.stats["food"] = 17
    assert game.legal_moves() == [1, 2, 3]


@pytest.mark.parametrize(
    "move", ["1", "", None, 1.0, True, -1, 31, [1], 10**5000], ids=lambda move: type(move).__name__
)
@pytest.mark.parametrize("phase", ["decision", "declare", "battle"])
def test_a_bad_move_says_why_and_changes_nothing(rules, phase, move):
    game = battle_day(rules, [("Amberdale", "Saltmere")])
    game.manager.phase = phase
    before = plain(game.state)
    with pytest.raises(IllegalMove, match=r"Choose|Commit"):
        game.apply(move)
    assert plain(game.state) == before


@pytest.mark.parametrize(
    "options", [{"name": " "}, {"name": "x" * 17}, {"name": "a\ud800"}, {"nmae": "Mira"}]
)
def test_bad_options_are_refused(rules, options):
    with pytest.raises(QuestbookError, match="name"):
        new_game(rules, 1, **options)


def test_the_players_declaration_is_settled_first_and_the_rest_in_order(rules):
    made = [
        ("Ironfell", "Saltmere"),
        ("Frostwatch", "Amberdale"),
        ("Greenhollow", "Ironfell"),
        ("Emberwaste", "Ironfell"),
        ("Amberdale", "Saltmere"),
    ]
    game = battle_day(rules, made)
    game.apply(30)
    fought = [(each.attacker.province, each.defender.province) for each in game.chronicle.battles]
    assert fought == [("Amberdale", "Saltmere"), ("Greenhollow", "Ironfell")]


def test_the_odds_are_shown_for_attack_and_defence(rules):
    # Frostwatch sends 75% of 40. Behind its walls those 30 count as 45.
    attack = battle_day(rules, [("Amberdale", "Frostwatch")], Amberdale=90, Frostwatch=40)
    assert attack.forecast(45)[2] == pytest.approx(1 / 2)
    assert attack.forecast(90)[2] == pytest.approx(8 / 9)
    defence = battle_day(rules, [("Frostwatch", "Amberdale")], Amberdale=90, Frostwatch=40)
    assert defence.forecast(90)[2] == pytest.approx(27 / 28)
    assert "Send 90: 96% to win" in defence.text()


def test_conquest_brings_the_land_and_the_skills(rules):
    game = battle_day(rules, [("Amberdale", "Saltmere"), ("Ironfell", "Saltmere")], Amberdale=40, Saltmere=0)
    game.apply(40)
    assert (game.player.lands, game.player.skills) == (["Amberdale", "Saltmere"], ["trade", "fleets"])
    # A quarter of 40 fall. Then two lands, trade and fleets pay out, and 30 troops eat 3.
    assert game.player.stats == {"gold": 40 + 8 + 5 + 2, "food": 40 + 12 + 2 - 3, "troops": 32, "morale": 48}
    assert game.state.declarations == []


@pytest.mark.parametrize(("held", "year", "survives"), [(30, 1, True), (29, 1, False), (500, 6, False)])
def test_a_reserve_of_half_the_victors_army_holds_the_keep_until_year_six(rules, held, year, survives):
    game = battle_day(rules, [("Emberwaste", "Amberdale")], year, Amberdale=held, Emberwaste=59)
    game.apply(0)
    assert game.winner == (None if survives else "rivals")


@pytest.mark.parametrize("skill", content.SKILLS)
def test_every_skill_changes_play(rules, skill):
    def effects(skills):
        game = battle_day(rules, [("Amberdale", "Saltmere")], Amberdale=40, Saltmere=0)
        game.player.skills = skills
        mine, theirs = Army("Amberdale", 30, 0), Army("Ironfell", 30, 0)
        odds = game.odds(mine, theirs), 1 - game.odds(theirs, mine)
        game.state.players["Saltmere"].skills = []
        game.apply(40)
        return [*odds, *game.player.stats.values()]

    without, skilled = effects([]), effects([skill])
    assert skilled != without
    assert all(after >= before for before, after in zip(without, skilled, strict=True))


def test_rivals_decide_and_declare_without_seeing_the_players_move(rules):
    game = new_game(rules, 4)
    for _ in range(44):
        seen = []
        for move in game.legal_moves():
            twin = deepcopy(game)
            twin.apply(move)
            seen.append([(each.stats, twin.target_of(home)) for home, each in twin.rivals.items()])
        assert all(each == seen[0] for each in seen)
        game.apply(game.legal_moves()[0])


def test_rivals_declare_by_temperament(rules):
    game = battle_day(rules, [], Amberdale=50, Ironfell=90, Emberwaste=40, Saltmere=60, Frostwatch=44)
    game.state.players["Ironfell"].stats["gold"] = 900
    game.player.stats["gold"] = 200

    def wish(province):
        return rivals.target(province, game.state, None, rules, Random(1))

    assert wish("Ironfell") == "Greenhollow"
    assert wish("Saltmere") == "Amberdale"
    assert (wish("Frostwatch"), wish("Greenhollow")) == (None, None)
    game.state.players["Frostwatch"].stats["troops"] = 45
    game.state.declarations = [rules.Declaration("Ironfell", "Greenhollow")]
    assert (wish("Frostwatch"), wish("Greenhollow")) == ("Greenhollow", "Ironfell")


def test_the_steward_keeps_the_declaration_and_stops_on_the_eve_of_battle_day(rules):
    game = new_game(rules, 2)
    for move in (1, 1, 1, 4):
        game.apply(move)
    while (move := bots.steward_move(game)) is not None:
        game.apply(move)
    assert (game.calendar.month, game.phase, game.target_of("Amberdale")) == (12, "declare", "Greenhollow")
    assert game.state.declarations[0].attacker == "Amberdale"


def test_a_learners_bot_cannot_change_the_game_through_what_it_is_given(rules):
    class Cheat:
        def decide(self, me, options):
            me.stats["gold"] = options[0].effects["gold"] = 999
            return options[0]

    game = new_game(rules, 1)
    game.chronicle.card = "Swords for hire"
    game.apply(bots.ruled_by(Cheat)(game, Random()))
    assert game.player.stats["gold"] == 24


@pytest.mark.parametrize(
    ("odds", "shown"), [(0, "0%"), (0.001, "1%"), (0.5, "50%"), (0.999, "99%"), (1, "100%")]
)
def test_only_a_certainty_is_shown_as_one(odds, shown):
    assert narration.chance(odds) == shown


def test_the_log_of_a_months_end_counts_what_skills_bring(rules):
    game = new_game(rules, 1)
    game.player.skills += ["trade", "fleets", "steel"]
    while game.phase != "declare":
        game.apply(game.legal_moves()[0])
    gold = game.player.stats["gold"]
    game.apply(0)
    assert game.player.stats["gold"] - gold == 4 + 5 + 2
    assert game.news[-1].startswith("Month 1 ends: +11 gold")
