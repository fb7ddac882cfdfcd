"""Writes a learner's passed answers as one module of their own."""

import ast
from pathlib import Path

from questbook.checking.workbook import EARLIER_ANSWERS, IMPORTS, Statement, free_names, join, statements
from questbook.core.errors import QuestbookError
from questbook.core.files import unused_path
from questbook.course import Chapter
from questbook.keeping import record


def export_answers(chapter: Chapter, folder: Path) -> tuple[Path, int]:
    progress = record.load()
    answers = {name: code for name in chapter.exercises if (code := progress.of(name).passed)}
    if not answers:
        raise QuestbookError(f"None of your rules for {chapter.title} has passed its check yet.")
    path, text = folder / f"my_{chapter.name}.py", as_module(chapter, answers)
    try:
        if path.exists() and path.read_bytes() != text.encode():
            path.rename(unused_path(path, "old"))
        path.write_bytes(text.encode())
    except OSError as error:
        raise QuestbookError(f"Could not write {path} ({error.strerror}). Is the folder read-only?") from None
    return path, len(answers)


def as_module(chapter: Chapter, answers: dict[str, str]) -> str:
    borrowed = {name for code in answers.values() for name in free_names(code) if name in chapter.exercises}
    parts = [
        *statements("\n".join(f"from {EARLIER_ANSWERS} import {n}" for n in sorted(borrowed - {*answers})))
    ]
    for name, code in answers.items():
        for helper in sorted({each for part in statements(code) for each in part.binds} - {name}):
            earlier, own = _making(helper, parts), _making(helper, [*statements(code)])
            if earlier and earlier != own:
                code = _renamed(code, helper, f"{helper}_for_{name}")
        known = {part.source for part in parts}
        parts += [part for part in statements(code) if part.source not in known]
    parts.sort(key=lambda part: not isinstance(part.node, IMPORTS))
    return f'"""My rules for {chapter.title}."""\n\n{join(parts)}'


def _making(name: str, parts: list[Statement], seen: frozenset[str] = frozenset()) -> set[str]:
    """The source of everything that decides what `name` means."""
    own = [part for part in parts if name in part.binds | part.changes]
    used = {each for part in own for names in part.uses for each in names} - seen - {name}
    return {part.source for part in own}.union(*(_making(each, parts, seen | {name}) for each in used))


def _renamed(code: str, old: str, new: str) -> str:
    """Two answers may use one name for different helpers. In one module, they need a name each."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id == old:
            node.id = new
        elif isinstance(node, ast.arg) and node.arg == old:
            node.arg = new
        elif isinstance(node, ast.alias) and (node.asname or node.name) == old:
            node.asname = new
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == old:
            node.name = new
    return ast.unparse(tree)
