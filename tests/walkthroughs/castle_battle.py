from games import castle_battle
from tests.support.notebook import finish_animation, press


def play_everything():
    panel = castle_battle.play(seed=2, combatants=["human", "computer", "computer"])
    while not panel.game.finished:
        press(panel, "b")
        assert panel.errors == []
    finish_animation(panel)
    castle_battle.trial("rush", games=5)
