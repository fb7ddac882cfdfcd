"""The commands that a learner runs."""

import os
import sys
import sysconfig
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from questbook import course
from questbook.authoring import release
from questbook.core import roots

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
    """Copy missing lessons to your folder and open JupyterLab. Words after -- go to JupyterLab."""
    folder = chosen_folder(folder)
    page = course.FIRST_PAGE
    if fresh is not None:
        lesson = release.find_lesson(fresh)
        page = lesson.place
        if kept := release.set_aside(folder, lesson):
            print(f"Your old copy is kept as {kept}")
    for reason in course.left_out().values():
        print(reason)
    added = release.copy_missing(folder, list(course.chapters().values()))
    if added:
        print(f"Your work is in {folder} ({added} files added).")
    else:
        print(f"Your work is in {folder}.")
    if copy_only:
        return
    print("Leave this window open while you work. To stop, press Ctrl+C twice.", flush=True)

    # Otherwise a kernel from another Python on this computer could be chosen, and it would lack Questbook.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    # So that `questbook`, `pytest` and `pip` in JupyterLab's terminal are this environment's.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    # This turns off Jupyter's news and update pop-ups, which would cover part of the lesson.
    configs = [os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).parents[1] / "jupyter")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, configs))
    os.environ.update(roots.for_child_processes())
    # jsonschema would spend over a third of the start on this optional grammar, which Jupyter never needs.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    import zmq
    from jupyterlab.labapp import main as launch_jupyterlab

    settings = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{page}",
        # Without this, other users of the computer could read what a kernel prints.
        f"--MappingKernelManager.transport_encryption={'auto' if zmq.has('curve') else 'disabled'}",
    ]
    given = context.meta["jupyter"]
    overridden = {word.partition("=")[0] for word in given}
    defaults = [each for each in settings if each.partition("=")[0] not in overridden]
    launch_jupyterlab([*defaults, *given])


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
