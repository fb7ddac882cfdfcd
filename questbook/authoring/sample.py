"""Writes a small, made-up class, so that an instructor can try the grader at once."""

import ast
from collections.abc import Mapping
from pathlib import Path
from random import Random

from questbook.authoring.release import fresh_notebook
from questbook.checking import reference
from questbook.core.errors import QuestbookError
from questbook.course import Chapter
from questbook.grading.text import write_table


def notebooks_with(chapter: Chapter, answers: Mapping[str, str]) -> dict[str, bytes]:
    return {lesson.path.name: fresh_notebook(lesson.path, chapter, answers) for lesson in chapter.lessons}


def made_up_answers(chapter: Chapter, rng: Random, skill: float) -> dict[str, str]:
    """Solutions and known mistakes, with this student's own names for things. Some are left undone."""
    answers = {}
    for name, solution in reference.solutions(chapter).items():
        known = reference.mistakes(chapter, name)
        if rng.random() < skill:
            answers[name] = _reworded(solution, rng)
        elif rng.random() < 0.7 and known:
            answers[name] = _reworded(rng.choice(known).code(solution), rng)
    return answers


def _reworded(code: str, rng: Random) -> str:
    tree = ast.parse(code)
    ending = rng.choice(["_now", "_here", "_a", "_x", "_1", "_2", "_new", "_value", "_item", "_it"])
    for function in [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
        names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
        parameters = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
        own = {node.id for node in names if isinstance(node.ctx, ast.Store)} - parameters
        for node in names:
            if node.id in own:
                node.id += ending
    return ast.unparse(tree)


def write_sample(folder: Path, chapter: Chapter) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise QuestbookError(f"{folder} already has files in it. Name a new or empty folder for the sample.")
    rng = Random(4)
    solutions = reference.solutions(chapter)
    students = {
        f"Sample Student {number}": notebooks_with(chapter, made_up_answers(chapter, rng, skill))
        for number, skill in enumerate([1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.35], 1)
    }
    functions = [name for name in solutions if not reference.is_constant(chapter, name)]
    endless = {name: f"def {name}(*values):\n    while True:\n        pass" for name in functions[-1:]}
    students["Sample Endless Loop"] = notebooks_with(chapter, made_up_answers(chapter, rng, 0.8) | endless)
    students["Sample Copied Solutions"] = notebooks_with(chapter, solutions)
    students["Sample Untouched"] = notebooks_with(chapter, {})
    students["Sample Broken Upload"] = {
        name: content[:900] for name, content in notebooks_with(chapter, {}).items()
    }
    for student, files in students.items():
        (folder / "submissions" / student).mkdir(parents=True)
        for name, content in files.items():
            (folder / "submissions" / student / name).write_bytes(content)
    roster = ["Student", *students, "Sample Absent"]
    write_table(folder / "roster.csv", [[name] for name in roster])
