"""Shares a long simulation among the cores. The tally is the same however it is shared."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import islice
from time import monotonic

from questbook import course
from questbook.checking.reference import reference_rules
from questbook.core import workers
from questbook.game import Bot, Game
from questbook.simulation import Tally, find_bot, finished_game, game_seeds

# A shorter simulation would not repay starting the workers.
SECONDS_ALONE = 1.0
BATCHES_A_SECOND = 4
BATCHES_WAITING = 16


def simulate_chapter(chapter: str, bot: str | None, games: int, seed: int) -> Tally:
    play = partial(_tally_of, chapter, bot)
    seeds = game_seeds(games, seed)
    tally = play(_for_a_moment(seeds))
    if tally.games == games:
        return tally
    size = max(1, tally.games // BATCHES_A_SECOND)
    batches = _in_batches(seeds, size)
    with workers.local_workers(workers.cores()) as (pool, count), workers.progress_bar() as bar:
        task = bar.add_task("Playing", total=games, completed=tally.games)
        while tally.games < games:
            for part in pool.map(play, islice(batches, BATCHES_WAITING * count)):
                tally.absorb(part)
                bar.advance(task, part.games)
    return tally


def _in_batches(seeds: Iterator[int], size: int) -> Iterator[list[int]]:
    while batch := list(islice(seeds, size)):
        yield batch


def _for_a_moment(seeds: Iterator[int]) -> Iterator[int]:
    deadline = monotonic() + SECONDS_ALONE
    for seed in seeds:
        yield seed
        if monotonic() >= deadline:
            return


def _tally_of(chapter: str, bot: str | None, seeds: Iterable[int]) -> Tally:
    new_game, player = _game_and_bot(chapter, bot)
    tally = Tally()
    for seed in seeds:
        tally.add(finished_game(new_game, player, seed))
    return tally


@cache
def _game_and_bot(name: str, bot: str | None) -> tuple[Callable[[int], Game], Bot]:
    chapter = course.chapter(name)
    return partial(chapter.game.new_game, reference_rules(chapter)), find_bot(chapter, bot)
