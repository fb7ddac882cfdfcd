"""The `questbook` command. Each command imports what it needs when it runs, so that all start quickly."""

import sys

import typer

from questbook.cli import authoring, learning
from questbook.errors import QuestbookError

app = typer.Typer(
    help="Learn Python by building five games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command(cls=learning.PassesWordsOn)(learning.start)
for command in (learning.doctor, authoring.exercises, authoring.simulate, authoring.release):
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="questbook")
    except QuestbookError as error:
        sys.exit(str(error))
    except BrokenPipeError:
        sys.exit(1)
    except OSError as error:
        sys.exit(
            f"Could not use {error.filename or 'a file'}: {error.strerror}. Choose a folder you can write to."
        )
