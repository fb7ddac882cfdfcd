"""The commands that look at the course and package it."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from questbook import course, simulation
from questbook.authoring.pack import write_pack
from questbook.checking import reference
from questbook.core.errors import QuestbookError
from questbook.course.stubs import record_stubs

MOST_GAMES = 10_000_000
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Chapters = Annotated[
    list[str] | None,
    typer.Option("--chapter", metavar="C", help="Such as castle_battle. Repeat it for more."),
]


def chosen_chapters(names: list[str] | None) -> list[course.Chapter]:
    """The named chapters in course order, or all of them."""
    named = [course.chapter(name) for name in names or course.chapters()]
    return [chapter for chapter in course.chapters().values() if chapter in named]


def exercises(chapters: Chapters = None, as_json: AsJson = False) -> None:
    """List the exercises."""
    rows: list[dict[str, Any]] = [
        {
            "name": name,
            "chapter": chapter.name,
            "notebook": lesson.place,
            "points": chapter.exercises[name].points,
            "hints": len(chapter.exercises[name].hints),
            "mistakes": len(reference.mistakes(chapter, name)),
        }
        for chapter in chosen_chapters(chapters)
        for name, lesson in chapter.lesson_of.items()
    ]
    if as_json:
        print(json.dumps(rows, indent=1))
        return
    width = max((len(row["name"]) for row in rows), default=0)
    print(f"{'exercise':<{width}}  points  lesson")
    for row in rows:
        print(f"{row['name']:<{width}}  {row['points']:>6}  {row['notebook']}")


def simulate(
    game: Annotated[str, typer.Argument(help="Such as castle_battle.")],
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    bot: Annotated[str | None, typer.Option(help="Who makes the player's moves.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play a game many times with no display, on the built-in rules."""
    from questbook.cli.long_simulation import simulate_chapter

    chapter = course.chapter(game)
    if chapter.parts.game is None:
        raise QuestbookError(f"{chapter.title} has no game to simulate.")
    if reference.is_graded(chapter):
        raise QuestbookError(
            f"This pack has no built-in rules for {chapter.title}, so it cannot be simulated."
        )
    tally = simulate_chapter(chapter.name, bot, games, seed)
    if as_json:
        print(json.dumps(tally.as_json()))
        return
    print(f"{chapter.title}: {games:,} games, of {tally.mean_rounds:.1f} rounds on average")
    outcomes = {f"{side} won": wins for side, wins in tally.wins.items()}
    outcomes["tied"] = tally.ties
    for outcome, count in outcomes.items():
        low, high = simulation.confidence_interval(count, games)
        print(f"  {outcome:<20}{count:>9,}  {count / games:7.2%}   (95% interval {low:.1%} to {high:.1%})")


def release(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    chapters: Chapters = None,
    graded: Annotated[bool, typer.Option("--graded", help="Leave the solutions out.")] = False,
    solved: Annotated[bool, typer.Option("--solved", help="Fill in every answer.")] = False,
) -> None:
    """Write a learner pack, with its lessons in DIR/notebooks."""
    if graded and solved:
        raise QuestbookError("Choose one of --graded and --solved.")
    write_pack(folder, chosen_chapters(chapters), graded=graded, solved=solved)
    advice = "Learners run `python start.py`"
    if solved:
        # Plain `start` opens the folder that is already one's own, where nothing would be filled in.
        advice = "To see the answers, run `python start.py start notebooks`"
    print(f"Wrote the pack to {folder}. {advice} in it.")


def stubs(chapters: Chapters = None) -> None:
    """For authors: record the lessons' exercise cells as the untouched ones, after you edit them."""
    for chapter in chosen_chapters(chapters):
        changed = [lesson for lesson in chapter.lessons if record_stubs(lesson.path)]
        for lesson in changed:
            print(f"Recorded the stubs in {lesson.path}. If it is open in JupyterLab, reload it from disk.")
        if not changed:
            print(f"The stubs of {chapter.name} were up to date.")
