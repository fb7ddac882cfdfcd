"""Reads a chapter's solutions, stubs and known mistakes."""

import ast
import json
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from questbook.checking.rules import Rules
from questbook.checking.workbook import DEFINITIONS, Statement, Workbook, statements
from questbook.course import Chapter, chapter_of
from questbook.course.exercise import Mistake


def solutions_folder(chapter: Chapter) -> Path:
    return chapter.root / "solutions" / chapter.name


@cache
def solutions(chapter: Chapter) -> dict[str, str]:
    """The code of each reference answer, as a learner is shown it. A graded pack has none."""
    found = {}
    for path in sorted(solutions_folder(chapter).glob("*.py")):
        if path.name != "mistakes.py":
            book = Workbook([without_annotations(path.read_text(encoding="utf-8"))])
            for name in chapter.exercises:
                for index in book.definitions(name):
                    if not isinstance(book.statements[index].node, ast.ImportFrom):
                        found[name] = book.code_for(name, index, chapter.exercises)
    return {name: found[name] for name in chapter.exercises if name in found}


def key_path(chapter: Chapter) -> Path:
    """Where a graded pack keeps what the reference did, in place of the reference."""
    return chapter.root / "games" / chapter.name / "key.json"


def is_graded(chapter: Chapter) -> bool:
    return not solutions(chapter) and key_path(chapter).exists()


@cache
def recorded_key(chapter: Chapter) -> dict[str, Any]:
    return dict(json.loads(key_path(chapter).read_bytes()))


def reference_rules(chapter: Chapter) -> Rules:
    return Rules(chapter.exercises, solutions(chapter))


def mistakes(chapter: Chapter, exercise: str) -> list[Mistake]:
    if is_graded(chapter):
        return [Mistake(**each["mistake"]) for each in recorded_key(chapter)[exercise]["mistakes"]]
    known: list[Mistake] = import_module(f"solutions.{chapter.name}.mistakes").MISTAKES
    return [mistake for mistake in known if mistake.exercise == exercise]


def teaching_note(exercise: str, label: str) -> str:
    chapter = chapter_of(exercise)
    return (
        next((each.note for each in mistakes(chapter, exercise) if each.label == label), "")
        if chapter
        else ""
    )


@cache
def stub(chapter: Chapter, exercise: str) -> Statement:
    cell = chapter.stub_cell(exercise)
    return next(each for each in statements(cell) if exercise in each.binds)


def is_constant(chapter: Chapter, exercise: str) -> bool:
    return not isinstance(stub(chapter, exercise).node, DEFINITIONS)


def is_untouched(chapter: Chapter, exercise: str, definition: Statement) -> bool:
    return definition.is_blank or definition.says_the_same_as(stub(chapter, exercise))


def without_annotations(source: str) -> str:
    """The same source as a beginner would write it. A dataclass needs its fields' types, so they stay."""
    tree = ast.parse(source)
    lines: list[str | None] = [*source.split("\n")]
    fields = {line for node in ast.walk(tree) if _is_dataclass(node) for line in ast.iter_child_nodes(node)}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            for argument in ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            last = node.returns.end_lineno if node.returns and node.returns.end_lineno else node.lineno
            header = f"{' ' * node.col_offset}def {node.name}({ast.unparse(node.args)}):"
            lines[node.lineno - 1 : last] = [header, *[None] * (last - node.lineno)]
        elif isinstance(node, ast.AnnAssign) and node not in fields:
            line = str(lines[node.lineno - 1]).encode()
            bare = line[: node.target.end_col_offset] + line[node.annotation.end_col_offset :]
            lines[node.lineno - 1] = bare.decode() if node.value else None
    return "\n".join(line for line in lines if line is not None)


def _is_dataclass(node: ast.AST) -> bool:
    return isinstance(node, ast.ClassDef) and bool(node.decorator_list)
