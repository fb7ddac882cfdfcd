"""Trials of a bot, on the learner's own rules."""

from functools import partial

from games.castle_battle.bots import Strategy, following
from games.castle_battle.engine import new_game
from questbook import cards, course
from questbook.core.errors import QuestbookError
from questbook.keeping import record
from questbook.notebook.caller import metered
from questbook.simulation import find_bot, finished_games

MOST_GAMES = 100_000


def trial_card(bot: str | Strategy, games: int, seed: int) -> cards.Card:
    if not isinstance(games, int) or not 1 <= games <= MOST_GAMES:
        raise QuestbookError(f"`games` must be a whole number from 1 to {MOST_GAMES:,}.")
    rules = record.learner_rules("castle_battle")
    player = (
        following(metered(bot, rules))
        if callable(bot)
        else find_bot(course.chapter("castle_battle"), str(bot))
    )
    results = [game.winner or "tie" for game in finished_games(partial(new_game, rules), player, games, seed)]
    won, tied, lost = map(results.count, ("player", "tie", "computer"))
    bar = cards.shares_bar({cards.GREEN: won, cards.GREY: tied, cards.RED: lost})
    heading = f"`{getattr(bot, '__name__', bot)}` won {rules.win_rate(results):.1f}% of {games} games"
    return cards.framed(cards.BLUE, heading, bar + cards.line(f"Won {won}, tied {tied}, lost {lost}."))
