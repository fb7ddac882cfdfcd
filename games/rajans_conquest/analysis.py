"""Puts a ruler on trial over many campaigns."""

from functools import partial

from games.rajans_conquest.bots import ruled_by
from games.rajans_conquest.engine import new_game
from questbook import cards, course
from questbook.core.errors import QuestbookError
from questbook.keeping import record
from questbook.simulation import confidence_interval, find_bot, simulate

MOST_GAMES = 5_000


def trial_card(ruler: str | type, games: int, seed: int) -> cards.Card:
    if type(games) is not int or not 1 <= games <= MOST_GAMES:
        raise QuestbookError(f"`games` must be a whole number from 1 to {MOST_GAMES}.")
    if not isinstance(ruler, str | type):
        raise QuestbookError("Give `trial` the class itself, with no brackets, as in `trial(MyRuler)`.")
    chapter = course.chapter("rajans_conquest")
    bot = find_bot(chapter, ruler) if isinstance(ruler, str) else ruled_by(ruler)
    tally = simulate(partial(new_game, record.learner_rules(chapter.name)), bot, games, seed)
    wins, name = tally.wins["player"], ruler if isinstance(ruler, str) else ruler.__name__
    low, high = confidence_interval(wins, games)
    details = (
        f"Its true rate is probably between {low:.0%} and {high:.0%}. "
        f"A campaign lasted {tally.mean_rounds / 12:.1f} years on average."
    )
    return cards.framed(cards.BLUE, f"`{name}` won {wins} of {games} campaigns.", cards.line(details))
