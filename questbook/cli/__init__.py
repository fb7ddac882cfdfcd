"""The `questbook` command. Each command imports what it needs when it runs, so that all start quickly."""

import os
import sys
from collections.abc import Callable
from io import TextIOWrapper

import typer

from questbook.cli import authoring, learning, marking, scaffolding, teaching
from questbook.core.errors import QuestbookError

app = typer.Typer(
    help="Learn Python by building five games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command(cls=learning.PassesWordsOn)(learning.start)
app.command()(learning.doctor)
app.command("class", rich_help_panel="Teaching")(teaching.run_class)
GROUPS: dict[str, list[Callable[..., None]]] = {
    "Teaching": [teaching.tournament, teaching.slides, teaching.wheels],
    "Grading": [marking.grade, marking.sample, marking.gradescope],
    "The course": [
        authoring.exercises,
        authoring.simulate,
        authoring.release,
        authoring.stubs,
        scaffolding.new,
    ],
}
for group, commands in GROUPS.items():
    for command in commands:
        app.command(rich_help_panel=group)(command)


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # A student's name may hold letters that this terminal cannot show.
        sys.stdout.reconfigure(errors="replace")
    try:
        app(prog_name="questbook")
    except QuestbookError as error:
        sys.exit(str(error))
    except BrokenPipeError:
        sys.exit(1)
    except OSError as error:
        sys.exit(_explained(error))


def _explained(error: OSError) -> str:
    if os.name == "nt" and isinstance(error, PermissionError):
        for path in (error.filename2, error.filename):
            # Windows gives the same error for a file that is in use as for one that is forbidden.
            if path and os.path.isfile(path):
                return (
                    f"{path} is open in another program, such as Excel, or is read-only. "
                    "Close it there, and run the same command again."
                )
    return f"Could not use {error.filename or 'a file'}: {error.strerror}. Choose a folder you can write to."
