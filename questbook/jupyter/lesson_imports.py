"""Stands in for a lesson's first cell, so that any other cell can be run before it."""

import ast
import re
from pathlib import Path

from questbook import cards
from questbook.checking.live import history
from questbook.checking.statements import Statement, readable_statements
from questbook.core.errors import QuestbookError
from questbook.course.lesson import Lesson

# Jupyter tells a kernel which notebook it is for.
NOTEBOOK_VARIABLE = "JPY_SESSION_NAME"


def lesson_imports(notebook: Path) -> list[Statement]:
    """The imports of each cell that imports from Questbook. A notebook that has none is no lesson."""
    try:
        cells = Lesson(notebook).cells
    except (OSError, QuestbookError):
        return []
    imports = []
    for cell in cells:
        if cell.get("cell_type") == "code" and "questbook" in cell["source"]:
            found = [each for each in readable_statements(cell["source"]) if each.is_import]
            if any(map(_is_from_questbook, found)):
                imports += found
    return imports


def _is_from_questbook(statement: Statement) -> bool:
    node = statement.node
    return isinstance(node, ast.ImportFrom) and str(node.module).partition(".")[0] == "questbook"


def supply(imports: list[Statement], cell: str, namespace: history.Namespace) -> None:
    """Run the imports of just those names that a cell mentions, and that have no meaning yet."""
    # Words, and not names, because `predict` takes its code in a string.
    wanted = set(re.findall(r"\w+", cell))
    for statement in readable_statements(cell):
        if statement.is_import:
            wanted -= statement.binds
    for statement in imports:
        if statement.binds <= wanted and statement.binds.isdisjoint(namespace):
            _run(statement, namespace)


def _run(statement: Statement, namespace: history.Namespace) -> None:
    try:
        exec(statement.source, namespace)
    except Exception as error:
        cards.warning(f"This cell needs `{statement.source}`, which failed: {error}").show()
    else:
        history.note_supplied(namespace, statement.source)
