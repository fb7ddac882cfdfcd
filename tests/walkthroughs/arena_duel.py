from games import arena_duel
from tests.support.notebook import finish_animation, press


def play_everything():
    panel = arena_duel.play(seed=2, left="mine", right="fair wally")
    press(panel, "ArrowRight", "s")
    finish_animation(panel)
    lab = arena_duel.lab()
    for _ in range(8):
        lab.advance(0.1)
    assert panel.errors == lab.errors == []
