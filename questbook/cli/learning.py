"""The commands that a learner runs."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from questbook import course
from questbook.authoring import release
from questbook.authoring.updating import Update
from questbook.cli.lab import launch

DEFAULT_FOLDER = "questbook-work"
Folder = Annotated[
    Path | None, typer.Argument(metavar="[DIR]", help=f"Your folder. Default: ~/{DEFAULT_FOLDER}")
]


class PassesWordsOn(TyperCommand):
    """Keeps whatever follows `--` for JupyterLab, even when no folder comes before it."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        cut = args.index("--") if "--" in args else len(args)
        ctx.meta["jupyter"] = args[cut + 1 :]
        return super().parse_args(ctx, args[:cut])


def chosen_folder(folder: Path | None) -> Path:
    return (folder or Path.home() / DEFAULT_FOLDER).expanduser().resolve()


def start(
    context: typer.Context,
    folder: Folder = None,
    fresh: Annotated[
        str | None,
        typer.Option(metavar="LESSON", help="Get one lesson afresh. Your old copy is kept beside it."),
    ] = None,
    copy_only: Annotated[bool, typer.Option("--copy-only", help="Do not open JupyterLab.")] = False,
) -> None:
    """Bring your folder's lessons up to date, and open JupyterLab. Words after -- go to JupyterLab."""
    folder = chosen_folder(folder)
    page = None
    if fresh is not None:
        lesson = release.find_lesson(fresh)
        page = lesson.place
        if kept := release.set_aside(folder, lesson):
            print(f"Your old copy is kept as {kept}")
    for reason in course.left_out().values():
        print(reason)
    update = Update(folder)
    update.run(list(course.chapters().values()))
    for line in update.news:
        print(line)
    if update.added:
        print(f"Your work is in {folder} ({update.added} files added).")
    else:
        print(f"Your work is in {folder}.")
    if copy_only:
        return
    print("Leave this window open while you work. To stop, press Ctrl+C twice.", flush=True)
    launch(folder, page, context.meta["jupyter"])


def doctor(folder: Folder = None) -> None:
    """Check the set-up, and say how to mend it."""
    from questbook.cli.doctor import examine

    healthy = True
    for subject, remedy in examine(chosen_folder(folder)):
        if remedy:
            print(f"FIX  {subject}: {remedy}")
            healthy = False
        else:
            print(f"ok   {subject}")
    raise typer.Exit(0 if healthy else 1)
