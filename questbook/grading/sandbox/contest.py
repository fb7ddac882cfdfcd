"""One bot's games in a tournament.

The bot plays in its sandbox, and sends back only its decisions. The games are then played again from those,
on the reference rules, so a bot cannot report a win that it did not earn.

Most entries are a bot, `bots.entrant(rules)`, whose decisions are its moves. Where an entry plays from inside
the engine, as a fighter does, the game has `bots.contest(rules, seed)`, and the decisions are what the
entry's functions return.
"""

import random
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from questbook import course
from questbook.checking.explain import explain
from questbook.checking.guard import LEARNER_FAULTS
from questbook.checking.plain import Plain, plain, thaw
from questbook.checking.rules import Rules
from questbook.game import Bot, Game, play_out

STEPS_A_GAME = 2_000_000
Decider = Callable[..., Any]


def set_up(
    chapter: str,
    rules: Rules,
    entry: list[str],
    seed: int,
    through: Callable[[Callable[[], Decider]], Decider],
) -> tuple[Game, Bot, str]:
    """The game, its bot and the entrant's side. `through` wraps or replaces whatever makes decisions."""
    parts: Any = course.chapter(chapter).game
    if parts.match is None:
        game = parts.new_game(rules, seed)
        return game, through(lambda: parts.entrant(rules)), game.sides[0]
    entered = copy(rules)
    for name in entry:
        if callable(getattr(rules, name)):
            setattr(entered, name, through(partial(getattr, rules, name)))
    chosen: tuple[Game, Bot, str] = parts.match(entered, seed)
    return chosen


def record_games(chapter: str, rules: Rules, entry: list[str], seeds: list[int]) -> dict[str, Any]:
    decisions: list[list[tuple[str, Plain]]] = []

    def noting(decide: Decider, *args: object) -> object:
        decision = decide(*args)
        decisions[-1].append((type(decision).__name__, plain(decision)))
        return decision

    try:
        rules.meter.start(STEPS_A_GAME)
        constants = {name: plain(value) for name in entry if not callable(value := getattr(rules, name))}
        for seed in seeds:
            decisions.append([])
            random.seed(seed)
            rules.meter.start(STEPS_A_GAME)
            game, bot, _ = set_up(chapter, rules, entry, seed, lambda made: partial(noting, made()))
            play_out(game, bot, seed)
    except LEARNER_FAULTS as error:
        return {"problem": explain(error).sentence}
    return {"constants": constants, "decisions": decisions}


def replay(
    chapter: str, rules: Rules, entry: list[str], seed: int, constants: dict[str, Plain], decisions: list[Any]
) -> tuple[Game, Bot, str]:
    """A game set up to be played on reference rules, from recorded decisions."""
    move_types = {each.__name__: each for each in course.chapter(chapter).game.move_types}
    waiting = iter(decisions)

    def recorded(*args: object) -> object:
        kind, value = next(waiting)
        return move_types[kind](*thaw(value)) if kind in move_types else thaw(value)

    entered = copy(rules)
    vars(entered).update({name: thaw(constants[name]) for name in entry if name in constants})
    return set_up(chapter, entered, entry, seed, lambda made: recorded)
