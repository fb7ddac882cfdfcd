"""Timing for animations."""

from collections import deque
from collections.abc import Iterable
from typing import Generic, TypeVar

T = TypeVar("T")


class Timeline(Generic[T]):
    """Beats that play one after another, each for its own number of seconds."""

    def __init__(self) -> None:
        self._beats: deque[tuple[T, float]] = deque()
        self._elapsed = 0.0

    def __bool__(self) -> bool:
        return bool(self._beats)

    def extend(self, beats: Iterable[tuple[T, float]]) -> None:
        self._beats.extend(beats)

    def clear(self) -> None:
        self._beats.clear()
        self._elapsed = 0.0

    @property
    def beat(self) -> T:
        return self._beats[0][0]

    @property
    def progress(self) -> float:
        """How far through the current beat it is, from 0 to 1."""
        _, length = self._beats[0]
        return self._elapsed / length if length else 1.0

    def advance(self, seconds: float) -> list[T]:
        """Move on, and return the beats that ended."""
        ended = []
        self._elapsed += seconds
        while self._beats and self._elapsed >= self._beats[0][1]:
            beat, length = self._beats.popleft()
            self._elapsed -= length
            ended.append(beat)
        if not self._beats:
            self._elapsed = 0.0
        return ended


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def phase(progress: float, start: float, end: float) -> float:
    """How far `progress` is from `start` to `end`, held between 0 and 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


def arc(share: float) -> float:
    """Rises from 0 to 1 and falls back, as a thrown thing does."""
    return 4 * share * (1 - share)
