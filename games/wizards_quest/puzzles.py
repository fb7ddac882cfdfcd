"""The shrines' puzzles. Each is a row of pieces, and touching a piece gives a new puzzle."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import permutations
from random import Random
from typing import Self

from questbook.core.errors import IllegalMove

TRIES_SHOWN = 7


class Puzzle:
    title: str
    task: str
    pieces: tuple[str, ...]

    @classmethod
    def dealt(cls, rng: Random) -> Self:
        return cls()

    @property
    def solved(self) -> bool:
        raise NotImplementedError

    def touched(self, piece: int) -> Self:
        raise NotImplementedError

    def outcomes(self) -> dict[int, Self]:
        """Where each touch that is allowed would lead."""
        found = {}
        for piece in range(len(self.pieces)):
            with suppress(IllegalMove):
                found[piece] = self.touched(piece)
        return found

    def notes(self) -> list[str]:
        """Clues, to be read beside the task."""
        return []

    def text(self) -> str:
        """What the picture shows."""
        raise NotImplementedError

    def caption(self) -> str:
        """What is written over the picture."""
        return self.text()


@dataclass(frozen=True)
class Ordering(Puzzle):
    """An order is judged only once it is whole. Touching a chosen piece takes it back."""

    secret: tuple[int, ...] = ()
    chosen: tuple[int, ...] = ()
    tries: tuple[tuple[int, ...], ...] = ()

    @classmethod
    def dealt(cls, rng: Random) -> Self:
        # Left to right is the first thing that anybody tries.
        _, *orders = permutations(range(len(cls.pieces)))
        return cls(rng.choice(orders))

    @property
    def solved(self) -> bool:
        return self.secret in self.tries

    def touched(self, piece: int) -> Self:
        if piece in self.chosen:
            return replace(self, chosen=tuple(each for each in self.chosen if each != piece))
        chosen = (*self.chosen, piece)
        if len(chosen) < len(self.pieces):
            return replace(self, chosen=chosen)
        return replace(self, chosen=(), tries=(*self.tries, chosen)[-TRIES_SHOWN:])

    def verdict(self, order: tuple[int, ...]) -> str:
        return "is right" if order == self.secret else "is wrong"

    def text(self) -> str:
        if self.chosen:
            return f"So far: {', '.join(self.pieces[each] for each in self.chosen)}."
        return self.told(self.tries[-1]) if self.tries else "Which comes first?"

    def told(self, order: tuple[int, ...]) -> str:
        return f"{' '.join(str(each + 1) for each in order)} {self.verdict(order)}."


class Stones(Ordering):
    title = "The sleeping stones"
    task = "Wake all five, in the one order that fits these clues."
    pieces = ("sun", "moon", "star", "leaf", "fish")

    def notes(self) -> list[str]:
        first, second, third, fourth, fifth = (self.pieces[each] for each in self.secret)
        return [
            f"The {fifth} wakes later than the {fourth}.",
            f"The {second} wakes straight after the {first}.",
            f"Just two wake before the {third}.",
            f"The {fourth} wakes later than the {second}.",
        ]


class Crystals(Ordering):
    title = "The secret tune"
    task = "Ring each crystal once. The echo tells you how many were in the right place."
    pieces = ("pink", "blue", "green", "gold")

    def verdict(self, order: tuple[int, ...]) -> str:
        return f"has {sum(rung == right for rung, right in zip(order, self.secret, strict=True))} in place"

    def notes(self) -> list[str]:
        return [self.told(order) for order in self.tries]


@dataclass(frozen=True)
class Lanterns(Puzzle):
    title = "The quarrelling lanterns"
    task = "Light all six. Touching a lantern switches it, and also the lanterns on either side of it."
    pieces = ("first", "second", "third", "fourth", "fifth", "sixth")
    lit: tuple[bool, ...] = (True,) * 6

    @classmethod
    def dealt(cls, rng: Random) -> Self:
        puzzle = cls()
        for piece in rng.sample(range(len(cls.pieces)), 4):
            puzzle = puzzle.touched(piece)
        return puzzle

    @property
    def solved(self) -> bool:
        return all(self.lit)

    def touched(self, piece: int) -> Self:
        return replace(self, lit=tuple(lit != (abs(at - piece) <= 1) for at, lit in enumerate(self.lit)))

    def text(self) -> str:
        return f"Lit: {', '.join(str(at + 1) for at, lit in enumerate(self.lit) if lit) or 'none'}."


@dataclass(frozen=True)
class Carrying(Puzzle):
    """One touch picks up from a piece, and the next puts down. `held` is where it came from."""

    held: int | None = None

    def touched(self, piece: int) -> Self:
        if self.held is None:
            if self.is_empty(piece):
                raise IllegalMove(f"The {self.pieces[piece]} is empty. Choose another.")
            return replace(self, held=piece)
        return replace(self if piece == self.held else self.carried(self.held, piece), held=None)

    def is_empty(self, piece: int) -> bool:
        raise NotImplementedError

    def carried(self, source: int, target: int) -> Self:
        raise NotImplementedError

    def contents(self) -> str:
        raise NotImplementedError

    def text(self) -> str:
        return self.contents() if self.held is None else f"From the {self.pieces[self.held]} to where?"

    def caption(self) -> str:
        return "From where?" if self.held is None else self.text()


@dataclass(frozen=True)
class Cauldrons(Carrying):
    title = "The lava kitchen"
    task = (
        "Share the lava out as 4 and 4. Touch a pot, and then the pot to pour it into. "
        "It pours until one is empty or the other is full."
    )
    pieces = ("big pot", "middle pot", "small pot")
    sizes = (8, 5, 3)
    lava: tuple[int, ...] = (8, 0, 0)

    @property
    def solved(self) -> bool:
        return self.lava == (4, 4, 0)

    def is_empty(self, piece: int) -> bool:
        return not self.lava[piece]

    def carried(self, source: int, target: int) -> Self:
        lava = list(self.lava)
        poured = min(lava[source], self.sizes[target] - lava[target])
        if not poured:
            raise IllegalMove(f"The {self.pieces[target]} is full. Choose another.")
        lava[source] -= poured
        lava[target] += poured
        return replace(self, lava=tuple(lava))

    def contents(self) -> str:
        return ", ".join(f"{lava} of {size}" for lava, size in zip(self.lava, self.sizes, strict=True)) + "."


@dataclass(frozen=True)
class Rings(Carrying):
    title = "The rings of the sun"
    task = (
        "Move all four rings to the right post. Touch a post to lift its top ring, and another to drop it. "
        "A ring may never lie on a smaller one."
    )
    pieces = ("left post", "middle post", "right post")
    stacks: tuple[tuple[int, ...], ...] = ((4, 3, 2, 1), (), ())

    @property
    def solved(self) -> bool:
        return not any(self.stacks[:-1])

    def is_empty(self, piece: int) -> bool:
        return not self.stacks[piece]

    def carried(self, source: int, target: int) -> Self:
        stacks = list(self.stacks)
        ring = stacks[source][-1]
        if stacks[target] and stacks[target][-1] < ring:
            raise IllegalMove("A ring may never lie on a smaller one. Choose another post.")
        stacks[source] = stacks[source][:-1]
        stacks[target] = (*stacks[target], ring)
        return replace(self, stacks=tuple(stacks))

    def contents(self) -> str:
        return f"Rings: {' | '.join(' '.join(map(str, stack)) or 'none' for stack in self.stacks)}."


PUZZLES: dict[str, type[Puzzle]] = {
    "stones": Stones,
    "lanterns": Lanterns,
    "crystals": Crystals,
    "cauldrons": Cauldrons,
    "rings": Rings,
}
