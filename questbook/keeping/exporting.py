"""Writes a learner's passed answers as one module of their own."""

import ast
from pathlib import Path

from questbook.checking.imports import EARLIER_ANSWERS
from questbook.checking.merging import merged
from questbook.checking.statements import free_names
from questbook.core.errors import QuestbookError
from questbook.core.files import unused_path
from questbook.course import Chapter
from questbook.keeping import record


def export_answers(chapter: Chapter, folder: Path) -> tuple[Path, int]:
    progress = record.load()
    kept = {name: progress.of(name).passed for name in chapter.exercises}
    answers = {name: code for name, code in kept.items() if code}
    if not answers:
        raise QuestbookError(f"None of your rules for {chapter.title} has passed its check yet.")
    path = folder / f"my_{chapter.name}.py"
    text = as_module(chapter, answers)
    try:
        if path.exists() and path.read_bytes() != text.encode():
            path.rename(unused_path(path, "old"))
        path.write_bytes(text.encode())
    except OSError as error:
        raise QuestbookError(f"Could not write {path} ({error.strerror}). Is the folder read-only?") from None
    return path, len(answers)


def as_module(chapter: Chapter, answers: dict[str, str]) -> str:
    body = merged(answers, chapter.exercises)
    needed = free_names(body)
    imports = [
        f"from {EARLIER_ANSWERS} import {name}\n" for name in sorted(needed & chapter.exercises.keys())
    ]
    if "display" in needed:
        imports.insert(0, "from IPython.display import display\n")
    if has_annotations(body):
        # As in a kept answer, they are not worked out, so they need no imports.
        imports.insert(0, "from __future__ import annotations\n")
    if "ClassVar" in body:
        imports.append("from typing import ClassVar\n")
    return f'"""My rules for {chapter.title}."""\n\n{"".join(imports)}{body}'


def has_annotations(code: str) -> bool:
    nodes = ast.walk(ast.parse(code))
    return any(getattr(node, "annotation", None) or getattr(node, "returns", None) for node in nodes)
