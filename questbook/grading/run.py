"""One run of `questbook grade`, from the download to the files."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from questbook.core.errors import QuestbookError
from questbook.core.workers import local_workers, progress_bar
from questbook.grading import batch, submissions
from questbook.grading.gradebook import Gradebook, with_weights
from questbook.grading.ledger import Ledger, open_ledger
from questbook.grading.marking import MarkingJob
from questbook.grading.outputs import advice, write_outputs
from questbook.grading.roster import read_roster
from questbook.grading.sandbox import Limits
from questbook.grading.worksheet import Worksheet


def limits_for(portable: bool) -> Limits:
    """The usual limits, which are the portable ones anyway where processes cannot fork."""
    return Limits(portable=True) if portable else Limits()


def grade_class(
    path: Path,
    out: Path,
    given: dict[str, Any],
    weights: list[str],
    workers: int | None = None,
    scheduler: str | None = None,
    portable: bool = False,
) -> tuple[Gradebook, int, list[str]]:
    """`given` changes the remembered settings. Returns the marks, how many were new, and what was written."""
    with submissions.opened(path, skip=out) as found, open_ledger(out) as ledger:
        settings = replace(ledger.settings(), **given)
        _refuse_other_marks(ledger, out, settings.chapters, {each.student for each in found})
        settings.weights = with_weights(settings, weights)
        # A bad table should stop the run now, and not after the marking.
        if settings.roster:
            read_roster(Path(settings.roster))
        if settings.worksheet:
            Worksheet.read(Path(settings.worksheet))
        tables = {Path(each).name for each in (settings.roster, settings.worksheet) if each}
        found = [each for each in found if each.student not in tables]
        job = MarkingJob(tuple(settings.chapters), settings.seed, limits_for(portable))
        ledger.keep_settings(replace(settings, students=[]))
        count = workers or batch.default_workers(len(found))
        chosen_workers = batch.cluster_workers(scheduler) if scheduler else local_workers(count)
        with chosen_workers as pool, progress_bar() as bar:
            task = bar.add_task("Marking", total=len(found))
            marked = batch.mark_class(job, found, ledger, pool, lambda: bar.advance(task))
        ledger.keep_settings(replace(settings, students=[each.student for each in found]))
        book, notes = write_outputs(ledger, out)
    return book, marked, notes + advice(book, out)


def _refuse_other_marks(ledger: Ledger, out: Path, chapters: list[str], students: set[str]) -> None:
    """They would be overwritten, and their roster, penalties and manual marks would pass to this work."""
    before = ledger.settings()
    same_class = not students.isdisjoint(before.students)
    if same_class and not set(chapters).isdisjoint(before.chapters):
        return
    if any(ledger.result(student)[1].marks for student in before.students):
        whose = f"for {' and '.join(before.chapters)}" if same_class else "of other students"
        raise QuestbookError(
            f"{out} holds the marks {whose}, and is left as it is. "
            "Give this work a folder of its own, with --out DIR."
        )
