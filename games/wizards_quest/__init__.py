"""Wizard's Quest: cross five lands, beat three guardians, and let the sunrise out of its chest."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from games.wizards_quest.key_practice import KeyPractice
    from games.wizards_quest.panel import QuestPanel


def play(seed: int | None = None, pace: str = "normal", **options: Any) -> "QuestPanel":
    """Open the game. The same seed and the same moves give the same game.

    `focus` is "power" or "speed". `difficulty` is "normal", "hard" or "nightmare". `robe` is "blue", "red",
    "green", "purple" or "gold". `pace` is how battles are shown: "normal", "fast" or "instant".
    """
    from games.wizards_quest.panel import QuestPanel
    from games.wizards_quest.state import Options

    return QuestPanel(seed, Options.chosen(**options), pace)


def practise(monster: str, seed: int | None = None, pace: str = "normal", **options: Any) -> "QuestPanel":
    """Fight one battle: "troll", "golem", "dragon", "toad", "wisp", "mimic", "moth" or "mine"."""
    from games.wizards_quest.panel import QuestPanel
    from games.wizards_quest.state import Options

    return QuestPanel(seed, Options.chosen(**options), pace, opponent=monster)


def listen(on_key: Callable[[str], object]) -> "KeyPractice":
    """Call `on_key` with the name of each key that is pressed. The wizard says whatever it returns."""
    from games.wizards_quest.key_practice import KeyPractice

    return KeyPractice(on_key)


def write_modules(again: bool = False) -> None:
    """Write your rules into data.py, battle.py and exploring.py. `again` sets the old files aside first."""
    from games.wizards_quest import modules

    modules.write(again).show()


def check_modules() -> None:
    """Check the three modules beside this notebook. The game then plays by the rules in them."""
    from games.wizards_quest import modules

    modules.inspect().show()
