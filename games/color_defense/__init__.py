"""Color Defense: wire up towers of three colours, and keep the creeps off your sources."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from games.color_defense.panel import DefensePanel
    from games.color_defense.race_panel import RacePanel


def play(seed: int | None = None, **options: Any) -> "DefensePanel":
    """Open the game. The same seed, upgrades and moves give the same game.

    The one option is `overlay`: "none", "routes", or "red", "blue" or "yellow" for that distance field.
    """
    from games.color_defense.panel import DefensePanel
    from questbook.game import refuse_unknown_options

    refuse_unknown_options(options, ["overlay"])
    return DefensePanel(seed, **options)


def race(seed: int = 1) -> "RacePanel":
    """Watch the slow search and the distance field spread over the same land, and see what each costs."""
    from games.color_defense.race_panel import RacePanel

    return RacePanel(seed)
