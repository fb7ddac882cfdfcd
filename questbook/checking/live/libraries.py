"""Finds the import that gives a library's function or class."""

import sys
from collections.abc import Iterator
from types import ModuleType

from questbook.checking.live.ownership import is_learners_module


def import_place(value: object) -> tuple[str, str] | None:
    """The module and the name, by the shortest public path."""
    name = getattr(value, "__name__", None) if callable(value) else None
    if not isinstance(name, str):
        return None
    for module_name in _likely_modules(value):
        module = sys.modules.get(module_name)
        if module and not is_learners_module(module) and vars(module).get(name) is value:
            return module_name, name
    return None


def _likely_modules(value: object) -> Iterator[str]:
    # `random.randint` is a method of an object that its module made.
    owner = getattr(value, "__self__", value)
    for full_name in (getattr(value, "__module__", None), type(owner).__module__):
        if isinstance(full_name, str):
            parts = full_name.split(".")
            yield parts[0].lstrip("_")
            yield from (".".join(parts[: count + 1]) for count in range(len(parts)))


def import_line(module: str, name: str, here: str) -> str:
    if name == here:
        return f"from {module} import {name}"
    return f"from {module} import {name} as {here}"


def submodules_used(module: ModuleType, attributes: set[str]) -> Iterator[str]:
    """`import matplotlib` alone does not give `matplotlib.patches`."""
    for attribute in sorted(attributes):
        name = f"{module.__name__}.{attribute}"
        if name in sys.modules:
            yield name
            yield from submodules_used(sys.modules[name], attributes - {attribute})


def is_put_there_by_ipython(name: str, value: object) -> bool:
    """IPython gives every notebook its own versions of a few built-in names."""
    if name not in ("open", "exit", "quit", "display", "get_ipython"):
        return False
    home = getattr(value, "__globals__", {}).get("__name__") or type(value).__module__
    return str(home).startswith(("IPython.", "ipykernel."))
