"""Testing the rules, and measuring whether they are fair."""

from collections.abc import Callable

from games.arena_duel.content import WALLY
from games.arena_duel.state import Fighter
from solutions.arena_duel.arena import enter_arena


def percent_of(results: list[str], wanted: str) -> float:
    if len(results) == 0:
        return 0
    return 100 * results.count(wanted) / len(results)


def test_choose_action(choose: Callable[[Fighter], str]) -> None:
    wally = enter_arena(WALLY)
    wally["stunned"] = 1
    assert choose(wally) == "pass"

    wally = enter_arena(WALLY)
    wally["health"] = 60
    assert choose(wally) == "special"

    wally["health"] = 59
    wally["bleeding"] = 1
    assert choose(wally) == "special"

    wally["bleeding"] = 0
    wally["potions"] = 0
    assert choose(wally) == "special"

    wally = enter_arena(WALLY)
    wally["cooldown"] = 1
    assert choose(wally) == "attack"


def run_duels(duel: Callable[[], tuple[str, int]], count: int) -> tuple[list[str], list[int]]:
    winners = []
    lengths = []
    for _ in range(count):
        winner, rounds = duel()
        winners.append(winner)
        lengths.append(rounds)
    return winners, lengths


def mean_length(lengths: list[int]) -> float:
    return sum(lengths) / len(lengths)


def is_balanced(percent: float, tolerance: float = 2) -> bool:
    return abs(percent - 50) <= tolerance


FAIR_DUEL = {"wally_health": 120, "wally_attack": 9, "ralph_health": 90, "ralph_attack": 14}
