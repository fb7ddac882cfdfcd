"""An answer that passes its check must also play, however it is written."""

import inspect

from games.rajans_conquest import bots, narration
from games.rajans_conquest.engine import new_game
from questbook.checking.rules import Rules
from questbook.checking.workbook import Workbook
from questbook.game import play_out
from tests.alternatives import rajans_conquest as alternatives


def test_answers_written_another_way_play_the_same_campaign(rules):
    book = Workbook([inspect.getsource(alternatives)])
    code = {name: book.code_for(name, book.definitions(name)[-1], rules.names) for name in rules.names}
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
