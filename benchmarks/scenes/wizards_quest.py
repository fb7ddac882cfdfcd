"""The wizard walks across the scrolling meadow, casts each spell at the troll, and starts over."""

from games import wizards_quest
from games.wizards_quest.panel import QuestPanel

START = {"x": 500, "y": 40}
SPELL_KEYS = "1231"


def open_panel() -> QuestPanel:
    panel = wizards_quest.play(seed=1)
    panel.handle({"kind": "key", "key": "n"})
    panel.game.hero.update(START)
    panel.handle({"kind": "key", "key": "ArrowRight"})
    return panel


def keep_busy(panel: QuestPanel) -> None:
    game = panel.game
    # The panel lets go of every key when its view first appears.
    panel.held.add("ArrowRight")
    if panel.playback.timeline:
        return
    if game.battle:
        game.battle.wizard["health"] = game.battle.wizard["full_health"]
        panel.handle({"kind": "key", "key": SPELL_KEYS[game.rounds % len(SPELL_KEYS)]})
    elif game.hero["beaten"]:
        game.hero.update(START, beaten=[])
