"""Trials of a bot, on the learner's own rules."""

from functools import partial

from games.castle_battle.bots import Strategy, following
from games.castle_battle.engine import new_game
from games.castle_battle.rules import CastleRules
from questbook import course
from questbook.cards.speaking import speaks_plainly
from questbook.checking.live.guarding import count_steps_in
from questbook.keeping import record
from questbook.notebook import trials
from questbook.simulation import Tally, find_bot, finished_game

MOST_GAMES = 100_000


@speaks_plainly
def try_bot(bot: str | Strategy, games: int, seed: int) -> None:
    rules: CastleRules = record.learner_rules("castle_battle")
    if callable(bot):
        player = following(count_steps_in(bot))
    else:
        player = find_bot(course.chapter("castle_battle"), str(bot))

    def summary(tally: Tally) -> list[str]:
        results = ["tie"] * tally.ties
        for side, wins in tally.wins.items():
            results += [side] * wins
        return [f"`{getattr(bot, '__name__', bot)}` won {rules.win_rate(results):.1f}% of {games} games"]

    play = partial(finished_game, partial(new_game, rules), player)
    trials.trial(trials.one_by_one(play, games, seed), games, summary, most=MOST_GAMES)
