"""Writes a live function or class as its source, with the values that it was given when it was made."""

import ast
import sys
from abc import ABCMeta
from collections import namedtuple
from collections.abc import Collection
from dataclasses import is_dataclass
from importlib import import_module
from os.path import isfile
from types import FunctionType
from typing import Any, Protocol

from questbook.checking.live.history import Namespace
from questbook.checking.live.ownership import is_learners, is_learners_module
from questbook.checking.live.program import CannotKeep, Program
from questbook.checking.live.sources import Source, class_source, function_source, own_methods
from questbook.checking.live.values import ValueWriter, is_literal, is_written_as
from questbook.checking.own_modules import as_assignment, imports_inside, module_of
from questbook.checking.rules import origin_of
from questbook.checking.scopes import FUNCTIONS, Function, copy_with, global_uses, names_bound, renamings

NO_SOURCE = "was made by code that Questbook cannot find. Define it again, in an ordinary cell"


class Globals(Protocol):
    """The rest of the snapshot, which writes whatever a definition uses."""

    program: Program
    values: ValueWriter

    def refer(self, value: object) -> str: ...

    def read(self, name: str, namespace: Namespace, reader: ast.AST, *, is_deferred: bool) -> str: ...


class DefinitionWriter:
    """Writes one function or class. Its text stays as the learner wrote it, unless a part must change."""

    def __init__(self, snapshot: Globals, source: Source, namespace: Namespace) -> None:
        self.snapshot = snapshot
        self.source = source
        self.namespace = namespace
        self.replacements: dict[ast.AST, ast.AST | None] = {}
        self._settled: set[ast.AST] = set()

    def replace(self, node: ast.expr, expression: str) -> None:
        """The node now stands for this, whatever the notebook has since made of the names in it."""
        self._settled.add(node)
        if not (isinstance(node, ast.Name) and node.id == expression):
            self.replacements[node] = ast.parse(expression, mode="eval").body

    def fix_defaults(self, node: Function, function: FunctionType) -> None:
        """A default was worked out once, from names that may have changed since."""
        pairs = list(zip(node.args.defaults, function.__defaults__ or (), strict=False))
        for parameter, default in zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True):
            if default:
                pairs.append((default, (function.__kwdefaults__ or {}).get(parameter.arg)))
        for default, value in pairs:
            expression = self.snapshot.values.expression(value)
            if not is_written_as(default, value):
                self.replacements[default] = ast.parse(expression, mode="eval").body

    def text(self, name: str | None, local: Collection[str] = ()) -> str:
        """The definition, under `name` if one is given. All that it reads is written too."""
        node = self.source.node
        self._lift_own_imports()
        new_names = self._read_globals(frozenset(local))
        for use, replacement in renamings(node, new_names, frozenset(local)).items():
            if use not in self._settled:
                self.replacements.setdefault(use, replacement)
        keeps_its_name = name is None or name == getattr(node, "name", None)
        if keeps_its_name and not self.replacements and node is self.source.statement.node:
            return self.source.statement.source
        copy = copy_with(node, self.replacements)
        if not keeps_its_name:
            copy.name = name
        return ast.unparse(copy)

    def _read_globals(self, local: frozenset[str]) -> dict[str, str]:
        """Returns the names that must change, as they mean something else elsewhere in the program."""
        node = self.source.node
        replaced = {inner for outer in (*self.replacements, *self._settled) for inner in ast.walk(outer)}
        uses = [
            (use.node.id, use.is_deferred) for use in global_uses(node, local) if use.node not in replaced
        ]
        if ("eval", True) in uses:
            uses += [(name, True) for name in _words_in_text(node) if name in self.namespace]
        changed = {}
        for name, is_deferred in dict.fromkeys(uses):
            here = self.snapshot.read(name, self.namespace, node, is_deferred=is_deferred)
            if here != name:
                changed[name] = here
        return changed

    def _lift_own_imports(self) -> None:
        if "import" not in self.source.statement.source:
            return
        for node in imports_inside(self.source.node):
            name = module_of(node)
            is_imported = name in sys.modules and is_learners_module(sys.modules[name])
            if is_imported or isfile(f"{name}.py"):
                module = self.snapshot.read(
                    name, {name: import_module(name)}, self.source.node, is_deferred=True
                )
                self.replacements[node] = as_assignment(node, module)


def _words_in_text(node: ast.AST) -> set[str]:
    """The names that `eval` might look up."""
    texts = [each.value for each in ast.walk(node) if isinstance(each, ast.Constant)]
    letters = " ".join(text for text in texts if isinstance(text, str))
    return set("".join(each if each.isalnum() or each == "_" else " " for each in letters).split())


def write_function(snapshot: Globals, name: str, function: FunctionType) -> None:
    source = function_source(function)
    if source is None:
        raise CannotKeep(NO_SOURCE)
    writer = DefinitionWriter(snapshot, source, function.__globals__)
    writer.fix_defaults(source.node, function)
    # Whatever a decorator made of the function is an object of its own, and is written as one.
    writer.replacements |= dict.fromkeys(getattr(source.node, "decorator_list", []))
    program = snapshot.program
    if function.__closure__:
        program.lines += _closure(snapshot, writer, name, function)
    elif isinstance(source.node, ast.Lambda):
        program.lines.append(f"{name} = {writer.text(None)}")
    else:
        program.lines.append(writer.text(name))
    program.note_written(name, function)
    _write_attributes(snapshot, name, vars(function))


def _closure(snapshot: Globals, writer: DefinitionWriter, name: str, function: FunctionType) -> list[str]:
    """A function that was made inside another is made inside one again, which takes the values it saw."""
    code = function.__code__
    arguments = {}
    for variable, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        if variable != code.co_name or cell.cell_contents is not function:
            arguments[variable] = snapshot.values.expression(cell.cell_contents)
    text = writer.text(None, local=code.co_freevars)
    if isinstance(writer.source.node, ast.Lambda):
        body = f"return {text}"
    else:
        body = f"{text}\nreturn {code.co_name}"
    maker = snapshot.program.claim(f"make_{name}", code)
    definition = ast.parse(f"def {maker}({', '.join(arguments)}): pass")
    definition.body[0].body = ast.parse(body).body  # type: ignore[attr-defined]
    return [ast.unparse(definition), f"{name} = {maker}({', '.join(arguments.values())})"]


def write_class(snapshot: Globals, name: str, kind: type, reached_in: Namespace) -> None:
    namespace = _home_of(kind, reached_in)
    source = class_source(kind, namespace)
    if source is None and hasattr(kind, "_fields"):
        _write_named_tuple(snapshot, name, kind)
        return
    if source is None or any(
        set(each.__code__.co_freevars) - {"__class__"} for each in own_methods(kind).values()
    ):
        raise CannotKeep(NO_SOURCE)
    writer = DefinitionWriter(snapshot, source, namespace)
    # An enumeration or a named tuple turns its lines into other things, so those stay as they are.
    is_plain = type(kind) in (type, ABCMeta) and "__orig_bases__" not in vars(kind)
    added_later = _fix_class(writer, kind) if is_plain else {}
    snapshot.program.lines.append(writer.text(name))
    snapshot.program.note_written(name, kind)
    _write_attributes(snapshot, name, added_later)


def _home_of(kind: type, reached_in: Namespace) -> Namespace:
    for method in own_methods(kind).values():
        return method.__globals__
    if origin := origin_of(kind):
        return origin.namespace
    if reached_in.get("__name__") == kind.__module__ or kind.__module__ not in sys.modules:
        return reached_in
    return vars(sys.modules[kind.__module__])


def _fix_class(writer: DefinitionWriter, kind: type) -> dict[str, Any]:
    """Give the class its live parents and values. Returns the attributes that its lines leave out."""
    node = writer.source.node
    for base, parent in zip(node.bases, kind.__bases__, strict=False):
        writer.replace(base, writer.snapshot.refer(parent))
    methods = own_methods(kind)
    others = {name: value for name, value in vars(kind).items() if name not in methods}
    for line in node.body:
        if isinstance(line, FUNCTIONS):
            if line.name in methods:
                writer.fix_defaults(line, methods[line.name])
            elif line.decorator_list:
                others.pop(line.name, None)
        elif isinstance(line, ast.Assign | ast.AnnAssign):
            _fix_attribute(writer, line, kind, others)
        else:
            for name in names_bound(line):
                others.pop(name, None)
    for slot in (*vars(kind).get("__slots__", ()), "_abc_impl"):
        others.pop(slot, None)
    return others


def _fix_attribute(
    writer: DefinitionWriter, line: ast.Assign | ast.AnnAssign, kind: type, others: dict[str, Any]
) -> None:
    target = line.targets[0] if isinstance(line, ast.Assign) else line.target
    if line.value is None or not isinstance(target, ast.Name) or target.id not in others:
        return
    value = others[target.id]
    if is_literal(line.value):
        if is_written_as(line.value, value):
            del others[target.id]
        return
    del others[target.id]
    is_field = is_dataclass(kind) and isinstance(line.value, ast.Call)
    if not is_field and not isinstance(value, property | staticmethod | classmethod):
        writer.replacements[line.value] = ast.parse(
            writer.snapshot.values.expression(value), mode="eval"
        ).body


def _write_named_tuple(snapshot: Globals, name: str, kind: Any) -> None:
    defaults = snapshot.values.expression(list(kind._field_defaults.values()))
    maker = snapshot.refer(namedtuple)
    snapshot.program.lines.append(
        f"{name} = {maker}({kind.__name__!r}, {kind._fields!r}, defaults={defaults})"
    )
    snapshot.program.note_written(name, kind)


def _write_attributes(snapshot: Globals, owner: str, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        if not name.startswith("__") or _is_learners_special_method(name, value):
            snapshot.program.lines.append(f"{owner}.{name} = {snapshot.values.expression(value)}")


def _is_learners_special_method(name: str, value: object) -> bool:
    """Python and its decorators set most of the names with underscores."""
    if name in ("__wrapped__", "__annotate_func__") or not isinstance(value, FunctionType):
        return False
    return is_learners(value.__code__.co_filename)
