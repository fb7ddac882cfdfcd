"""Notices that a name which an answer takes for one of Python's own has been given another meaning."""

import ast
import builtins
from importlib import import_module

from questbook.checking.statements import Statement, statements

# Importing a module runs it, so only these are looked into. They are the usual ones to hide a built-in.
KNOWN_STARS = ("numpy", "math", "os")


def hidden_built_in(code: str) -> str:
    """A sentence that names the first such name, or nothing."""
    parts = statements(code)
    names = frozenset[str]().union(*(part.binds for part in parts))
    if "*" not in names and names.isdisjoint(vars(builtins)):
        return ""
    for name in sorted(_called(parts) & vars(builtins).keys()):
        for part in reversed(parts):
            if sentence := _hidden_by(part, name):
                return sentence
    return ""


def _called(parts: tuple[Statement, ...]) -> set[str]:
    calls = [node for part in parts for node in ast.walk(part.node) if isinstance(node, ast.Call)]
    return {call.func.id for call in calls if isinstance(call.func, ast.Name)}


def _hidden_by(statement: Statement, name: str) -> str:
    node = statement.node
    if isinstance(node, ast.ImportFrom) and _brings_in(node, statement, name):
        return (
            f"`{name}` here is {node.module}'s `{name}`, and not Python's own: an import has replaced it. "
            f"Take out `from {node.module} import ...`, and restart the kernel."
        )
    if isinstance(node, ast.Assign) and name in statement.binds and not statement.defines_function_or_class:
        return (
            f"`{name}` here is a variable of yours, which hides Python's own. "
            f"Rename it, and run `del {name}`."
        )
    return ""


def _brings_in(node: ast.ImportFrom, statement: Statement, name: str) -> bool:
    if node.module not in KNOWN_STARS:
        return False
    if name in statement.binds:
        return True
    if "*" not in statement.binds:
        return False
    module = import_module(node.module)
    return name in getattr(module, "__all__", vars(module))
