"""The computer plays both sides, so a bot only decides how a duel is run, and who is in it."""

from random import Random
from typing import Any

from games.arena_duel import roster
from games.arena_duel.engine import FINISH, WATCH_ROUND, Duel
from questbook.game import Bot


def entrant(rules: Any) -> Bot:
    """Sends the learner's own fighter, with their tactics, in on the left."""

    def bot(game: Duel, rng: Random) -> object:
        return FINISH if game.contenders[0].tactics is rules.my_tactics else roster.entry(rules, game.rules)

    return bot


BOTS: dict[str, Bot] = {"finish": lambda game, rng: FINISH, "watch": lambda game, rng: WATCH_ROUND}

DEMONSTRATIONS = [({}, "watch"), ({"left": "ralph", "right": "wally"}, "watch")]
