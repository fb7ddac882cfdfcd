"""A duel that plays without a break, with its strikes, ailments and chart."""

from games import arena_duel
from games.arena_duel.panel import DuelPanel


def open_panel() -> DuelPanel:
    return arena_duel.play(seed=3)


def keep_busy(panel: DuelPanel) -> None:
    if not panel.running:
        panel.act(panel.play_or_pause)
