import pytest

from games.first_steps.engine import new_game
from questbook import course
from questbook.checking.reference import reference_rules
from questbook.core.errors import IllegalMove


def test_six_logs_pay_the_toll_and_five_do_not():
    game = new_game(reference_rules(course.chapter("first_steps")), 0)
    with pytest.raises(IllegalMove, match="no logs"):
        game.apply("sell")
    for logs, troll_says, coins in [(5, "BRING ME 3 MORE!", 20), (1, "OVER YOU GO!", 1)]:
        assert not game.finished
        game.state.logs = logs
        game.apply("sell")
        game.apply("pay")
        assert (game.state.troll_says, game.state.coins) == (troll_says, coins)
    assert game.winner == "player"
