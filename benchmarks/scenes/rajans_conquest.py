"""The map with its declarations, and a move each second, as a quick player makes them."""

from random import Random

from games import rajans_conquest
from games.rajans_conquest import bots
from games.rajans_conquest.panel import ConquestPanel


def open_panel() -> ConquestPanel:
    panel = rajans_conquest.play(seed=3, name="Rajan")
    for move in (1, 1, 1, 1):
        panel.act(lambda move=move: panel.play(move))
    return panel


def keep_busy(panel: ConquestPanel) -> None:
    """Play on as soon as the last move has been shown. The campaign saves itself, as it does in use."""
    if panel.running:
        return
    if panel.game.finished:
        panel.act(lambda: panel.begin("Rajan"))
    panel.act(lambda: panel.play(bots.sensible(panel.game, Random(0))))
