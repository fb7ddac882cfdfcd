"""`questbook grade` against nbgrader and otter-grader, and at ten times the size."""

import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import nbformat

from benchmarks.measuring import Cost, cost_of, made_up_class, scratch, verdict
from benchmarks.peers import Notebooks, nbgrader_cpu, otter_cpu
from questbook import course
from questbook.authoring.sample import notebooks_with
from questbook.checking.reference import solutions, stub

CHAPTER = course.chapter("castle_battle")
STUDENTS, PEER_STUDENTS = 200, 10


def bare_notebook(answers: Mapping[str, str]) -> Notebooks:
    """The peers' best case: one notebook, with the answers and nothing else to run."""
    cells = [
        nbformat.v4.new_code_cell(
            answers.get(name) or stub(CHAPTER, name).source, metadata={"answers": [name]}
        )
        for name in CHAPTER.exercises
    ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {
        "answers.ipynb": nbformat.writes(
            nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        ).encode()
    }


def ours(folder: Path, layout: Callable[[Mapping[str, str]], Notebooks], size: int, **options: bool) -> Cost:
    with ZipFile(folder / f"{size}.zip", "w", ZIP_DEFLATED) as archive:
        for number, answers in enumerate(made_up_class(CHAPTER, size)):
            for file, content in layout(answers).items():
                archive.writestr(f"student {number}/{file}", content)
    words = ["grade", f"{size}.zip", "--chapter", CHAPTER.name, "--out", f"marks-{size}"]
    cost = cost_of([sys.executable, "-m", "questbook", *words], folder, **options)
    assert (folder / f"marks-{size}/grades.csv").read_text().count(",ok,") == size
    return cost


def peer_cpu(peer: Callable[..., float], folder: Path, solved: Notebooks, students: list[Notebooks]) -> float:
    return peer(folder / peer.__name__, course.chapter(CHAPTER.name), solved, students)


def main() -> None:
    lessons = partial(notebooks_with, CHAPTER)
    for title, layout in (
        ("The six lessons, as handed in", lessons),
        ("One notebook of bare answers", bare_notebook),
    ):
        with scratch() as folder:
            each = ours(folder, layout, STUDENTS).cpu_seconds / STUDENTS
            solved, some = (
                layout(solutions(CHAPTER)),
                [*map(layout, made_up_class(CHAPTER, STUDENTS)[:PEER_STUDENTS])],
            )
            with ProcessPoolExecutor(2) as pool:
                runs = [
                    pool.submit(peer_cpu, peer, folder, solved, some) for peer in (nbgrader_cpu, otter_cpu)
                ]
                peers = [run.result() for run in runs]
        print(
            f"{title}, CPU a student: Questbook {1000 * each:.0f} ms, nbgrader {peers[0]:.2f} s, "
            f"Otter {peers[1]:.2f} s"
        )
        print(f"  ratio to the faster peer {verdict(each / min(peers), 1 / 50)}", flush=True)
    with scratch() as folder:
        small, large = (ours(folder, lessons, size, watch_memory=True) for size in (STUDENTS, 10 * STUDENTS))
        again = ours(folder, lessons, 10 * STUDENTS)
    print(f"{STUDENTS} students take {small.seconds:.1f} s, and ten times as many {large.seconds:.1f} s")
    print(
        f"  CPU grows {large.cpu_seconds / small.cpu_seconds:.1f} times; "
        f"peak memory of all processes {large.peak_bytes / 1e6:.0f} MB"
    )
    print(
        f"  a rerun with nothing changed (reading, similarity, feedback, report) takes {again.seconds:.1f} s"
    )


if __name__ == "__main__":
    main()
