import pytest

from games.wizards_quest import analysis, bots, content

each_focus = pytest.mark.parametrize("focus", content.FOCUSES)


@each_focus
@pytest.mark.parametrize("difficulty", content.DIFFICULTIES)
def test_every_difficulty_can_be_won_with_either_focus(rules, difficulty, focus):
    assert analysis.win_rate(rules, "sage", 10, difficulty=difficulty, focus=focus) >= 0.8


@each_focus
@pytest.mark.parametrize("monster", analysis.MONSTERS)
def test_the_intended_strategy_clearly_beats_casting_at_random(rules, monster, focus):
    intended, careless = (
        analysis.duels(rules, monster, focus, each, 60) for each in (bots.counter, bots.at_random)
    )
    assert intended.win_rate >= max(0.95, careless.win_rate)
    assert intended.health_lost < 0.75 * careless.health_lost


@each_focus
def test_the_guardians_get_harder_in_order(rules, focus):
    troll, golem, dragon = (
        analysis.duels(rules, monster, focus, bots.counter, 60) for monster in ("troll", "golem", "dragon")
    )
    assert troll.health_lost < golem.health_lost < dragon.health_lost


@each_focus
def test_knowing_the_weaknesses_is_enough_on_normal_but_hard_needs_the_chests(rules, focus):
    assert analysis.win_rate(rules, "hasty", 10, focus=focus) >= 0.9
    assert analysis.win_rate(rules, "hasty", 10, focus=focus, difficulty="hard") <= 0.3
    assert analysis.win_rate(rules, "dabbler", 10, focus=focus) <= 0.1
