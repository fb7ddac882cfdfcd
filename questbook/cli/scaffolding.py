"""The command that starts a new game."""

from pathlib import Path
from typing import Annotated

import typer

from questbook.cli.marking import typed_command
from questbook.core import roots

DEFAULT_FOLDER = "questbook-games"


def new(
    name: Annotated[str, typer.Argument(help="Such as moon_race.")],
    folder: Annotated[
        Path | None,
        typer.Option(
            "--in", metavar="DIR", help=f"Default: the folder of games that you are in, or ~/{DEFAULT_FOLDER}"
        ),
    ] = None,
) -> None:
    """Write a working game, with a lesson, exercises, solutions and tests, to make your own."""
    from questbook.authoring.scaffold import write_chapter

    root = folder or next(iter(roots.added_roots()), Path.home() / DEFAULT_FOLDER)
    places = write_chapter(name, root)
    for what, place in zip(("game", "solutions", "lesson", "tests"), places, strict=True):
        print(f"Wrote the {what}: {place}")
    root = places[0].parents[1]
    print(f'Commands find it when they are run in its folder. Try:\n\n    cd "{root}"')
    print(f"    {typed_command(root)} simulate {name}\n    {typed_command(root)} start")
