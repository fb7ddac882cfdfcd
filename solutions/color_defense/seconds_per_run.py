from collections.abc import Callable

from questbook.course.exercise import Mistake


def seconds_per_run(job: Callable[[], object], runs: int, clock: Callable[[], float]) -> float:
    start = clock()
    for _ in range(runs):
        job()
    return (clock() - start) / runs


def seconds_per_run_run_by_run(job: Callable[[], object], runs: int, clock: Callable[[], float]) -> float:
    total: float = 0
    for _ in range(runs):
        before = clock()
        job()
        total += clock() - before
    return total / runs


OTHER_ANSWERS = [seconds_per_run_run_by_run]

MISTAKES = [
    Mistake(
        "forget-to-divide",
        "forget to divide",
        {" / runs": ""},
        "That is the time for all the runs together. Divide it by `runs`.",
        "Ask whether timing more runs should change the answer.",
    ),
    Mistake(
        "never-call-the-job",
        "never call the job",
        {"        job()": "        job"},
        "The job never runs. A function needs brackets to be called: `job()`.",
        "This is the button lesson the other way round.",
    ),
    Mistake(
        "divide-only-the-start",
        "divide only the start",
        {"(clock() - start)": "clock() - start"},
        "Only the start is divided by `runs`. Put brackets round the subtraction.",
        "Division comes before subtraction.",
    ),
]
