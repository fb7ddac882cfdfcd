"""Duels a second through each way of running them, and how long the balance lab makes a slider wait."""

from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from statistics import median
from time import process_time

from benchmarks.measuring import scratch
from games import arena_duel
from games.arena_duel import bots, engine
from questbook import course
from questbook.checking.reference import reference_rules
from questbook.simulation import simulate
from tests.support.notebook import solve

DUELS = 4000


def seconds(work: Callable[[], object]) -> float:
    began = process_time()
    with redirect_stdout(StringIO()):
        work()
    return process_time() - began


def rates() -> dict[str, float]:
    return {
        "trial": DUELS / seconds(lambda: arena_duel.trial(duels=DUELS)),
        "trial, ten times as many": 10 * DUELS / seconds(lambda: arena_duel.trial(duels=10 * DUELS)),
        "duel(), one at a time": 500 / seconds(lambda: [arena_duel.duel(seed) for seed in range(500)]),
        "the lab, with its charts": lab_rate(),
    }


def lab_rate() -> float:
    lab, ticks = arena_duel.lab(), []
    while lab.running and not lab.halted:
        ticks.append(seconds(lambda: lab.advance(1 / 30)))
    print(f"  A lab tick: median {1000 * median(ticks):.0f} ms, longest {1000 * max(ticks):.0f} ms")
    return lab.experiment.done / sum(ticks)


def main() -> None:
    chapter = course.chapter("arena_duel")
    new_game = partial(engine.new_game, reference_rules(chapter))
    watched, unseen = (
        DUELS / seconds(partial(simulate, new_game, bots.BOTS[bot], DUELS, 0)) for bot in ("watch", "finish")
    )
    print(f"Recording every event: {watched:,.0f} duels a CPU second. Ratios are to this.")
    print(f"questbook simulate: {unseen:,.0f} ({unseen / watched:.2f}x)")
    with scratch():
        for heading in ("On the built-in rules", "On a learner's rules, which are metered"):
            print(heading)
            for way, rate in rates().items():
                print(f"  {way}: {rate:,.0f} ({rate / watched:.2f}x)")
            solve(chapter)


if __name__ == "__main__":
    main()
