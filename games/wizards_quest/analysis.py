"""Simulations of the game's balance and length. `python -m games.wizards_quest.analysis` prints them."""

from collections import defaultdict
from functools import partial
from random import Random
from typing import Any, NamedTuple

from games.wizards_quest import bots, content, narration
from games.wizards_quest.engine import new_game
from games.wizards_quest.playback import STEP_SECONDS, showing_time
from games.wizards_quest.rules import QuestRules
from questbook import course
from questbook.checking.reference import reference_rules
from questbook.game import turns
from questbook.simulation import simulate

MONSTERS = ("troll", "toad", "wisp", "golem", "mimic", "dragon", "moth")
# Guesses at a newcomer's speed, in seconds. A touch is one of the fewest that would do, so it covers slips.
THINKING = {"battle turns": 3, "puzzle touches": 4, "words": 0.3}


class Record(NamedTuple):
    win_rate: float
    health_lost: float


def duels(rules: QuestRules, monster: str, focus: str, tactics: bots.Tactics, battles: int) -> Record:
    """Single battles from full health, with nothing found, on seeds counted from 0."""
    wins = lost = 0
    for seed in range(battles):
        quest = new_game(rules, seed, focus=focus, difficulty="hard")
        rng = Random(f"tactics {seed}")
        quest.begin()
        quest.fight(monster)
        while quest.battle and not quest.finished:
            quest.apply(tactics(quest.battle, rng))
        if not quest.finished:
            wins += 1
        lost += content.FOCUSES[focus].health - quest.hero["health"]
    return Record(wins / battles, lost / battles)


def win_rate(rules: QuestRules, bot: str, games: int, **options: Any) -> float:
    return simulate(partial(new_game, rules, **options), bots.BOTS[bot], games, 0).wins["wizard"] / games


def first_run(rules: QuestRules, focus: str, games: int) -> dict[str, float]:
    """What a quest holds, on average, for somebody who visits everything and talks to everybody."""
    talk = [narration.OPENING, *narration.PLACES.values(), *map(" ".join, narration.PEOPLE.values())]
    totals: defaultdict[str, float] = defaultdict(float, words=games * len(" ".join(talk).split()))
    for seed in range(games):
        quest = new_game(rules, seed, focus=focus)
        for move in turns(quest, bots.BOTS["sage"], seed):
            if move in content.ARROWS:
                totals["walking"] += STEP_SECONDS
            for event in quest.state.events:
                totals["animation"] += showing_time(event)
                if event.kind == "touch":
                    totals["puzzle touches"] += 1
                elif event.kind in ("speech", "challenge", "shrine"):
                    totals["words"] += len(event.text.split())
        totals["battle turns"] += quest.rounds
    run = {name: totals[name] / games for name in ("walking", "animation", *THINKING)}
    return run | {"minutes": sum(amount * THINKING.get(name, 1) for name, amount in run.items()) / 60}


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
    print("\n| Focus | Walking, s | Animation, s | Battle turns | Puzzle touches | Words | Minutes |")
    print("|---" * 7 + "|")
    for focus in content.FOCUSES:
        print(f"| {focus} | {' | '.join(f'{each:.0f}' for each in first_run(rules, focus, 200).values())} |")


if __name__ == "__main__":
    main()
