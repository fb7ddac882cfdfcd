"""The commands that a teacher runs."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from questbook.cli.authoring import Chapters, chosen_chapters
from questbook.cli.marking import Portable, counted, markable


def run_class(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where the class is kept.")] = Path("class"),
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8765,
    host: Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 is all of them.")] = "0.0.0.0",
    browser: Annotated[bool, typer.Option(help="Open the teacher's page.")] = True,
    hand_ins: Annotated[
        Path | None,
        typer.Option("--from", metavar="PATH", help="Make the page from hand-ins, with no server."),
    ] = None,
    chapters: Chapters = None,
) -> None:
    """Watch the class work, live. Run it again with the same DIR to carry on."""
    if hand_ins:
        from questbook.classroom.offline import write_pages

        page = write_pages(hand_ins, markable(chapters), folder).resolve()
        print(f"Wrote {page}")
        if browser:
            webbrowser.open(page.as_uri())
        return

    import asyncio

    from questbook.classroom.records import Records
    from questbook.classroom.server import serve

    def announce(join_lines: list[str], link: str) -> None:
        print("Learners run this in any cell:\n\n    from questbook import join, raise_hand")
        print(f"    {join_lines[0]}\n")
        for line in join_lines[1:]:
            print(f"On this computer's other network: {line}")
        print(f"Your page (keep this link to yourself): {link}")
        print(f"Work that is handed in goes to {folder / 'hand-ins'}. To stop, press Ctrl+C.", flush=True)
        if browser:
            # A text-only browser would hold the server up, so it is opened from a thread.
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, link)

    with suppress(KeyboardInterrupt):
        asyncio.run(serve(Records(folder), host, port, announce))


def tournament(
    path: Annotated[Path, typer.Argument(help="A folder or zip of the class's work.")],
    chapters: Chapters = None,
    out: Annotated[Path, typer.Option(metavar="DIR")] = Path("tournament"),
    games: Annotated[int, typer.Option(min=1, max=100_000, help="Games for each bot.")] = 200,
    seed: Annotated[int, typer.Option(help="Chooses the games.")] = 0,
    portable: Portable = False,
) -> None:
    """Rank the class's bots, and make replays to project."""
    from questbook.grading.run import limits_for
    from questbook.tournament.entries import hold_tournament

    chosen = markable([chapter.name for chapter in chosen_chapters(chapters)])
    for chapter, standings in hold_tournament(path, chosen, out, games, seed, limits_for(portable)).items():
        forfeits = sum(bool(each.forfeit) for each in standings)
        print(f"{out / chapter.name}.html: {counted(len(standings), 'bot')}, {forfeits} forfeited")


def slides(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("slides"), chapters: Chapters = None
) -> None:
    """Make a deck of slides for each lesson. They open with no network."""
    from questbook.authoring.slides import write_slides

    chosen = markable([chapter.name for chapter in chosen_chapters(chapters)])
    print(f"Wrote {counted(write_slides(folder, chosen), 'deck')} to {folder}")


def wheels(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder called wheels, beside start.py.")],
    systems: Annotated[
        list[str] | None,
        typer.Option("--for", metavar="SYSTEM", help="windows, macos or linux. Default: this computer."),
    ] = None,
    pythons: Annotated[
        list[str] | None,
        typer.Option("--python", metavar="3.N", help="Default: 3.11 to 3.14 with --for, or else this one."),
    ] = None,
) -> None:
    """Download all that `python start.py` installs, for computers with no network. Options may repeat."""
    from questbook.authoring.wheels import computers_for, download

    for computer in computers_for(systems or [], pythons or []):
        print(f"Downloading for {computer.name} ...", flush=True)
        download(computer, folder)
    print(f"There are {counted(len(list(folder.glob('*.whl'))), 'wheel')} in {folder}")
