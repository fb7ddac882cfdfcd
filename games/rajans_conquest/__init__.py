"""Rajan's Conquest: rule one province, and win the other five."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from games.rajans_conquest.panel import ConquestPanel


def play(seed: int | None = None, **options: Any) -> "ConquestPanel":
    """Open the game. The same seed and the same moves give the same campaign.

    With the option `name`, a new campaign begins at once under that ruler.
    """
    from games.rajans_conquest.panel import ConquestPanel
    from questbook.game import refuse_unknown_options

    refuse_unknown_options(options, ["name"])
    return ConquestPanel(seed, options.get("name"))


def play_text(seed: int | None = None) -> None:
    """Play in plain text, by typing a number at each `input:`."""
    from games.rajans_conquest.text_mode import run
    from questbook.keeping.record import learner_rules

    run(learner_rules("rajans_conquest"), seed, input, print)


def trial(ruler: str | type, games: int = 100, seed: int = 0) -> None:
    """Let a bot rule many campaigns, and show how it did. Give your class, "sensible" or "random"."""
    from games.rajans_conquest.analysis import try_ruler

    try_ruler(ruler, games, seed)
