"""Real clients each send the class server an event a second, on loopback, across a kill and restart."""

import re
import threading
from contextlib import suppress
from http.client import HTTPException
from statistics import quantiles
from time import monotonic, sleep

from benchmarks.measuring import scratch
from questbook import course
from questbook.sharing.client import Classroom
from tests.support.classroom import ClassServer, wait_until

SECONDS, KILL_AT = 20, 12
EXERCISES = list(course.chapter("castle_battle").lesson_of)


def run(size: int) -> None:
    made: list[float] = []
    seen: list[float] = []
    finished = threading.Event()

    def watch() -> None:
        """The page says how many events it shows, so the nth event is timed by the first view to reach n."""
        while not finished.is_set():
            with suppress(OSError, HTTPException):
                for view in room.views():
                    seen.extend([monotonic()] * (int(re.search(r'data-events="(\d+)"', view)[1]) - len(seen)))
            sleep(0.1)

    def restart() -> None:
        room.__exit__()
        room.__enter__()

    with scratch() as folder, ClassServer(folder / "class") as room:
        learners = [Classroom(folder / str(number)) for number in range(size)]
        for number, learner in enumerate(learners):
            learner.join(room.address, room.code, f"Learner {number}")
        threading.Thread(target=watch, daemon=True).start()
        threading.Timer(KILL_AT, restart).start()
        began = monotonic()
        for number in range(size * SECONDS):
            sleep(max(0, began + number / size - monotonic()))
            made.append(monotonic())
            second = number // size
            learners[number % size].report(
                "check", EXERCISES[second // 2], second % 2 == 1, "def answer(): ..." * 10
            )
        with suppress(AssertionError):
            wait_until(lambda: len(seen) >= len(made), 30)
        finished.set()
    delays = [shown - sent for sent, shown in zip(made, seen, strict=False)]
    steady = quantiles(delays[: size * (KILL_AT - 2)], n=20)
    print(
        f"{size} learners sent {len(made):,} events in {made[-1] - began:.1f} s, "
        f"and {len(made) - len(seen)} were lost"
    )
    print(
        f"  delay to the page: median {steady[9]:.2f} s, 95th percentile {steady[18]:.2f} s; "
        f"across the restart, at most {max(delays):.1f} s"
    )


if __name__ == "__main__":
    run(30)
    run(300)
