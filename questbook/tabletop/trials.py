"""Lets a bot play a learner's game many times, and reports how it went."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from questbook.cards.speaking import speaks_plainly
from questbook.checking.live.guarding import count_steps_in
from questbook.game import BOT_SEED_OFFSET, Bot, random_bot
from questbook.notebook import trials
from questbook.notebook.flaws import Flaw, explained
from questbook.simulation import Tally
from questbook.tabletop.parts import bot_move, brief, make_game

MOST_GAMES = 10_000
MOST_MOVES = 10_000


def guarded_turns(game: Any, bot: Bot, seed: int) -> Iterator[Any]:
    """Play to the end, yielding each move once it has been made."""
    rng = Random(seed + BOT_SEED_OFFSET)
    for made in range(MOST_MOVES + 1):
        with explained():
            if game.finished:
                if game.winner is not None and game.winner not in game.sides:
                    raise Flaw(f"`winner` is {brief(game.winner)}. It must be one of `sides`, or `None`.")
                return
            if made == MOST_MOVES:
                raise Flaw(
                    f"A game was still going after {MOST_MOVES:,} moves. "
                    "Does `apply` ever set `finished` to `True`? A limit on rounds makes sure of it."
                )
            move = bot_move(game, bot, rng)
            game.apply(move)
        yield move


@speaks_plainly
def trial(new_game: Callable[[int], Any], bot: Bot = random_bot, games: int = 500, seed: int = 0) -> None:
    """Show who wins when `bot(game, rng)` chooses every move. With no bot, moves are chosen at random."""
    count_steps_in([new_game, bot])

    def play(game_seed: int) -> Any:
        game = make_game(new_game, game_seed)
        list(guarded_turns(game, bot, game_seed))
        return game

    def summary(tally: Tally) -> list[str]:
        name = getattr(bot, "__name__", "Your bot")
        return [f"`{name}` played {games:,} games, of {tally.mean_rounds:.1f} rounds on average."]

    trials.trial(trials.one_by_one(play, games, seed), games, summary, most=MOST_GAMES)
