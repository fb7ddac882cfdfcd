"""Runs the game by calling the rules that it is handed. Learners read these methods, so they stay plain."""

from random import Random
from typing import Protocol

from games.your_own_game.content import DIE, GOAL, GOLD, NIGHTS, NOISE
from games.your_own_game.state import Cave
from questbook.core.errors import IllegalMove
from questbook.game import RuleSet


class HoardRules(RuleSet, Protocol):
    """The rules that the game is handed: one for each exercise."""

    def dragon_wakes(self, noise: int, roll: int) -> bool: ...
    def treasure_under(self, x: float, y: float) -> str | None: ...
    def time_to_leave(self, bag: int, needed: int, noise: int, last_night: bool) -> bool: ...


def new_game(rules: HoardRules, seed: int | None = None, goal: int = GOAL) -> "Hoard":
    return Hoard(rules, seed, goal)


class Hoard:
    def __init__(self, rules: HoardRules, seed: int | None, goal: int) -> None:
        self.sides = ["thief", "dragon"]
        self.rounds = 0
        self.finished = False
        self.winner: str | None = None
        self.rng = Random(seed)
        self.state = Cave()
        self.rules = rules
        self.goal = goal

    def legal_moves(self) -> list[str]:
        if self.finished:
            return []
        moves = [treasure for treasure in GOLD if treasure not in self.state.taken]
        if self.state.bag > 0:
            moves.append("sneak out")
        return moves

    def apply(self, move: str) -> None:
        if move not in self.legal_moves():
            raise IllegalMove(f"You cannot play {move} now.")
        if move == "sneak out":
            self.state.gold += self.state.bag
            self.state.news = f"You sneak out with {self.state.bag} gold."
            self.end_night()
        else:
            self.grab(move)
        self.rounds += 1

    def grab(self, treasure: str) -> None:
        cave = self.state
        cave.roll = self.rng.randint(1, DIE)
        cave.awake = self.rules.dragon_wakes(cave.noise + NOISE[treasure], cave.roll)
        cave.noise += NOISE[treasure]
        cave.bag += GOLD[treasure]
        cave.news = f"You grab the {treasure}, and roll {cave.roll}."
        if treasure != "coins":
            cave.taken.append(treasure)
        if cave.awake:
            cave.news += f" He wakes! You drop {cave.bag} gold and run."
            self.end_night()

    def end_night(self) -> None:
        cave = self.state
        cave.bag, cave.noise, cave.taken = 0, 0, []
        if cave.gold >= self.goal:
            self.finished, self.winner = True, "thief"
        elif cave.night == NIGHTS:
            self.finished, self.winner = True, "dragon"
        else:
            cave.night += 1

    def text(self) -> str:
        cave = self.state
        return f"{cave.news} Night {cave.night}: gold {cave.gold}, bag {cave.bag}, noise {cave.noise}."
