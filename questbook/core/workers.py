"""Long jobs: worker processes for every core, and a bar that shows how far they are."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from questbook.core.errors import QuestbookError
from questbook.core.garbage import collect_garbage_seldom

# The most that Windows can wait on.
MOST_WORKERS = 60


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), MOST_WORKERS)
    return min(os.cpu_count() or 1, MOST_WORKERS)


def _prepare_worker() -> None:
    """Ctrl+C is the main process's business, and a worker does not outlive that process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_garbage_seldom()
    if parent := multiprocessing.parent_process():

        def leave() -> None:
            parent.join()
            os._exit(1)

        threading.Thread(target=leave, daemon=True).start()


@contextmanager
def local_workers(count: int) -> Iterator[tuple[Executor, int]]:
    spawn = multiprocessing.get_context("spawn")
    executor = ProcessPoolExecutor(count, spawn, _prepare_worker) if count > 1 else ThreadPoolExecutor(1)
    try:
        yield executor, count
    except BrokenExecutor:
        raise QuestbookError("A worker process was ended. Run the same command again to carry on.") from None
    finally:
        executor.shutdown(cancel_futures=True)


def progress_bar() -> Progress:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, refresh_per_second=4, disable=not console.is_terminal)
