from games import first_steps
from tests.support.notebook import finish_animation, press


def play_everything():
    panel = first_steps.play(seed=1)
    for key in "p" + "c" * 6 + "sp":
        press(panel, key)
        finish_animation(panel)
    assert panel.game.finished
    assert panel.errors == []
