"""Computer players for the human's side."""

from collections.abc import Callable
from random import Random
from typing import Any

from games.castle_battle.content import JOBS
from games.castle_battle.engine import CastleBattle
from games.castle_battle.rules import CastleRules
from games.castle_battle.state import Assign, Castle, Create, Move, Peon, Wait
from questbook.core.errors import IllegalMove
from questbook.game import Bot, random_bot

Strategy = Callable[[Castle, Castle], Any]


def repairers_first(repairers: int) -> Bot:
    """Create a peon, give it a job, and repeat. The first few repair, and the rest attack."""

    def bot(game: CastleBattle, rng: Random) -> Move:
        if not game.awaits_human:
            return Wait()
        barracks = game.mover["barracks"]
        if barracks and barracks[-1]["job"] == "nothing":
            return Assign(barracks[-1]["name"], "repair" if len(barracks) <= repairers else "attack")
        return Create(game.spare_name())

    return bot


def following(strategy: Strategy) -> Bot:
    """A learner's strategy says only "create", "attack" or "repair". This makes whole moves of that."""

    def bot(game: CastleBattle, rng: Random) -> Move:
        if not game.awaits_human:
            return Wait()
        me = game.mover
        order = strategy(_copy(me), _copy(game.rivals()[0]))
        if order == "create":
            return Create(game.spare_name())
        if order not in JOBS:
            raise IllegalMove(f'The bot said {order!r:.60}. It must return "create", "attack" or "repair".')
        if not me["barracks"]:
            raise IllegalMove(f'The bot said "{order}" with no peons. It must "create" one first.')
        return Assign(_peon_for(me["barracks"], order)["name"], order)

    return bot


def _peon_for(barracks: list[Peon], job: str) -> Peon:
    """The first idle peon or, failing that, the first for whom the job is a change."""
    for peon in barracks:
        if peon["job"] == "nothing":
            return peon
    return next((peon for peon in barracks if peon["job"] != job), barracks[0])


def _copy(castle: Castle) -> Castle:
    """A bot gets copies, so that it cannot win by changing the hit points."""
    return {**castle, "barracks": list(map(dict.copy, castle["barracks"]))}


def entrant(rules: CastleRules) -> Bot:
    """The learner's own bot, from their rules."""
    return following(rules.my_bot)


BOTS: dict[str, Bot] = {"mason": repairers_first(2), "rush": repairers_first(0), "random": random_bot}
