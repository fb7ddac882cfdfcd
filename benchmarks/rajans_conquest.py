"""Campaigns a second, and what the learner's rules, ten times the games and saving each add to that."""

import os
from collections.abc import Callable
from functools import partial
from tempfile import TemporaryDirectory
from time import perf_counter

from games.rajans_conquest import bots, saving
from games.rajans_conquest.engine import new_game
from questbook import course
from questbook.checking.reference import reference_rules
from questbook.checking.rules import Rules
from questbook.game import Bot, turns
from questbook.simulation import simulate

GAMES = 50
SAVED_GAMES = 3
REPEATS = 3


def best_seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return min(times)


def campaign_seconds(rules: Rules, bot: Bot, games: int = GAMES) -> float:
    return best_seconds(lambda: simulate(partial(new_game, rules), bot, games, seed=7)) / games


def saving_seconds(rules: Rules) -> tuple[float, float]:
    """The median cost of a save in the first month of a campaign, and in its last."""
    early, late = [], []
    for seed in range(SAVED_GAMES):
        game, file = new_game(rules, seed), saving.new_file(rules, "Rajan")
        costs = [best_seconds(partial(saving.save, game, file)) for _ in turns(game, bots.sensible, seed)]
        early += costs[:4]
        late += costs[-4:]
    return sorted(early)[len(early) // 2], sorted(late)[len(late) // 2]


def main() -> None:
    rules = reference_rules(course.chapter("rajans_conquest"))
    own = Rules(rules.names, rules.code, yours=rules.names)
    base = campaign_seconds(rules, bots.sensible)
    for words, seconds in [
        ("sensible ruler, built-in rules", base),
        ("the same, ten times the games", campaign_seconds(rules, bots.sensible, 10 * GAMES)),
        ("random ruler", campaign_seconds(rules, bots.BOTS["random"])),
        ("sensible ruler, learner's rules", campaign_seconds(own, bots.sensible)),
        ("learner's ruler and rules", campaign_seconds(own, bots.entrant(own))),
    ]:
        print(f"{words:34}{1 / seconds:6.0f} campaigns a second, {seconds / base:.2f} times the first's cost")
    with TemporaryDirectory() as home:
        os.environ["QUESTBOOK_HOME"] = home
        early, late = saving_seconds(rules)
    print(f"A save takes {early * 1000:.1f} ms at first, and {late / early:.2f} times that at the end.")


if __name__ == "__main__":
    main()
