from random import Random

from games import wizards_quest
from games.wizards_quest.bots import BOTS
from tests.support.notebook import press, submit


def play_everything():
    panel = wizards_quest.play(seed=2, pace="instant")
    submit(panel, "Yes please")
    press(panel, "ArrowRight", "s")
    submit(panel, "export")
    submit(panel, "import scroll1")
    while not panel.game.finished:
        panel.playback.play(BOTS["chatty"](panel.game, Random(0)))
    panel.redraw()
    assert panel.errors == []
    assert panel.game.winner == "wizard"
    wizards_quest.write_modules()
