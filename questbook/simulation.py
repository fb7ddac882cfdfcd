"""Plays many games with no display, and counts how they ended."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from typing import Any

from questbook.core.errors import QuestbookError, did_you_mean
from questbook.course import Chapter
from questbook.game import Bot, Game, play_out


@dataclass
class Tally:
    games: int = 0
    wins: dict[str, int] = field(default_factory=dict)
    ties: int = 0
    rounds: int = 0

    def add(self, game: Game) -> None:
        if not self.games:
            self.wins = dict.fromkeys(game.sides, 0)
        self.games += 1
        self.rounds += game.rounds
        if game.winner is None:
            self.ties += 1
        else:
            self.wins[game.winner] += 1

    def absorb(self, other: "Tally") -> None:
        self.wins = {side: self.wins.get(side, 0) + wins for side, wins in other.wins.items()}
        self.games += other.games
        self.ties += other.ties
        self.rounds += other.rounds

    @property
    def mean_rounds(self) -> float:
        return self.rounds / self.games

    def as_json(self) -> dict[str, Any]:
        return {"games": self.games, "wins": self.wins, "ties": self.ties, "mean_rounds": self.mean_rounds}


def game_seeds(games: int, seed: int) -> Iterator[int]:
    """Each game has a seed of its own, drawn from `seed`, so that runs with near seeds share no games."""
    rng = Random(seed)
    return (rng.getrandbits(48) for _ in range(games))


def finished_game(new_game: Callable[[int], Game], bot: Bot, seed: int) -> Game:
    game = new_game(seed)
    play_out(game, bot, seed)
    return game


def finished_games(new_game: Callable[[int], Game], bot: Bot, games: int, seed: int) -> Iterator[Game]:
    return (finished_game(new_game, bot, each) for each in game_seeds(games, seed))


def simulate(new_game: Callable[[int], Game], bot: Bot, games: int, seed: int) -> Tally:
    tally = Tally()
    for game in finished_games(new_game, bot, games, seed):
        tally.add(game)
    return tally


def find_bot(chapter: Chapter, name: str | None = None) -> Bot:
    bots = chapter.game.bots
    if name is None:
        return next(iter(bots.values()))
    if name not in bots:
        raise QuestbookError(
            f"{chapter.title} has no bot called {name!r}.{did_you_mean(name, bots)} "
            f"Its bots are: {', '.join(bots)}."
        )
    return bots[name]


def confidence_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate. Unlike the plain one, it is sound near 0 and 1."""
    z = 1.96
    centre = (wins + z * z / 2) / (games + z * z)
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)
