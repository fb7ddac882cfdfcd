"""Paces a panel's ticks. It runs only as far as the browser has asked, so it cannot outlive its view."""

import asyncio
from collections.abc import Callable
from time import monotonic

FRAME_SECONDS = 1 / 30
LONGEST_TICK = 0.2
MOST_TICKS_ALLOWED = 6


class Pacer:
    """`tick` is given the seconds since the last one, and returns whether anything is still moving."""

    def __init__(self, tick: Callable[[float], bool]) -> None:
        self._tick = tick
        self._ticks_allowed = 0
        self._is_waiting = False
        self._last = self._due = monotonic()

    def restart_clock(self) -> None:
        self._last = monotonic()

    def allow(self, ticks: int) -> None:
        # Taking in a message costs the kernel more than a frame does, so several are asked for at once.
        self._ticks_allowed = min(self._ticks_allowed + ticks, MOST_TICKS_ALLOWED)
        if not self._is_waiting:
            self._wait()

    def _wait(self) -> None:
        self._is_waiting = True
        asyncio.get_running_loop().call_later(max(0, self._due - monotonic()), self._run)

    def _run(self) -> None:
        self._is_waiting = False
        before = self._last
        self._last = monotonic()
        self._due = max(self._due + FRAME_SECONDS, self._last + FRAME_SECONDS / 2)
        still_moving = self._tick(min(self._last - before, LONGEST_TICK))
        self._ticks_allowed = self._ticks_allowed - 1 if still_moving else 0
        if self._ticks_allowed > 0:
            self._wait()
