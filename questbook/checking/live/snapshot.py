"""Writes a live answer, and all that it uses, as code that stands alone and behaves as the answer does now.

Functions and classes are written as their source, libraries as imports, and data as its present value.
"""

import ast
import builtins
import sys
from collections import deque
from collections.abc import Callable, Collection
from functools import partial
from types import FunctionType, MethodType, ModuleType, SimpleNamespace

from questbook.checking.imports import EARLIER_ANSWERS
from questbook.checking.live.definitions import write_class, write_function
from questbook.checking.live.history import Namespace, cells_run
from questbook.checking.live.libraries import (
    import_line,
    import_place,
    is_put_there_by_ipython,
    submodules_used,
)
from questbook.checking.live.ownership import is_learners_module
from questbook.checking.live.program import CannotKeep, Program
from questbook.checking.live.sources import FileChanged
from questbook.checking.live.values import ATOMS, CONTAINERS, ValueWriter, is_written_as
from questbook.checking.own_modules import attributes_named
from questbook.checking.rules import origin_of
from questbook.checking.statements import Statement, readable_statements

ANOTHER_RULE = object()
UNDEFINED = object()
NOTEBOOK_ONLY = {
    "get_ipython": "runs the notebook's `%` and `!` lines, and only a notebook has it",
    "globals": "reaches the whole notebook. Name the values that you need",
}


def answer_as_code(
    name: str, answer: object, namespace: Namespace, rules: Collection[str], supplied: Collection[str]
) -> str:
    """Code that defines `name`. Of the chapter's `rules`, those in `supplied` are left for the caller.

    Raises CannotKeep, with a sentence for the learner.
    """
    snapshot = Snapshot(name, namespace, rules, supplied, shared={})
    snapshot.write_answer(answer)
    if snapshot.values.shared:
        snapshot = Snapshot(name, namespace, rules, supplied, snapshot.values.shared)
        snapshot.write_answer(answer)
    return snapshot.program.text()


def last_binding(name: str, namespace: Namespace) -> Statement | None:
    for cell in reversed(cells_run(namespace)):
        if name in cell.source:
            for statement in reversed(readable_statements(cell.source)):
                if name in statement.binds:
                    return statement
    return None


class Snapshot:
    def __init__(
        self,
        answer_name: str,
        namespace: Namespace,
        rules: Collection[str],
        supplied: Collection[str],
        shared: dict[int, object],
    ) -> None:
        self.answer_name = answer_name
        self.rules = rules
        self.supplied = {name for name in supplied if name != answer_name}
        self.program = Program()
        self.values = ValueWriter(self.program, self.refer, shared)
        self._namespace = namespace
        self._variable = answer_name
        self._defined: set[str] = set()
        self._waiting: deque[Callable[[], None]] = deque()
        for name in self.supplied:
            self.program.claim(name, ANOTHER_RULE)

    def write_answer(self, answer: object) -> None:
        self.program.claim(self.answer_name, answer)
        try:
            self._define(self.answer_name, answer)
            while self._waiting:
                self._waiting.popleft()()
        except CannotKeep as cause:
            raise CannotKeep(self._sentence(str(cause))) from None
        except RecursionError:
            raise CannotKeep(self._sentence("is nested too deeply to keep")) from None
        except FileChanged as file:
            raise CannotKeep(
                f"`{file}` has changed since this notebook imported it, so the notebook is still running "
                "the old code. Choose Kernel, Restart Kernel, and run your cells again."
            ) from None

    def _sentence(self, cause: str) -> str:
        if self._variable == self.answer_name:
            return f"`{self._variable}`, or a value in it, {cause}."
        return f"Your answer uses `{self._variable}`, which {cause}."

    def read(self, name: str, namespace: Namespace, reader: ast.AST, *, is_deferred: bool) -> str:
        """The program's name for a global that the definition `reader` reads."""
        if name in self.supplied:
            return name
        value = namespace.get(name, UNDEFINED)
        if name in NOTEBOOK_ONLY:
            self._variable = name
            raise CannotKeep(NOTEBOOK_ONLY[name])
        if value is UNDEFINED or is_put_there_by_ipython(name, value):
            return self._built_in(name)
        if rule := self._rule_that_stands_for(value):
            return rule
        here = self.program.claim(name, value)
        write = partial(self._define_global, here, name, value, namespace, reader)
        if is_deferred:
            self._waiting.append(write)
        else:
            write()
        return here

    def _built_in(self, name: str) -> str:
        if name in self.rules and name != self.answer_name:
            return self.program.claim(name, ANOTHER_RULE)
        here = self.program.claim(name, vars(builtins).get(name, UNDEFINED))
        if here != name and name in vars(builtins):
            self.program.add_import(import_line("builtins", name, here))
        return here

    def refer(self, value: object) -> str:
        """The program's name for an object, which is written now if it has not been."""
        if known := self.program.name_of(value) or self._rule_that_stands_for(value):
            return known
        # A kernel makes a new `input` for each cell, so they are equal but not one object.
        if isinstance(value, MethodType) and value == builtins.input:
            return self._built_in("input")
        name = self.program.claim(_natural_name(value), value)
        self._write(name, value)
        return name

    def _rule_that_stands_for(self, value: object) -> str | None:
        if not isinstance(value, FunctionType | type):
            return None
        origin = origin_of(value)
        if origin is None or origin.name == self.answer_name or origin.name not in self.rules:
            is_supplied = value.__name__ in self.supplied and import_place(value) is None
            return value.__name__ if is_supplied else None
        if origin.name in self.supplied or not origin.is_yours:
            return self.program.claim(origin.name, ANOTHER_RULE)
        return None

    def _define_global(
        self, here: str, name: str, value: object, namespace: Namespace, reader: ast.AST
    ) -> None:
        self._variable = name
        self._namespace = namespace
        self._define(here, value)
        if isinstance(value, ModuleType):
            self._fill_module(here, value, attributes_named(reader))

    def _define(self, name: str, value: object) -> None:
        """Write the line that sets a global, if it is not written already."""
        if name in self._defined:
            return
        self._defined.add(name)
        if type(value) in ATOMS or type(value) in CONTAINERS:
            self._write_data(name, value)
        elif known := self.program.name_of(value):
            if known != name:
                self.program.lines.append(f"{name} = {known}")
        else:
            self._write(name, value)

    def _write_data(self, name: str, value: object) -> None:
        expression = self.values.expression(value)
        self.program.note_written(name, value)
        if not _needs_no_name(expression):
            self.program.lines.append(f"{name} = {expression}")
            return
        # The learner's own line is kept where it still gives the value, for its layout and its sums.
        statement = last_binding(name, self._namespace)
        match statement and statement.node:
            case ast.Assign([ast.Name()], written) if statement and is_written_as(written, value):
                self.program.plain_data.append(statement.source)
            case _:
                self.program.plain_data.append(f"{name} = {expression}")

    def _write(self, name: str, value: object) -> None:
        origin = origin_of(value)
        if origin and origin.name == self.answer_name:
            self._write_import(name, value, EARLIER_ANSWERS, origin.name)
        elif isinstance(value, ModuleType):
            self._write_module(name, value)
        elif place := import_place(value):
            self._write_import(name, value, *place)
        elif isinstance(value, FunctionType):
            write_function(self, name, value)
        elif isinstance(value, type):
            write_class(self, name, value, self._namespace)
        else:
            self.values.write_object(name, value)

    def _write_import(self, name: str, value: object, module: str, its_name: str) -> None:
        if (module, its_name) != ("builtins", name):
            self.program.add_import(import_line(module, its_name, name))
        self.program.note_written(name, value)

    def _write_module(self, name: str, module: ModuleType) -> None:
        if is_learners_module(module):
            self.program.lines.append(f"{name} = {self.refer(SimpleNamespace)}()")
        elif name == module.__name__:
            self.program.add_import(f"import {name}")
        else:
            self.program.add_import(f"import {module.__name__} as {name}")
        self.program.note_written(name, module)

    def _fill_module(self, name: str, module: ModuleType, attributes: set[str]) -> None:
        if not is_learners_module(module):
            for submodule in submodules_used(module, attributes):
                package = submodule.partition(".")[0]
                self.program.claim(package, sys.modules[package])
                self.program.add_import(f"import {submodule}")
            return
        for attribute in sorted(attributes & vars(module).keys()):
            place = f"{name}.{attribute}"
            if place not in self._defined:
                self._defined.add(place)
                self._namespace = vars(module)
                value = vars(module)[attribute]
                expression = self.values.expression(value)
                self.program.lines.append(f"{place} = {expression}")
                if isinstance(value, ModuleType):
                    self._fill_module(expression, value, attributes)


def _needs_no_name(expression: str) -> bool:
    return not compile(expression, "<value>", "eval").co_names


def _natural_name(value: object) -> str:
    if isinstance(value, FunctionType | type | ModuleType) or import_place(value):
        name = str(value.__name__).rpartition(".")[2]  # type: ignore[attr-defined]
    else:
        name = f"one_{type(value).__name__.lower()}"
    return name if name.isidentifier() else "helper"
