"""The waits that have no peer: opening games, simulating, help, slides and the tournament."""

import sys

from benchmarks.measuring import Kernel, cost_of, made_up_class, scratch
from questbook import course
from questbook.authoring.release import copy_missing
from questbook.authoring.sample import notebooks_with
from questbook.checking.reference import mistakes, solutions
from tests.support.classes import write_files

QUESTBOOK = [sys.executable, "-m", "questbook"]
SIMULATED = {"wizards_quest": 100, "rajans_conquest": 100, "color_defense": 10}
OTHER_PANELS = {"arena_duel": ["lab()"], "color_defense": ["race()"]}


def games() -> None:
    for chapter in course.chapters().values():
        if chapter.parts.game:
            with scratch() as folder, Kernel(folder) as kernel:
                kernel.run(f"from games import {chapter.name}")
                first, second = (kernel.run(f"{chapter.name}.play(seed=1)") for _ in range(2))
                print(f"{chapter.title}: opens in {first:.2f} s, and again in {second:.2f} s")
                for call in OTHER_PANELS.get(chapter.name, ()):
                    print(f"  {call} then opens in {kernel.run(f'{chapter.name}.{call}'):.2f} s")
                few = SIMULATED.get(chapter.name, 1000)
                for count in (few, 10 * few):
                    cost = cost_of([*QUESTBOOK, "simulate", chapter.name, "--games", count], folder)
                    print(f"  `simulate` takes {cost.seconds:.1f} s for {count:,} games", flush=True)


def learners_commands() -> None:
    """With the whole course solved and saved. `show_me` gets a wrong rule from each chapter."""
    chapters = list(course.chapters().values())
    with scratch() as folder, Kernel(folder) as kernel:
        copy_missing(folder, chapters, solved=True)
        kernel.run("from questbook import hand_in, hint, progress, show_me")
        for call in ("progress()", "hint('judge')", "hand_in()"):
            print(f"{call} takes {kernel.run(call):.2f} s")
        for chapter in chapters:
            name = next(
                name for name, each in chapter.exercises.items() if each.part == "rule" and each.generate
            )
            kernel.run(mistakes(chapter, name)[0].code(solutions(chapter)[name]))
            print(f"show_me({name}) takes {kernel.run(f'show_me({name})'):.2f} s")


def workshop() -> None:
    chapter = course.chapter("castle_battle")
    with scratch() as folder:
        print(f"Slides for every lesson: {cost_of([*QUESTBOOK, 'slides'], folder).seconds:.1f} s")
        for size in (30, 300):
            for number, answers in enumerate(made_up_class(chapter, size)):
                write_files(folder / str(size) / f"student {number}", notebooks_with(chapter, answers))
            cost = cost_of([*QUESTBOOK, "tournament", size, "--chapter", chapter.name], folder)
            print(f"A Castle Battle tournament for {size} students, 200 games each: {cost.seconds:.1f} s")


if __name__ == "__main__":
    games()
    learners_commands()
    workshop()
