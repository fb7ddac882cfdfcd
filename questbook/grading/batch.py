"""Marks a whole class on every core or on a cluster, keeping each result as it arrives."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    Executor,
    Future,
    wait,
)
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path

from questbook import course
from questbook.checking.reference import solutions_folder
from questbook.core.errors import QuestbookError
from questbook.core.workers import cores
from questbook.course import places
from questbook.grading.ledger import Ledger
from questbook.grading.marking import MarkingJob, Result, mark_work
from questbook.grading.submissions import Submission
from questbook.hand_ins.files import StudentFiles
from questbook.hand_ins.kept import THIS_PYTHON

STUDENTS_A_WORKER = 4
MOST_BYTES_WAITING = 200_000_000
CONNECT_SECONDS = 10


@cache
def course_digest(chapters: tuple[str, ...]) -> str:
    """Changes when anything changes that a mark depends on, other than the student's work and the seed."""
    # The whole kit counts, since any list of the parts that matter would one day leave one out.
    folders = [Path(__file__).parents[1]]
    digest = sha256()
    for chapter in map(course.chapter, chapters):
        folders += [chapter.root / "games" / chapter.name, solutions_folder(chapter)]
        digest.update(ascii([chapter.stub_cell(name) for name in chapter.exercises]).encode())
    for folder in folders:
        for path in _source_files(folder):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def _source_files(folder: Path) -> list[Path]:
    """In one order on every system. A wheel's copy of the lessons is no part of the code."""
    paths = [path for path in folder.rglob("*.py") if not path.is_relative_to(places.BUNDLED)]
    return sorted(paths, key=lambda path: path.parts)


def _work_digest(job: MarkingJob, work: StudentFiles) -> str:
    digest = sha256(ascii([course_digest(job.chapters), THIS_PYTHON, job.seed, work.troubles]).encode())
    for name, content in work.files.items():
        digest.update(ascii([name, len(content)]).encode() + content)
    return digest.hexdigest()


def _mark(job: MarkingJob, expected_course: str, work: StudentFiles) -> Result:
    if course_digest(job.chapters) != expected_course:
        raise QuestbookError(
            "A worker has a different version of Questbook. Install the same one everywhere."
        )
    return mark_work(job, work)


@contextmanager
def cluster_workers(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError:
        raise QuestbookError(
            '--scheduler needs Dask. In the Questbook folder: pip install ".[cluster]"'
        ) from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS)
        client.wait_for_workers(1, timeout=6 * CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise QuestbookError(f"No Dask scheduler with a worker answered at {address}: {error}") from None
    with client:
        yield client.get_executor(pure=False), sum(client.nthreads().values())


def default_workers(students: int) -> int:
    """Every core, unless the class is too small to repay starting them."""
    return max(1, min(cores(), students // STUDENTS_A_WORKER))


def mark_class(
    job: MarkingJob,
    submissions: Sequence[Submission],
    ledger: Ledger,
    workers: tuple[Executor, int],
    advance: Callable[[], object],
) -> int:
    """Mark whatever the ledger does not hold already, and return how many that was."""
    executor, count = workers
    running: dict[Future[Result], tuple[Submission, str, int]] = {}
    marked = 0

    def collect() -> None:
        for done in wait(running, return_when=FIRST_COMPLETED).done:
            submission, digest, _ = running.pop(done)
            ledger.keep(submission.student, digest, submission.owner, done.result())
            advance()

    for submission in submissions:
        work = submission.read()
        digest = _work_digest(job, work)
        if ledger.is_marked(submission.student, digest, submission.owner):
            advance()
            continue
        size = sum(map(len, work.files.values()))
        running[executor.submit(_mark, job, course_digest(job.chapters), work)] = submission, digest, size
        marked += 1
        while len(running) > 3 * count or sum(size for _, _, size in running.values()) > MOST_BYTES_WAITING:
            collect()
    while running:
        collect()
    return marked
