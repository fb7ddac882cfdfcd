"""Computer players for the human's side."""

from collections.abc import Callable
from random import Random
from typing import Any

from games.castle_battle.content import JOBS
from games.castle_battle.engine import CastleBattle, is_human
from games.castle_battle.state import Assign, Castle, Create, Move, Wait
from questbook.errors import IllegalMove
from questbook.game import Bot, random_bot

Strategy = Callable[[Castle, Castle], Any]


def repairers_first(repairers: int) -> Bot:
    """Create a peon, give it a job, and repeat. The first few repair, and the rest attack."""

    def bot(game: CastleBattle, rng: Random) -> Move:
        if not is_human(game.mover):
            return Wait()
        barracks = game.mover["barracks"]
        if barracks and barracks[-1]["job"] == "nothing":
            return Assign(barracks[-1]["name"], "repair" if len(barracks) <= repairers else "attack")
        return Create(game.spare_name())

    return bot


def following(strategy: Strategy) -> Bot:
    """A learner's strategy says only "create", "attack" or "repair". This makes whole moves of that."""

    def bot(game: CastleBattle, rng: Random) -> Move:
        if not is_human(game.mover):
            return Wait()
        me = game.mover
        order = strategy(_copy(me), _copy(game.rivals(me)[0]))
        if order == "create":
            return Create(game.spare_name())
        if order not in JOBS:
            raise IllegalMove(f'The bot said {order!r:.60}. It must return "create", "attack" or "repair".')
        if not me["barracks"]:
            raise IllegalMove(f'The bot said "{order}" with no peons. It must "create" one first.')
        keenest = min(me["barracks"], key=lambda peon: (peon["job"] != "nothing", peon["job"] == order))
        return Assign(keenest["name"], order)

    return bot


def _copy(castle: Castle) -> Castle:
    """A bot gets copies, so that it cannot win by changing the hit points."""
    return {**castle, "barracks": [{**peon} for peon in castle["barracks"]]}


def entrant(rules: Any) -> Bot:
    """The learner's own bot, from their rules."""
    return following(rules.my_bot)


BOTS: dict[str, Bot] = {"mason": repairers_first(2), "rush": repairers_first(0), "random": random_bot}

MELEE = {"combatants": ("human", "computer", "computer"), "random_attack": True, "random_repair": True}
DEMONSTRATIONS = [({}, "mason"), ({}, "rush"), (MELEE, "mason")]
