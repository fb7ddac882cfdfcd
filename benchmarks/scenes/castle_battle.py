"""A battle in which a new move is made as soon as the last has been shown."""

from random import Random

from games import castle_battle
from games.castle_battle.bots import BOTS
from games.castle_battle.panel import CastlePanel


def open_panel() -> CastlePanel:
    panel = castle_battle.play(seed=3)
    for _ in range(7):
        move(panel)
    return panel


def move(panel: CastlePanel) -> None:
    panel.act(
        panel.restart if panel.game.finished else lambda: panel.play(BOTS["mason"](panel.game, Random(0)))
    )


def keep_busy(panel: CastlePanel) -> None:
    if not panel.running:
        move(panel)
