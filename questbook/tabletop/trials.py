"""Lets a bot play a learner's game many times, and reports how it went."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from questbook import cards
from questbook.cards.speaking import speaks_plainly
from questbook.core.errors import QuestbookError
from questbook.game import BOT_SEED_OFFSET, Bot, random_bot
from questbook.simulation import Tally, confidence_interval
from questbook.tabletop.parts import bot_move, brief, make_game
from questbook.tabletop.watching import Flaw, account_card, explained

MOST_GAMES = 10_000
MOST_MOVES = 10_000


def watched_turns(game: Any, bot: Bot, seed: int) -> Iterator[Any]:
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


def tally_of(new_game: Callable[[int], Any], bot: Bot, games: int, seed: int) -> Tally:
    tally, seeds = Tally(), Random(seed)
    for _ in range(games):
        game_seed = seeds.getrandbits(48)
        try:
            game = make_game(new_game, game_seed)
            list(watched_turns(game, bot, game_seed))
        except Flaw as flaw:
            raise Flaw(f"{flaw}\nThat game's seed was {game_seed}.") from None
        tally.add(game)
    return tally


@speaks_plainly
def trial(new_game: Callable[[int], Any], bot: Bot = random_bot, games: int = 500, seed: int = 0) -> None:
    """Show who wins when `bot(game, rng)` chooses every move. With no bot, moves are chosen at random."""
    if not isinstance(games, int) or not 1 <= games <= MOST_GAMES:
        raise QuestbookError(f"`games` must be a whole number from 1 to {MOST_GAMES:,}.")
    try:
        tally = tally_of(new_game, bot, games, seed)
    except Flaw as flaw:
        account_card("The trial stopped.", str(flaw)).show()
        return
    outcomes = [(f"{side} won", wins) for side, wins in tally.wins.items()]
    body = cards.NOTHING
    for outcome, count in outcomes + [("nobody won", tally.ties)] * bool(tally.ties):
        low, high = confidence_interval(count, games)
        body += cards.line(f"{outcome} {count / games:.0%} (the true rate is likely {low:.0%} to {high:.0%})")
    name = getattr(bot, "__name__", "Your bot")
    heading = f"`{name}` played {games:,} games, of {tally.mean_rounds:.1f} rounds on average."
    cards.framed(cards.BLUE, heading, body).show()
