"""Puts a ruler on trial over many campaigns."""

from functools import partial

from games.rajans_conquest.bots import ruled_by
from games.rajans_conquest.engine import new_game
from questbook import course
from questbook.cards.speaking import speaks_plainly
from questbook.checking.live.guarding import count_steps_in
from questbook.core.errors import QuestbookError
from questbook.keeping import record
from questbook.notebook import trials
from questbook.simulation import Tally, find_bot, finished_game

MOST_GAMES = 5_000
MONTHS_A_YEAR = 12


@speaks_plainly
def try_ruler(ruler: str | type, games: int, seed: int) -> None:
    if isinstance(ruler, str):
        name = ruler
        bot = find_bot(course.chapter("rajans_conquest"), ruler)
    elif isinstance(ruler, type):
        name = ruler.__name__
        bot = ruled_by(count_steps_in(ruler))
    else:
        raise QuestbookError("Give `trial` the class itself, with no brackets, as in `trial(MyRuler)`.")

    def summary(tally: Tally) -> list[str]:
        return [
            f"`{name}` won {tally.wins['player']} of {games} campaigns.",
            f"A campaign lasted {tally.mean_rounds / MONTHS_A_YEAR:.1f} years on average.",
        ]

    play = partial(finished_game, partial(new_game, record.learner_rules("rajans_conquest")), bot)
    trials.trial(trials.one_by_one(play, games, seed), games, summary, most=MOST_GAMES)
