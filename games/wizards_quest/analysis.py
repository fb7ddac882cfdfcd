"""Simulations that show how the game is balanced. `python -m games.wizards_quest.analysis` prints them."""

from functools import partial
from random import Random
from typing import Any, NamedTuple

from games.wizards_quest import bots, content
from games.wizards_quest.engine import new_game
from questbook import course
from questbook.checking.reference import reference_rules
from questbook.simulation import simulate

MONSTERS = ("troll", "toad", "wisp", "golem", "mimic", "dragon")


class Record(NamedTuple):
    win_rate: float
    health_lost: float


def duels(rules: Any, monster: str, focus: str, tactics: bots.Tactics, battles: int) -> Record:
    """Single battles from full health, with nothing found, on seeds counted from 0."""
    wins = lost = 0
    for seed in range(battles):
        quest, rng = new_game(rules, seed, focus=focus, difficulty="hard"), Random(f"tactics {seed}")
        quest.begin()
        quest.fight(monster)
        while quest.battle and not quest.finished:
            quest.apply(tactics(quest.battle, rng))
        wins += not quest.finished
        lost += content.FOCUSES[focus].health - quest.hero["health"]
    return Record(wins / battles, lost / battles)


def win_rate(rules: Any, bot: str, games: int, **options: Any) -> float:
    return simulate(partial(new_game, rules, **options), bots.BOTS[bot], games, 0).wins["wizard"] / games


def main() -> None:
    rules = reference_rules(course.chapter("wizards_quest"))
    print("| Difficulty | Focus | `sage` | `hasty` | `dabbler` |\n|---|---|---|---|---|")
    for difficulty in content.DIFFICULTIES:
        for focus in content.FOCUSES:
            rate = partial(win_rate, rules, games=200, difficulty=difficulty, focus=focus)
            rates = " | ".join(f"{rate(bot):.0%}" for bot in ("sage", "hasty", "dabbler"))
            print(f"| {difficulty} | {focus} | {rates} |")
    print("\n| Monster | Focus | Counter: wins, health lost | Random: wins, health lost |\n|---|---|---|---|")
    for monster in MONSTERS:
        for focus in content.FOCUSES:
            records = [duels(rules, monster, focus, each, 200) for each in (bots.counter, bots.at_random)]
            print(
                f"| {monster} | {focus} | {' | '.join(f'{won:.0%}, {lost:.0f}' for won, lost in records)} |"
            )


if __name__ == "__main__":
    main()
