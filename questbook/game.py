"""The one interface that every game offers to simulation, replay and tournaments.

A chapter's `engine.new_game(rules, seed, **options)` makes a `Game`. Its `bots.BOTS` names its bots, with
the default first.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, Protocol

from questbook.core.errors import QuestbookError, did_you_mean


class RuleSet(Hashable, Protocol):
    """What every game's rules offer. Each game adds a signature for each of its exercises."""

    @property
    def yours(self) -> Collection[str]:
        """The names of the rules that are the learner's own."""

    def has(self, name: str) -> bool:
        """False only in a graded pack, for a rule that the learner has yet to write."""


class Game(Protocol):
    @property
    def state(self) -> object:
        """Everything that the board shows, as plain data or dataclasses."""

    @property
    def sides(self) -> Sequence[str]: ...

    @property
    def rounds(self) -> int:
        """How many rounds, months or waves have been played."""

    @property
    def finished(self) -> bool: ...

    @property
    def winner(self) -> str | None:
        """One of `sides`. None in a tie, and until the game is finished."""

    def legal_moves(self) -> Sequence[Any]: ...

    def apply(self, move: Any) -> None:
        """Play one move, or raise IllegalMove and change nothing."""

    def text(self) -> str:
        """What the board shows, in words."""


# A bot draws from its own generator, so that a seed and the moves alone replay a game.
Bot = Callable[[Any, Random], Any]
BOT_SEED_OFFSET = 1 << 64


def random_bot(game: Game, rng: Random) -> Any:
    return rng.choice(game.legal_moves())


def turns(game: Game, bot: Bot, seed: int) -> Iterator[Any]:
    """Let a bot play to the end, yielding each move once it has been made."""
    rng = Random(seed + BOT_SEED_OFFSET)
    while not game.finished:
        move = bot(game, rng)
        game.apply(move)
        yield move


def play_out(game: Game, bot: Bot, seed: int) -> list[Any]:
    """The moves of a whole game."""
    return list(turns(game, bot, seed))


def seeded(seed: object) -> Random:
    """A game's own generator. The seed comes first in `play`, where an option may land by mistake."""
    if not (seed is None or isinstance(seed, int)):
        raise QuestbookError(
            "`seed` must be a whole number. Give any other option by its name, as in `name=...`."
        )
    return Random(seed)


def settled(seed: int | None) -> int:
    """The seed that was given or else a random one, for a game that must be able to play again alike."""
    return Random().getrandbits(32) if seed is None else seed


def refuse_unknown_options(given: Iterable[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise QuestbookError(
                f"This game has no option called `{name}`.{did_you_mean(name, known)} "
                f"Its options are: {', '.join(['seed', *known])}."
            )
