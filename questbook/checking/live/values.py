"""Writes live data as the code that makes it again."""

import ast
import copyreg
import sys
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import isfinite
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from questbook.checking.live.ownership import is_learners_class
from questbook.checking.live.program import CannotKeep, Program
from questbook.checking.scopes import walk

ATOMS = (type(None), bool, int, float, complex, str, bytes, type(...))
CHANGEABLE = (list, dict, set)
CONTAINERS = (*CHANGEABLE, tuple, frozenset)
COPYABLE_LIBRARIES = ("games", "numpy")
LARGEST_DECIMAL = 10**4000
NOT_LITERAL = (ast.Name, ast.Call, ast.Lambda, ast.Pow, ast.LShift)
CACHED_FUNCTION = type(lru_cache(len))


class Recipe(NamedTuple):
    """What `__reduce_ex__` gives."""

    make: Callable[..., object]
    arguments: Iterable[object]
    state: Any = None
    items: Iterable[object] | None = None
    pairs: Iterable[tuple[object, object]] | None = None


def is_written_as(expression: ast.expr, value: object) -> bool:
    """Whether an expression that needs nothing else gives just this value."""
    if not is_literal(expression):
        return False
    try:
        given = eval(compile(ast.Expression(expression), "<value>", "eval"), {})
    except Exception:
        return False
    return type(given) is type(value) and repr(given) == repr(value)


def is_literal(expression: ast.expr) -> bool:
    return not any(isinstance(node, NOT_LITERAL) for node in walk(expression))


class ValueWriter:
    """`refer` gives the name of anything but plain data, once it has been written.

    A list or the like that is met twice goes into `shared`. Given it again, a second writer names each of
    those, so that they stay one object.
    """

    def __init__(self, program: Program, refer: Callable[[object], str], shared: dict[int, object]) -> None:
        self.program = program
        self.refer = refer
        self.known_to_be_shared = shared
        self.shared: dict[int, object] = {}
        self._seen: dict[int, object] = {}

    def expression(self, value: Any) -> str:
        kind = type(value)
        if kind in ATOMS:
            return self._atom(value)
        if kind not in CONTAINERS:
            return self.refer(value)
        if kind in CHANGEABLE:
            if name := self.program.name_of(value):
                return name
            if id(value) in self.known_to_be_shared:
                return self._named_container(value)
            if id(value) in self._seen:
                self.shared[id(value)] = value
                return "None"
            self._seen[id(value)] = value
        return self._container(value)

    def _atom(self, value: object) -> str:
        if value is ...:
            text = "..."
        elif isinstance(value, float) and not isfinite(value):
            text = f"{self.refer(float)}('{value}')"
        elif isinstance(value, int) and abs(value) > LARGEST_DECIMAL:
            text = hex(value)
        else:
            text = repr(value)
        self.program.count(text)
        return text

    def _container(self, value: Any) -> str:
        self.program.count("")
        kind = type(value)
        if kind is dict:
            pairs = [f"{self.expression(key)}: {self.expression(item)}" for key, item in value.items()]
            return "{" + ", ".join(pairs) + "}"
        if kind is list:
            return f"[{self._listed(value)}]"
        if kind is tuple:
            return f"({self._listed(value)},)" if len(value) == 1 else f"({self._listed(value)})"
        items = ", ".join(sorted(map(self.expression, value)))
        if kind is set and value:
            return "{" + items + "}"
        return f"{self.refer(kind)}([{items}])"

    def _listed(self, values: Iterable[object]) -> str:
        return ", ".join(map(self.expression, values))

    def _named_container(self, value: Any) -> str:
        """It is made empty and then filled, as it may hold itself."""
        name = self.program.claim("shared", value)
        self.program.lines.append(f"{name} = {self._container(type(value)())}")
        self.program.note_written(name, value)
        fill = "extend" if type(value) is list else "update"
        self.program.lines.append(f"{name}.{fill}({self._container(value)})")
        return name

    def write_object(self, name: str, value: Any) -> None:
        """Objects say how to make them again in the way that `copy` and `pickle` ask."""
        make, arguments, state, items, pairs = Recipe(*_recipe(value))
        self.program.lines.append(f"{name} = {self.refer(make)}({self._listed(arguments)})")
        self.program.note_written(name, value)
        if state is not None:
            self._write_state(name, value, state)
        if items is not None:
            self.program.lines.append(f"{name}.extend({self.expression(list(items))})")
        if pairs is not None:
            self.program.lines.append(f"{name}.update({self.expression(dict(pairs))})")

    def _write_state(self, name: str, value: object, state: Any) -> None:
        if hasattr(type(value), "__setstate__"):
            self.program.lines.append(f"{name}.__setstate__({self.expression(state)})")
            return
        attributes, slots = state if isinstance(state, tuple) else (state, {})
        if attributes:
            self.program.lines.append(f"{name}.__dict__.update({self.expression(dict(attributes))})")
        for slot, item in slots.items():
            self.program.lines.append(f"{name}.{slot} = {self.expression(item)}")


def _recipe(value: Any) -> tuple[Any, ...]:
    kind = type(value)
    library = kind.__module__.partition(".")[0]
    # The recipes of these three name private parts, or parts of one operating system.
    if isinstance(value, PurePath):
        return Path, (value.as_posix(),)
    if library == "numpy" and hasattr(value, "dtype"):
        return sys.modules["numpy"].array, (value.tolist(), value.dtype.str)
    if kind is CACHED_FUNCTION:
        return lru_cache, (value.__wrapped__,)
    refusal = CannotKeep(f"is of type `{kind.__name__}`, and cannot be kept")
    if not (is_learners_class(kind) or library in sys.stdlib_module_names or library in COPYABLE_LIBRARIES):
        raise refusal
    try:
        recipe = copyreg.dispatch_table.get(kind, lambda each: each.__reduce_ex__(2))(value)
    except Exception:
        raise refusal from None
    if isinstance(recipe, str):
        raise refusal
    return tuple(recipe)
