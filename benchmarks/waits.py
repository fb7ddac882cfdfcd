"""The waits that have no peer: starting, opening each game, simulating, slides and the tournament."""

import sys
from time import perf_counter

from benchmarks.measuring import Kernel, cost_of, made_up_class, scratch
from questbook import course
from questbook.grading.sample import notebooks_with
from questbook.pack import write_pack
from tests.support.classes import write_files
from tests.support.lab import Server

QUESTBOOK = [sys.executable, "-m", "questbook"]
SIMULATED = (10, 100)


def starts() -> None:
    with scratch() as folder:
        write_pack(folder / "course", list(course.chapters().values()))
        for which in ("first", "second"):
            (folder / which).mkdir()
            began = perf_counter()
            with Server(folder / which, [sys.executable, folder / "course/start.py"], cwd=folder):
                print(
                    f"The {which} `python start.py`, until JupyterLab listens: {perf_counter() - began:.1f} s"
                )


def games() -> None:
    for chapter in course.chapters().values():
        if chapter.has("engine"):
            with scratch() as folder, Kernel(folder) as kernel:
                kernel.run(f"from games import {chapter.name}")
                first, second = (kernel.run(f"{chapter.name}.play(seed=1)") for _ in range(2))
                few, many = (
                    cost_of([*QUESTBOOK, "simulate", chapter.name, "--games", n], folder) for n in SIMULATED
                )
            print(
                f"{chapter.title}: opens in {first:.2f} s, and again in {second:.2f} s; "
                f"`simulate` takes {few.seconds:.2f} s for {SIMULATED[0]} games and "
                f"{many.seconds:.2f} s for {SIMULATED[1]}"
            )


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
    starts()
    games()
    workshop()
