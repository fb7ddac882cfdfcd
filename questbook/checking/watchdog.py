"""Stops the course's own code when a learner's value has given it a job that is far too big.

A tower with a reach of a million sends the engine over a trillion squares, and no step of the learner's
comes by for the guard to notice. So a second thread looks on, and raises an exception in the first.
"""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from questbook.checking.guard import MOST_BYTES, MOST_CPU_SECONDS, Stopped, Usage

LOOK_SECONDS = 0.25
# The guard can name the learner's line, so it gets the first chance.
GRACE = 1.2


class Overran(Stopped):
    def __init__(self) -> None:
        super().__init__("gave the game too big a job")


@contextmanager
def watched() -> Iterator[None]:
    done = threading.Event()
    watcher = threading.Thread(target=_watch, args=(threading.get_ident(), done), daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


def _watch(thread: int, done: threading.Event) -> None:
    if done.wait(LOOK_SECONDS):
        return
    start = Usage.now()
    while not done.wait(LOOK_SECONDS):
        now = Usage.now()
        is_slow = now.cpu_seconds - start.cpu_seconds > GRACE * MOST_CPU_SECONDS
        is_greedy = now.memory_bytes - start.memory_bytes > GRACE * MOST_BYTES
        if is_slow or is_greedy:
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Overran))
            return
