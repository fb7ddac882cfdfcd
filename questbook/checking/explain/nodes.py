"""Finds the syntax behind a step of a traceback, or behind a function."""

import ast
import warnings
from collections.abc import Iterator
from functools import lru_cache
from traceback import extract_tb
from types import CodeType, TracebackType

from executing import Source

# A wrong answer fails at the same place in case after case. Equal code objects may be in different files.
_found: dict[tuple[str, CodeType, int], ast.AST | None] = {}


def failed_node(step: TracebackType) -> ast.AST | None:
    code = step.tb_frame.f_code
    position = (code.co_filename, code, step.tb_lasti)
    if position not in _found:
        # Parsing the code again would repeat its warnings.
        with warnings.catch_warnings(action="ignore"):
            executing = Source.executing(step)
        # `executing` tells a loop from the value that it loops over, but passes over `raise` and unpacking.
        _found[position] = executing.node or _innermost_around(step, executing.source.tree)
    return _found[position]


def _innermost_around(step: TracebackType, tree: ast.AST | None) -> ast.AST | None:
    (place,) = extract_tb(step, limit=1)
    if tree is None or place.colno is None:
        return None
    start = (place.lineno, place.colno)
    end = (place.end_lineno, place.end_colno)
    innermost = None
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt | ast.expr):
            starts_before = (node.lineno, node.col_offset) <= start
            ends_after = (node.end_lineno, node.end_col_offset) >= end
            if starts_before and ends_after:
                innermost = node
    return innermost


def never_returns_a_value(code: CodeType) -> bool:
    return _never_returns_a_value(code.co_filename, code)


@lru_cache(maxsize=256)
def _never_returns_a_value(filename: str, code: CodeType) -> bool:
    with warnings.catch_warnings(action="ignore"):
        statements = Source.for_filename(filename).statements_at_line(code.co_firstlineno)
    for statement in statements:
        if isinstance(statement, ast.FunctionDef) and statement.name == code.co_name:
            return not any(map(_gives_a_value, ast.walk(statement)))
    return False


def _gives_a_value(node: ast.AST) -> bool:
    if isinstance(node, ast.Return):
        return node.value is not None
    return isinstance(node, ast.Yield | ast.YieldFrom)


def names_in(node: ast.AST) -> list[str]:
    return [each.id for each in ast.walk(node) if isinstance(each, ast.Name)]


def parent_of(node: ast.AST) -> ast.AST | None:
    # `executing` links each node to its parent.
    return getattr(node, "parent", None)


def self_and_parents(node: ast.AST | None) -> Iterator[ast.AST]:
    while node:
        yield node
        node = parent_of(node)
