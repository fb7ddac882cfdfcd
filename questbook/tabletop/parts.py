"""Makes a learner's game, and names the parts of the game interface that it lacks."""

from collections.abc import Callable
from random import Random
from typing import Any

from questbook.core.errors import did_you_mean
from questbook.game import Bot
from questbook.notebook.flaws import Flaw, explained

METHODS = {
    "legal_moves": "returns a list of the moves that can be played now",
    "apply": "plays one move",
    "text": "returns what the board shows, in words",
}
ATTRIBUTES: dict[str, tuple[tuple[type, ...], str]] = {
    "sides": ((list, tuple), 'a list of who can win, such as `["you", "dragon"]`'),
    "rounds": ((int,), "the number of rounds played so far"),
    "finished": ((bool,), "`False` until the game is over, and then `True`"),
    "winner": ((object,), "`None` until somebody wins, and then one of `sides`"),
}


def brief(value: object) -> str:
    return f"`{shortened(repr(value), 80)}`"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def make_game(new_game: Callable[[int], Any], seed: int) -> Any:
    if not callable(new_game):
        raise Flaw("Hand over the class itself, with no brackets after it, as in `mine.MyGame`.")
    with explained():
        try:
            game = new_game(seed)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next:
                raise
            raise Flaw(
                "A game is made from a seed alone. Begin it with `def __init__(self, seed):`."
            ) from None
        if lacks := _lacks(game):
            raise Flaw("\n".join(lacks))
    return game


def _lacks(game: object) -> list[str]:
    def near(name: str) -> str:
        others = [each for each in dir(game) if each not in METHODS | ATTRIBUTES and each[0] != "_"]
        return did_you_mean(name, others).replace("Did you mean", "Is it misspelt as")

    lacks = [
        f"It needs a method `{name}`, which {job}.{near(name)}"
        for name, job in METHODS.items()
        if not callable(getattr(game, name, None))
    ]
    for name, (kinds, meaning) in ATTRIBUTES.items():
        if not hasattr(game, name):
            lacks.append(f"It needs `self.{name}`, set in `__init__`: {meaning}.{near(name)}")
            continue
        value = getattr(game, name)
        if callable(value):
            lacks.append(f"`{name}` is a method, but must be a value: {meaning}.")
        elif not isinstance(value, kinds):
            lacks.append(f"`{name}` is {brief(value)}, but must be {meaning}.")
    return lacks


def moves_of(game: Any) -> list[Any]:
    moves = game.legal_moves()
    if not isinstance(moves, list | tuple | range):
        raise Flaw(f"`legal_moves` must return a list, but it gave {brief(moves)}.")
    if not moves and not game.finished:
        raise Flaw("The game is stuck: `legal_moves` is empty, but `finished` is still `False`.")
    return list(moves)


def text_of(game: Any) -> str:
    text = game.text()
    if not isinstance(text, str):
        raise Flaw(f"`text` must return a string, and not print it. It gave {brief(text)}.")
    return text


def bot_move(game: Any, bot: Bot, rng: Random) -> Any:
    moves = moves_of(game)
    move = bot(game, rng)
    if move not in moves:
        raise Flaw(f"The bot chose {brief(move)}, but the legal moves were {brief(moves)}.")
    return move
