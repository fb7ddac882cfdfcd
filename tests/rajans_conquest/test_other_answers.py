"""An answer that passes its check must also play, however it is written."""

from games.rajans_conquest import bots, narration
from games.rajans_conquest.engine import new_game
from questbook import course
from questbook.checking.reference import other_answers
from questbook.checking.rules import Rules
from questbook.game import play_out


def test_answers_written_another_way_play_the_same_campaign(rules):
    code = {name: other_answers(course.chapter("rajans_conquest"), name)[0] for name in rules.names}
    usual, other = new_game(rules, 1), new_game(Rules(rules.names, code), 1)
    assert play_out(other, bots.sensible, 1) == play_out(usual, bots.sensible, 1)
    assert other.chronicle.log == usual.chronicle.log


def test_the_stakes_count_whole_troops_when_an_answer_gives_floats(rules):
    game = new_game(rules.with_answer("troops_lost", rules.code["troops_lost"].replace("//", "// 1.0 //")), 1)
    while game.phase != "battle":
        game.apply(1 if game.phase == "declare" else bots.best_option(game))
    win, defeat = narration.stakes(game, 23)
    assert win.startswith("Win: lose 5 troops")
    assert defeat.startswith("Defeat: lose 11 troops")
