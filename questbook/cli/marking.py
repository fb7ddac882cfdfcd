"""The commands that an instructor runs."""

import shutil
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from questbook import course
from questbook.checking.reference import is_graded
from questbook.cli.authoring import Chapters, chosen_chapters
from questbook.core.errors import QuestbookError
from questbook.course.places import KIT

MOST_FLAGS_PRINTED = 15
Weights = Annotated[
    list[str] | None,
    typer.Option("--weight", metavar="EXERCISE=POINTS", help="Change what an exercise is worth."),
]
Seed = Annotated[int | None, typer.Option(min=0, max=10**18, help="Chooses the fresh cases. Default: 1.")]
Portable = Annotated[bool, typer.Option("--portable", hidden=True, help="Isolate as Windows and macOS do.")]


def typed_command(within: Path) -> str:
    """How to run Questbook in a folder: `python start.py` puts no `questbook` on the PATH."""
    start = KIT / "start.py"
    if shutil.which("questbook") or not start.exists():
        return "questbook"
    return "python start.py" if within == KIT else f'python "{start}"'


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def markable(names: list[str] | None) -> list[course.Chapter]:
    if not names:
        raise QuestbookError(
            f"Say what to mark with --chapter. The chapters are: {', '.join(course.chapters())}."
        )
    chapters = chosen_chapters(names)
    if any(map(is_graded, chapters)):
        raise QuestbookError("This is a graded pack, which has no solutions. Mark from the full course.")
    return chapters


def grade(
    path: Annotated[Path, typer.Argument(help="A folder or zip of the class's work.")],
    chapters: Chapters = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the marks go.")] = Path("marks"),
    roster: Annotated[Path | None, typer.Option(help="A class list as CSV, to find who is missing.")] = None,
    worksheet: Annotated[Path | None, typer.Option(help="Moodle's grading worksheet, to fill in.")] = None,
    assignment: Annotated[str | None, typer.Option(help="Its column in Canvas or Blackboard.")] = None,
    weights: Weights = None,
    late_penalty: Annotated[float | None, typer.Option(min=0, max=100, help="Percent off late work.")] = None,
    due: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M"], help="For Blackboard's times."),
    ] = None,
    seed: Seed = None,
    workers: Annotated[int | None, typer.Option(min=1, max=60, help="Default: one for each core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Mark on a Dask cluster.")] = None,
    portable: Portable = False,
) -> None:
    """Mark a class. Options are remembered in DIR, and a second run marks only what has changed."""
    from questbook.grading.run import grade_class

    choices = {
        "chapters": [chapter.name for chapter in markable(chapters)],
        "roster": roster and str(roster.resolve()),
        "worksheet": worksheet and str(worksheet.resolve()),
        "assignment": assignment,
        "late_penalty": late_penalty,
        "due": due,
        "seed": seed,
    }
    given = {name: value for name, value in choices.items() if value is not None}
    try:
        book, marked, notes = grade_class(path, out, given, weights or [], workers, scheduler, portable)
    except KeyboardInterrupt:
        raise QuestbookError("Stopped. Run the same command again to carry on from here.") from None
    handed_in = len(book.settings.students)
    unchanged = f" ({handed_in - marked} unchanged)" if marked < handed_in else ""
    print(f"Marked {marked} of {counted(handed_in, 'student')}{unchanged}.")
    flagged = [grade for grade in book.grades if grade.flags]
    for each in flagged[:MOST_FLAGS_PRINTED]:
        printable = "".join(filter(str.isprintable, f"{each.name}: {each.status}"))
        print(f"  {printable[:160]}")
    if len(flagged) > MOST_FLAGS_PRINTED:
        print(f"  ... and {len(flagged) - MOST_FLAGS_PRINTED} more flags, in the report")
    if book.not_on_roster:
        print(f"  {len(book.not_on_roster)} could not be matched to the roster: see the report")
    print(*notes, sep="\n")


def sample(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    chapter: Annotated[str, typer.Option(metavar="C")] = "castle_battle",
) -> None:
    """Write a small, made-up class to try `grade` on."""
    from questbook.authoring.sample import write_sample

    (chosen,) = markable([chapter])
    if not chosen.exercises:
        raise QuestbookError(f"{chosen.title} has no exercises to make up answers for.")
    write_sample(folder, chosen)
    print("Wrote a made-up class. Now try:")
    print(
        f'{typed_command(Path.cwd())} grade "{folder / "submissions"}" --chapter {chapter} '
        f'--roster "{folder / "roster.csv"}" --out "{folder / "marks"}"'
    )


def gradescope(
    path: Annotated[Path, typer.Argument(metavar="ZIP", help="The autograder to write.")],
    chapters: Chapters = None,
    weights: Weights = None,
    seed: Seed = None,
) -> None:
    """Write a Gradescope autograder."""
    from questbook.authoring.autograder import write_autograder
    from questbook.grading.gradebook import points_of, with_weights
    from questbook.grading.ledger import Settings

    if path.exists():
        raise QuestbookError(f"{path} is there already. Name a new file.")
    chosen = markable(chapters)
    settings = Settings([chapter.name for chapter in chosen], 1 if seed is None else seed)
    settings.weights = with_weights(settings, weights or [])
    write_autograder(path, chosen, settings)
    points = points_of(settings)
    automatic = sum(points[name] for chapter in chosen for name in chapter.exercises)
    print(f"Wrote {path}. Set the autograder's points to {automatic:g}.")
    by_hand = sum(points[name] for chapter in chosen for name in chapter.parts.rubric)
    if by_hand:
        print(f"Turn on manual grading for the {by_hand:g} points of the rubric.")
