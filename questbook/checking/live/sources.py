"""Finds the source that a live function or class was made from."""

import ast
import inspect
import linecache
import os
import warnings
from collections.abc import Iterator
from dataclasses import is_dataclass
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from questbook.checking.guard import STEP
from questbook.checking.live.history import Namespace, cells_run
from questbook.checking.scopes import FUNCTIONS, Function, names_bound
from questbook.checking.statements import UNREADABLE, Statement, as_python, first_line, readable_statements


class Source(NamedTuple):
    """The node of a function or class, and the top-level statement that it stands in."""

    node: Any
    statement: Statement


class FileChanged(Exception):
    """A module's file is no longer what was imported. The message is the file's name."""


def function_source(function: FunctionType) -> Source | None:
    code = function.__code__
    if code.co_filename.startswith("<timed "):
        # `%%time` keeps no source for what it runs.
        cells = [as_python(cell.source) for cell in cells_run(function.__globals__) if "%time" in cell.source]
        text = next((cell for cell in reversed(cells) if _compiles_to(cell, code)), "")
    elif code.co_filename == function.__globals__.get("__file__") and STEP not in code.co_names:
        linecache.checkcache(code.co_filename)
        text = "".join(linecache.getlines(code.co_filename))
        if not _compiles_to(text, code):
            raise FileChanged(os.path.basename(code.co_filename))
    else:
        text = "".join(linecache.getlines(code.co_filename))
    return _source_in(text, code)


def _compiles_to(text: str, code: CodeType) -> bool:
    return _behaviour(code) in _behaviours_in(text)


@lru_cache(maxsize=64)
def _behaviours_in(text: str) -> set[object]:
    try:
        with warnings.catch_warnings(action="ignore"):
            module = compile(text, "<cell>", "exec", dont_inherit=True)
    except UNREADABLE:
        return set()
    return {_behaviour(each) for each in code_within(module)}


def _behaviour(code: CodeType) -> object:
    constants = [_behaviour(each) if isinstance(each, CodeType) else repr(each) for each in code.co_consts]
    return code.co_name, code.co_firstlineno, code.co_code, code.co_names, tuple(constants)


def code_within(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from code_within(constant)


def _source_in(text: str, code: CodeType) -> Source | None:
    found = []
    for statement in readable_statements(text):
        if not first_line(statement.node) <= code.co_firstlineno <= (statement.node.end_lineno or 0):
            continue
        if _is_source_of(statement.node, code):
            return Source(statement.node, statement)
        found += [Source(node, statement) for node in ast.walk(statement.node) if _is_source_of(node, code)]
    # Where one lambda holds another, the inner comes later.
    return found[-1] if found else None


def _is_source_of(node: ast.AST, code: CodeType) -> bool:
    if isinstance(node, FUNCTIONS):
        return node.name == code.co_name and first_line(node) == code.co_firstlineno
    if isinstance(node, ast.Lambda) and code.co_name == "<lambda>" and node.lineno == code.co_firstlineno:
        return _holds_the_result(node, code)
    return False


def _holds_the_result(node: ast.Lambda, code: CodeType) -> bool:
    """Several lambdas may share a line. Each one's instructions lie within its own body."""
    start = (node.body.lineno, node.body.col_offset)
    end = (node.body.end_lineno or 0, node.body.end_col_offset or 0)
    whole = ((node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset))
    for line, end_line, column, end_column in code.co_positions():
        if not (line and end_line and end_column) or column is None:
            continue
        is_inside = start <= (line, column) and (end_line, end_column) <= end
        if not is_inside and ((line, column), (end_line, end_column)) != whole:
            return False
    return True


def function_behind(attribute: object) -> FunctionType | None:
    """The function in a method, a property or the like."""
    if isinstance(attribute, property):
        attribute = attribute.fget
    if callable(attribute) or isinstance(attribute, classmethod):
        attribute = inspect.unwrap(attribute)  # type: ignore[arg-type]
    return attribute if isinstance(attribute, FunctionType) else None


def own_methods(kind: type) -> dict[str, FunctionType]:
    """The methods that were written in the body of the class."""
    methods = {}
    for name, attribute in vars(kind).items():
        function = function_behind(attribute)
        if function and function.__code__.co_qualname == f"{kind.__qualname__}.{function.__code__.co_name}":
            methods[name] = function
    methods.pop("__annotate_func__", None)
    return methods


def class_source(kind: type, namespace: Namespace) -> Source | None:
    """A class with no methods keeps no record of where it was made, so the latest that fits is taken."""
    for method in own_methods(kind).values():
        if source := function_source(method):
            return _class_holding(source.node, source.statement)
    for cell in reversed(cells_run(namespace)):
        for statement in reversed(readable_statements(cell.source)):
            if kind.__name__ not in statement.binds:
                continue
            for node in ast.walk(statement.node):
                if isinstance(node, ast.ClassDef) and _fits(node, kind):
                    return Source(node, statement)
    return None


def _class_holding(method: Function, statement: Statement) -> Source | None:
    for node in ast.walk(statement.node):
        if isinstance(node, ast.ClassDef) and method in node.body:
            return Source(node, statement)
    return None


def _fits(node: ast.ClassDef, kind: type) -> bool:
    fields = [ast.unparse(line.target) for line in node.body if isinstance(line, ast.AnnAssign)]
    names = set().union(*map(names_bound, node.body)) - set(fields)
    if node.name != kind.__name__ or not all(hasattr(kind, name) for name in names):
        return False
    if node.decorator_list and is_dataclass(kind):
        return _ends_with(list(kind.__dataclass_fields__), fields)
    return "__dataclass_fields__" not in vars(kind) and not node.decorator_list


def _ends_with(items: list[str], ending: list[str]) -> bool:
    return items[len(items) - len(ending) :] == ending
