"""One bot's games in a tournament.

The bot plays in its sandbox, and sends back only what its functions returned. The games are then played again
from those values, on the reference rules, so a bot cannot report a win that it did not earn.
"""

import random
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from typing import Any

from questbook.checking.explain import explain
from questbook.checking.guard import LEARNER_FAULTS
from questbook.checking.plain import Plain, plain, thaw
from questbook.game import Bot, Game, play_out
from questbook.rules import Rules

STEPS_A_GAME = 2_000_000


def set_up(chapter: str, rules: Rules, seed: int) -> tuple[Game, Bot, str]:
    """The game, the entrant's bot, and the side that it plays. `bots.contest` may choose them itself."""
    bots = import_module(f"games.{chapter}.bots")
    if hasattr(bots, "contest"):
        chosen: tuple[Game, Bot, str] = bots.contest(rules, seed)
        return chosen
    game = import_module(f"games.{chapter}.engine").new_game(rules, seed)
    return game, bots.entrant(rules), game.sides[0]


def record_games(chapter: str, rules: Rules, entry: list[str], seeds: list[int]) -> dict[str, Any]:
    said: list[Plain] = []

    def noting(function: Callable[..., object], *args: object) -> object:
        said.append(plain(result := function(*args)))
        return result

    constants = {}
    try:
        rules.meter.start(STEPS_A_GAME)
        for name in entry:
            if callable(answer := getattr(rules, name)):
                setattr(rules, name, partial(noting, answer))
            else:
                constants[name] = plain(answer)
        for seed in seeds:
            random.seed(seed)
            rules.meter.start(STEPS_A_GAME)
            game, bot, _ = set_up(chapter, rules, seed)
            play_out(game, bot, seed)
    except LEARNER_FAULTS as error:
        return {"problem": explain(error).sentence}
    return {"said": said, "constants": constants}


def replaying(rules: Rules, entry: list[str], recording: dict[str, Any]) -> Rules:
    """Rules in which the entry's functions give the recorded values, one after another."""
    said: Iterator[Plain] = iter(recording["said"])
    for name in entry:
        constant = recording["constants"].get(name)
        setattr(
            rules, name, thaw(constant) if name in recording["constants"] else lambda *args: thaw(next(said))
        )
    return rules
