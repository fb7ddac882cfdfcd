"""Faulty versions of `choose_action`, for a learner's test to catch.

Each shows the real rule a fighter with one number altered, so that the rule itself is not written again.
"""

from collections.abc import Callable
from typing import Any

from games.arena_duel.state import Fighter

Rule = Callable[[Fighter], str]
BUGS: dict[str, Callable[[Fighter], Fighter]] = {
    "acts while stunned": lambda fighter: {"stunned": 0},
    "drinks at exactly the threshold": lambda fighter: {"health": fighter.get("health", 0) - 1},
    "drinks while bleeding": lambda fighter: {"bleeding": 0},
    "drinks with no potion left": lambda fighter: {"potions": 1},
    "uses the special one round early": lambda fighter: {"cooldown": max(0, fighter.get("cooldown", 0) - 1)},
}


def with_bug(rule: Rule, bug: str) -> Rule:
    return lambda fighter: rule(fighter | BUGS[bug](fighter))


def objects_to(test: Callable[[Rule], Any], rule: Rule) -> bool:
    try:
        test(rule)
    except AssertionError:
        return True
    return False


def missed_by(test: Callable[[Rule], Any], rule: Rule) -> list[str]:
    return [bug for bug in BUGS if not objects_to(test, with_bug(rule, bug))]
