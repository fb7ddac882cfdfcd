from unittest.mock import patch

from games import rajans_conquest
from tests.support.notebook import press, submit


def play_everything():
    panel = rajans_conquest.play(seed=2)
    submit(panel, "Mira")
    while not panel.game.chronicle.battles:
        press(panel, "b")
        assert panel.errors == []
    while panel.view.replay:
        press(panel, " ")
    press(panel, "c")
    with patch("builtins.input", side_effect=["Tomo", "0"]):
        rajans_conquest.play_text(seed=1)
