"""The computer plays both sides, so a bot only decides how a duel is run."""

from games.arena_duel import roster
from games.arena_duel.engine import FINISH, WATCH_ROUND, new_game
from games.arena_duel.rules import DuelRules
from questbook.course.parts import Match
from questbook.game import Bot


def contest(rules: DuelRules, seed: int) -> Match:
    """A tournament duel: the learner's fighter and tactics, against Wally or Ralph as the seed has it."""
    duel = new_game(rules, seed, left=roster.entry(rules), right=("wally", "ralph")[seed % 2])
    return Match(duel, BOTS["watch"], duel.sides[0])


BOTS: dict[str, Bot] = {"finish": lambda game, rng: FINISH, "watch": lambda game, rng: WATCH_ROUND}
