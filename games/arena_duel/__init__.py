"""Arena Duel: two friends fight to graduate, and you find out whether it is fair."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from games.arena_duel.lab_panel import LabPanel
    from games.arena_duel.panel import DuelPanel
    from games.arena_duel.state import Choice


def play(seed: int | None = None, **options: Any) -> "DuelPanel":
    """Watch a duel. The same seed gives the same duel.

    `left` and `right` are each "wally", "ralph", "fair wally", "fair ralph", "mine" or a fighter's
    dictionary. `tactics` is a function that makes the left fighter's choices.
    """
    from games.arena_duel.panel import DuelPanel
    from games.arena_duel.state import Options

    return DuelPanel(seed, Options.chosen(**options))


def narrate(seed: int | None = None, **options: Any) -> None:
    """Print a whole duel as plain text. It takes the same options as `play`."""
    from games.arena_duel.analysis import told_duel

    print(told_duel(seed, options))


def lab(seed: int = 0, left: "Choice" = "wally", right: "Choice" = "ralph") -> "LabPanel":
    """Open the balance lab, which has a slider for each stat and plays thousands of duels."""
    from games.arena_duel.lab_panel import LabPanel
    from games.arena_duel.state import Options

    return LabPanel(seed, Options(left, right))


def duel(seed: int | None = None, **options: Any) -> tuple[str, int]:
    """Fight one duel unseen, on your rules. Gives the winner's name (or "nobody") and the rounds it took."""
    from games.arena_duel.analysis import unseen_duel

    return unseen_duel(seed, options)


def trial(
    left: "Choice" = "wally",
    right: "Choice" = "ralph",
    duels: int = 1000,
    seed: int = 0,
    tactics: Callable[..., str] | None = None,
) -> None:
    """Fight many duels on your rules, and show how they went."""
    from games.arena_duel.analysis import try_pairing
    from games.arena_duel.state import Options

    try_pairing(Options(left, right, tactics), duels, seed)


def bug_hunt(test: Callable[..., object]) -> None:
    """Run a test of `choose_action` on the real rule and on five faulty ones, and show what it caught."""
    from games.arena_duel.analysis import bug_hunt_card

    bug_hunt_card(test).show()
