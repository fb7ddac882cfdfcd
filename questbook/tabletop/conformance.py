"""Holds a learner's game to the promises that every game in the course keeps."""

from collections.abc import Callable
from typing import Any

from questbook import cards
from questbook.checking.live.guarding import count_steps_in
from questbook.core.errors import IllegalMove
from questbook.game import random_bot
from questbook.notebook.flaws import Flaw, account_card, explained
from questbook.tabletop.parts import brief, make_game, moves_of, text_of
from questbook.tabletop.trials import guarded_turns

GAMES = 20
NONSENSE = "no such move"


def inspect(new_game: Callable[[int], Any]) -> None:
    """Play some games at random, and say what the class lacks or gets wrong."""
    count_steps_in(new_game)
    try:
        # One game may well end within its first round, but not all of them.
        counted = [_examine(new_game, seed) for seed in range(GAMES)]
        if not any(counted):
            raise Flaw("`rounds` never went up. Put `self.rounds += 1` in `apply`, where a turn ends.")
    except Flaw as flaw:
        account_card("Your game is not ready yet.", str(flaw)).show()
        return
    found = f"{GAMES} random games all ended, refused a bad move, and played the same again from their seeds."
    cards.framed(cards.GREEN, "Your game has all its parts.", cards.line(found)).show()


def _examine(new_game: Callable[[int], Any], seed: int) -> bool:
    """Raise the first flaw that one seed shows. Otherwise say whether the game counted any rounds."""
    game = make_game(new_game, seed)
    with explained():
        at_first = game.rounds
    story = _story(game, seed)
    if len(story) == 1:
        raise Flaw("The game is over before its first move. Set `self.finished = False` in `__init__`.")
    with explained():
        if moves_of(game):
            raise Flaw("Once the game is finished, `legal_moves` must return an empty list.")
    if _story(make_game(new_game, seed), seed) != story:
        raise Flaw(
            "One seed and the same moves gave two different games. Roll all dice with "
            "`self.rng = Random(seed)`, and make every list and dictionary that changes in `__init__`."
        )
    _refuses(make_game(new_game, seed), NONSENSE, "a move that is not legal")
    _refuses(game, story[-1][0], "a move made after the end")
    with explained():
        return bool(game.rounds > at_first)


def _story(game: Any, seed: int) -> list[tuple[Any, str]]:
    """Each move of a random game, with the text after it."""

    def text() -> str:
        with explained():
            return text_of(game)

    return [(None, text()), *((move, text()) for move in guarded_turns(game, random_bot, seed))]


def _refuses(game: Any, move: Any, what: str) -> None:
    with explained():
        before = text_of(game), game.rounds, moves_of(game)
        try:
            game.apply(move)
        except (IllegalMove, ValueError):
            if (text_of(game), game.rounds, moves_of(game)) == before:
                return
            raise Flaw(f"`apply` refused {what}, but changed the game first. Refuse at the top.") from None
        except Exception as error:
            outcome = f"broke with {brief(error)} on"
        else:
            outcome = "accepted"
        raise Flaw(
            f"`apply` {outcome} {what}: {brief(move)}. "
            "Begin it with `if move not in self.legal_moves():` and `raise IllegalMove(...)`."
        )
