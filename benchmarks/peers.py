"""Sets nbgrader and otter-grader up with the same exercises and cases as Questbook's."""

import ast
import json
import sys
from collections.abc import Callable
from pathlib import Path

from benchmarks.measuring import cost_of
from questbook.checking.key import key_for
from questbook.checking.plain import show
from questbook.course import Chapter
from questbook.course.lesson import checked_in

Notebooks = dict[str, bytes]


def plain_cases(chapter: Chapter, name: str) -> list[str]:
    """An exercise's cases as expressions that are True for a right answer, where that can be written."""
    key = key_for(chapter, name)
    if key.exercise.probe or key.exercise.judge:
        return []
    expressions = []
    for case, outcome in zip(key.cases, key.expected, strict=True):
        expression = f"{name}({', '.join(map(repr, case.args))}) == {show(outcome.result, 10**6)}"
        try:
            ast.literal_eval(repr(case.args)), ast.literal_eval(show(outcome.result, 10**6))
        except (ValueError, SyntaxError):
            continue
        expressions += [expression] * (not case.code and not outcome.problem and not outcome.printed)
    return expressions


def few_cases(chapter: Chapter, name: str) -> list[str]:
    """The peers mark on only the named examples, as a person would write them, and draw and play nothing."""
    return plain_cases(chapter, name)[: len(chapter.exercises[name].examples)] or [f"callable({name})"]


def write_otter_tests(
    folder: Path,
    chapter: Chapter,
    names: list[str],
    cases_of: Callable[[Chapter, str], list[str]] = plain_cases,
) -> None:
    folder.mkdir(parents=True)
    for name in names:
        cases = [{"code": f">>> {each}\nTrue", "hidden": False} for each in cases_of(chapter, name)]
        if cases:
            test = {"name": name, "suites": [{"cases": cases, "type": "doctest"}]}
            (folder / f"{name}.py").write_text(f"OK_FORMAT = True\ntest = {test!r}\n", encoding="utf-8")


def _tool(name: str) -> Path:
    return Path(sys.executable).with_name(name)


def _exercises_in(chapter: Chapter, notebook: bytes) -> list[str]:
    return [name for name in chapter.exercises if f"def {name}(".encode() in notebook]


def otter_cpu(folder: Path, chapter: Chapter, solved: Notebooks, students: list[Notebooks]) -> float:
    """CPU seconds a student, for `otter run` on each of their notebooks."""
    seconds = 0.0
    for file, content in solved.items():
        write_otter_tests(
            (place := folder / Path(file).stem) / "tests", chapter, _exercises_in(chapter, content), few_cases
        )
        cost_of([_tool("otter"), "generate"], place)
        for student in students:
            (place / file).write_bytes(student[file])
            seconds += cost_of([_tool("otter"), "run", "-a", "autograder.zip", file], place).cpu_seconds
            assert "tests" in json.loads((place / "results.json").read_text())
    return seconds / len(students)


def _for_nbgrader(chapter: Chapter, content: bytes) -> bytes:
    """The same notebook, with its answer cells marked and a test cell after each."""
    notebook, cells = json.loads(content), []
    flags = {"schema_version": 3, "task": False}
    for cell in notebook["cells"]:
        cells.append(cell)
        source = "".join(cell["source"]) if cell["cell_type"] == "code" else ""
        for name in checked_in(source) or cell["metadata"].pop("answers", []):
            answer = flags | {"grade_id": name, "solution": True, "grade": False, "locked": False}
            test = flags | {
                "grade_id": f"test_{name}",
                "solution": False,
                "grade": True,
                "locked": True,
                "points": 1,
            }
            cell["metadata"]["nbgrader"] = answer
            asserts = "\n".join(f"assert {each}" for each in few_cases(chapter, name))
            cells.append(
                cell | {"id": f"test-{len(cells)}", "source": asserts, "metadata": {"nbgrader": test}}
            )
    return json.dumps(notebook | {"cells": cells}).encode()


def nbgrader_cpu(folder: Path, chapter: Chapter, solved: Notebooks, students: list[Notebooks]) -> float:
    """CPU seconds a student, for one `nbgrader autograde` of them all. Its feedback is not counted."""
    places = {"source/lesson": solved} | {f"submitted/s{n}/lesson": each for n, each in enumerate(students)}
    for place, notebooks in places.items():
        (folder / place).mkdir(parents=True)
        for file, content in notebooks.items():
            (folder / place / file).write_bytes(_for_nbgrader(chapter, content))
    (folder / "nbgrader_config.py").write_text("c.CourseDirectory.course_id = 'course'\n")
    cost_of([_tool("nbgrader"), "generate_assignment", "lesson"], folder)
    seconds = cost_of([_tool("nbgrader"), "autograde", "lesson"], folder).cpu_seconds
    assert len(list(folder.glob("autograded/*/lesson/*.ipynb"))) == len(students) * len(solved)
    return seconds / len(students)
