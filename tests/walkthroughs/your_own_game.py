from games import your_own_game
from tests.support.notebook import click, finish_animation, press


def play_everything():
    panel = your_own_game.play(seed=1)
    click(panel, 250, 100)
    assert panel.game.state.bag == 2
    for _ in range(40):
        press(panel, "b")
        finish_animation(panel)
    assert panel.game.finished
    assert panel.errors == []
