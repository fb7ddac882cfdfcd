"""Each lesson's first cell, and each check, in real kernels, against otter-grader's."""

from statistics import median

from benchmarks.measuring import Kernel, scratch, verdict
from benchmarks.peers import plain_cases, write_otter_tests
from questbook import course
from questbook.checking.key import key_for
from questbook.checking.reference import solutions

OTTERS_FIRST_CELL = "import otter\ngrader = otter.Notebook()"
REPEATS = 5


def first_cell(cell: str) -> float:
    with scratch() as folder, Kernel(folder) as kernel:
        (folder / "lesson.ipynb").write_text(
            '{"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}'
        )
        return kernel.run(cell)


def first_cells() -> None:
    otter = median(first_cell(OTTERS_FIRST_CELL) for _ in range(REPEATS))
    lessons = [lesson for chapter in course.chapters().values() for lesson in chapter.lessons]
    ours = {
        lesson.place: first_cell(next(cell["source"] for cell in lesson.cells if cell["cell_type"] == "code"))
        for lesson in lessons
    }
    slowest = max(ours, key=ours.__getitem__)
    print(
        f"First cell: Otter {1000 * otter:.0f} ms; "
        f"ours {1000 * median(ours.values()):.0f} ms (median of {len(ours)})"
    )
    print(f"  median {verdict(median(ours.values()) / otter, 0.5)}")
    print(f"  slowest, {slowest}: {verdict(ours[slowest] / otter, 0.5)}", flush=True)


def checks(chapter: course.Chapter) -> None:
    """Each run has a changed answer, to be compiled, tried and saved. An empty cell's cost is taken off."""
    first, again, ratios = {}, {}, {}
    with scratch() as folder, Kernel(folder) as kernel, Kernel(folder) as otter:
        write_otter_tests(folder / "tests", chapter, list(chapter.exercises))
        (folder / "lesson.ipynb").write_text(
            '{"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}'
        )
        kernel.run("from questbook import check")
        otter.run(OTTERS_FIRST_CELL)
        empty = median(kernel.run("pass") for _ in range(20))
        for name, code in solutions(chapter).items():
            times, theirs, cases = [], [], plain_cases(chapter, name)
            otter.run(code)
            for repeat in range(REPEATS + 1):
                kernel.run(
                    code.replace(f"{name}(", f"{name}{' ' * repeat}(", 1).replace(
                        f"{name} =", f"{name} {' ' * repeat}=", 1
                    )
                )
                times.append(kernel.run(f"check({name})") - empty)
                assert kernel.shown.startswith("Passed"), kernel.shown
                # Taking turns lets a slow moment of the machine fall on both.
                if len(cases) > 1:
                    theirs.append(otter.run(f"grader.check({name!r})") - empty)
            first[name], again[name] = times[0], median(times[1:])
            if theirs and "All test cases passed" in otter.shown:
                ours = again[name] / len(key_for(chapter, name).cases)
                ratios[name] = ours / (median(theirs[1:]) / len(cases))
    slowest = max(first, key=first.__getitem__)
    print(
        f"{chapter.title}: a check takes {1000 * median(again.values()):.1f} ms (median); the first of each "
        f"{1000 * median(first.values()):.1f} ms; the slowest first one, {slowest}, "
        f"{1000 * first[slowest]:.0f} ms"
    )
    if ratios:
        worst = max(ratios, key=ratios.__getitem__)
        print(
            f"  a case against Otter's, over {len(ratios)} exercises: "
            f"median {verdict(median(ratios.values()), 0.5)}"
        )
        for name in [name for name, ratio in ratios.items() if ratio > 0.5] or [worst]:
            print(f"  worst, {name}: {verdict(ratios[name], 0.5)}", flush=True)


if __name__ == "__main__":
    first_cells()
    for each in course.chapters().values():
        if each.exercises:
            checks(each)
