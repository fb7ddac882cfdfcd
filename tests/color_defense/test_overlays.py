"""What the overlays write on the board."""

from math import inf

from games.color_defense import overlays
from games.color_defense.camera import Camera


def test_each_square_gets_a_short_number_even_if_a_learner_marks_it_out_of_reach(monkeypatch):
    written, label = [], overlays.label
    monkeypatch.setattr(
        overlays, "label", lambda text, *args, **more: written.append(text) or label(text, *args, **more)
    )
    bounds = {"left": 0, "right": 2, "bottom": 0, "top": 0}
    values = {(0, 0): 6.7, (1, 0): 1240, (2, 0): inf}
    overlays.heat(Camera.fitting((0, 0, 242, 242), bounds), bounds, values, 40, "YlOrRd")
    assert written == ["7", "1.2k", "inf"]
