"""One bot's games in a tournament.

The bot plays in its sandbox, and sends back only its decisions. The games are then played again from those,
on the reference rules, so a bot cannot report a win that it did not earn.

Most entries are a bot, whose decisions are its moves. Where an entry plays from inside the engine, as a
fighter does, the game declares a `match`, and the decisions are what the entry's functions return.
"""

import random
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from questbook import course
from questbook.checking.explain import explain
from questbook.checking.guard import LEARNER_FAULTS, guarded, meter
from questbook.checking.plain import Plain, plain, thaw
from questbook.checking.rules import Rules
from questbook.core.errors import QuestbookError
from questbook.course.parts import Match
from questbook.game import play_out

Decider = Callable[..., Any]


def set_up(
    chapter: str,
    rules: Rules,
    entry: list[str],
    seed: int,
    through: Callable[[Callable[[], Decider]], Decider],
) -> Match:
    """`through` is given a way to get whatever makes decisions, and wraps or replaces that."""
    parts = course.chapter(chapter).game
    if parts.match:
        entered = copy(rules)
        for name in entry:
            if callable(getattr(rules, name)):
                setattr(entered, name, through(partial(getattr, rules, name)))
        return parts.match(entered, seed)
    if parts.entrant is None:
        raise QuestbookError(f"The game of {chapter} declares neither an `entrant` nor a `match`.")
    game = parts.new_game(rules, seed)
    return Match(game, through(partial(parts.entrant, rules)), game.sides[0])


def record_games(chapter: str, rules: Rules, entry: list[str], seeds: list[int]) -> dict[str, Any]:
    decisions: list[list[tuple[str, Plain]]] = []

    def noting(decide: Decider, *args: object) -> object:
        decision = decide(*args)
        decisions[-1].append((type(decision).__name__, plain(decision)))
        return decision

    try:
        with guarded():
            values = {name: getattr(rules, name) for name in entry}
            constants = {name: plain(value) for name, value in values.items() if not callable(value)}
            for seed in seeds:
                decisions.append([])
                random.seed(seed)
                meter.start_afresh()
                match = set_up(chapter, rules, entry, seed, lambda get: partial(noting, get()))
                play_out(match.game, match.bot, seed)
    except LEARNER_FAULTS as error:
        return {"problem": explain(error).sentence}
    return {"constants": constants, "decisions": decisions}


def replay(
    chapter: str, rules: Rules, entry: list[str], seed: int, constants: dict[str, Plain], decisions: list[Any]
) -> Match:
    """A game set up to be played on reference rules, from recorded decisions."""
    move_types = {each.__name__: each for each in course.chapter(chapter).game.move_types}
    waiting = iter(decisions)

    def recorded(*args: object) -> object:
        kind, value = next(waiting)
        if kind in move_types:
            return move_types[kind](*thaw(value))
        return thaw(value)

    entered = copy(rules)
    for name in entry:
        if name in constants:
            setattr(entered, name, thaw(constants[name]))
    return set_up(chapter, entered, entry, seed, lambda get: recorded)
