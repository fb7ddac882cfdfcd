"""Works out which cells must run before another can, in a kernel that has yet to run them."""

import ast
from collections.abc import Collection
from textwrap import dedent

from questbook.checking.statements import Statement, readable_statements


def needed_cells(above: list[str], cell: str, known: Collection[str]) -> list[int]:
    """The places in `above` of the cells that make or change what `cell` uses, and is not `known`."""
    missing = _missing_before(cell, set()).difference(known)
    needed = []
    for index, source in reversed(list(enumerate(above))):
        # Its code goes to a file, which the learner may have edited since.
        if source.lstrip().startswith("%%writefile"):
            continue
        if any(missing & (each.binds | each.changes) for each in readable_statements(source)):
            needed.append(index)
            missing = _missing_before(source, missing).difference(known)
    return sorted(needed)


def _missing_before(code: str, missing_after: set[str]) -> set[str]:
    missing = set(missing_after)
    for statement in reversed(readable_statements(code)):
        missing |= statement.reads_later
        if not statement.is_conditional:
            missing -= statement.binds
        missing |= statement.reads_now | _read_by_prediction(statement)
    return missing


def _read_by_prediction(statement: Statement) -> set[str]:
    match statement.node:
        case ast.Expr(ast.Call(ast.Name("predict"), [ast.Constant(str(code))])):
            return _missing_before(dedent(code).strip(), set())
    return set()
