"""Reads source as top-level statements, each of which knows the names that it sets, reads and changes."""

import ast
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from questbook.checking.scopes import (
    DEFINITIONS,
    IMPORTS,
    declared_global,
    global_uses,
    names_bound,
    same_scope,
    walk,
)
from questbook.core.tokens import tokens_in

UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
BLOCKS = (ast.If, ast.For, ast.While, ast.Try, ast.Match)
MAGICS_THAT_HOLD_CODE = ("%%time", "%%capture", "%%prun", "%%writefile")
LIBRARY_CALLS_THAT_CHANGE = ("shuffle", "heapify", "heappush", "heappop", "insort", "setattr")


class Call(NamedTuple):
    """A call of a function by its plain name, and the variable behind each argument that has one."""

    function: str
    arguments: list[str | None]


@dataclass(frozen=True, eq=False)
class Statement:
    """One top-level statement of a cell."""

    node: ast.stmt
    source: str

    @cached_property
    def binds(self) -> frozenset[str]:
        """The names that it sets or deletes."""
        return frozenset(names_bound(self.node))

    @cached_property
    def changes(self) -> frozenset[str]:
        """The names whose value it alters as it runs."""
        if isinstance(self.node, DEFINITIONS):
            return frozenset()
        return changed_in_place(self._nodes)

    @cached_property
    def changes_later(self) -> frozenset[str]:
        """For a function, the names that its body alters or sets for good."""
        return changed_in_place(self._nodes) | declared_global(self._nodes)

    @cached_property
    def local_names(self) -> frozenset[str]:
        """For a function, the names that its body sets for itself alone."""
        inside = getattr(self.node, "body", [])
        return frozenset[str]().union(*map(names_bound, inside)) - declared_global(self._nodes)

    @cached_property
    def calls_now(self) -> Sequence[Call]:
        return () if isinstance(self.node, DEFINITIONS) else self.calls_later

    @cached_property
    def calls_later(self) -> Sequence[Call]:
        calls = []
        for node in self._nodes:
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                calls.append(Call(node.func.id, [root_name(argument) for argument in node.args]))
        return calls

    @cached_property
    def _nodes(self) -> list[ast.AST]:
        return walk(self.node)

    @property
    def reads_now(self) -> frozenset[str]:
        """The global names that it reads as it runs."""
        return self._reads[0]

    @property
    def reads_later(self) -> frozenset[str]:
        """The global names that the functions which it defines read, when they are called."""
        return self._reads[1]

    @property
    def reads(self) -> frozenset[str]:
        return self.reads_now | self.reads_later

    @cached_property
    def _reads(self) -> tuple[frozenset[str], frozenset[str]]:
        updated = [node.target for node in same_scope(self.node) if isinstance(node, ast.AugAssign)]
        now = set()
        later = set()
        for use in global_uses(self.node):
            if use.is_deferred:
                later.add(use.node.id)
            elif isinstance(use.node.ctx, ast.Load) or use.node in updated:
                now.add(use.node.id)
        if self.defines_function_or_class:
            return frozenset(now), frozenset(later)
        return frozenset(now | later), frozenset()

    @property
    def defines_function_or_class(self) -> bool:
        is_lambda = isinstance(self.node, ast.Assign) and isinstance(self.node.value, ast.Lambda)
        return is_lambda or isinstance(self.node, DEFINITIONS)

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, IMPORTS)

    @property
    def is_conditional(self) -> bool:
        """Whether it may finish without binding its names, so that an earlier binding still counts."""
        return isinstance(self.node, BLOCKS)

    def says_the_same_as(self, other: "Statement") -> bool:
        """Whether the two differ only in comments, docstrings and layout."""
        return _same_tree(self.node, other.node)

    @property
    def is_blank(self) -> bool:
        """Whether it holds nothing but `...`, `pass` and docstrings."""
        if isinstance(self.node, ast.Assign):
            return isinstance(self.node.value, ast.Constant) and self.node.value.value is ...
        return isinstance(self.node, ast.FunctionDef) and all(map(_does_nothing, self.node.body))


def _does_nothing(line: ast.stmt) -> bool:
    if isinstance(line, ast.Expr):
        return isinstance(line.value, ast.Constant)
    return isinstance(line, ast.Pass)


def _same_tree(first: object, second: object) -> bool:
    if type(first) is not type(second):
        return False
    if isinstance(first, ast.AST) and isinstance(second, ast.AST):
        first = _fields_but_docstring(first)
        second = _fields_but_docstring(second)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(_same_tree, first, second))
    return first == second


def _fields_but_docstring(node: ast.AST) -> list[object]:
    fields = dict(ast.iter_fields(node))
    if isinstance(node, DEFINITIONS) and ast.get_docstring(node, clean=False) is not None:
        fields["body"] = node.body[1:]
    return list(fields.values())


def changed_in_place(nodes: Iterable[ast.AST]) -> frozenset[str]:
    """Names whose value these nodes may alter, as `table["a"] = 1` and `items.append(2)` do."""
    targets = []
    for node in nodes:
        match node:
            case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store() | ast.Del()):
                targets.append(node.value)
            case ast.Call(func=ast.Name(called) | ast.Attribute(attr=called), args=[first, *_]) if (
                called in LIBRARY_CALLS_THAT_CHANGE
            ):
                targets.append(first)
            case ast.Expr(ast.Call(func=ast.Attribute(value=owner))):
                targets.append(owner)
            case ast.Call(func=ast.Attribute(value=owner, attr="pop" | "setdefault")):
                targets.append(owner)
    return frozenset(filter(None, map(root_name, targets)))


def root_name(node: ast.expr) -> str | None:
    """The `table` of `table["a"].items`."""
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else None


@lru_cache(maxsize=4096)
def free_names(code: str) -> frozenset[str]:
    """The global names that some code reads but never defines."""
    read = frozenset[str]().union(*(each.reads for each in statements(code)))
    return read - bound_names(code)


def bound_names(code: str) -> frozenset[str]:
    return frozenset[str]().union(*(each.binds for each in statements(code)))


def definition_in(code: str, name: str) -> Statement | None:
    """The last statement that sets a name."""
    return next((each for each in reversed(statements(code)) if name in each.binds), None)


@lru_cache(maxsize=4096)
def statements(source: str) -> tuple[Statement, ...]:
    """The statements of a cell, with one for each name imported. Raises SyntaxError."""
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source)
    lines = source.encode().split(b"\n")
    found: list[Statement] = []
    for node in tree.body:
        if isinstance(node, IMPORTS):
            found += _single_imports(node)
            continue
        own = lines[first_line(node) - 1 : node.end_lineno]
        ends_in_a_comment = own[-1][node.end_col_offset :].lstrip().startswith(b"#")
        if not ends_in_a_comment:
            own[-1] = own[-1][: node.end_col_offset]
        own[0] = own[0][node.col_offset :]
        found.append(Statement(node, b"\n".join(own).decode()))
    return tuple(found)


def first_line(node: ast.stmt | ast.expr) -> int:
    """Where a node starts, its decorators included."""
    return min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])


def _single_imports(node: ast.Import | ast.ImportFrom) -> Iterator[Statement]:
    for alias in node.names:
        single: ast.stmt
        if isinstance(node, ast.Import):
            single = ast.Import([alias])
        else:
            single = ast.ImportFrom(node.module, [alias], node.level)
        yield Statement(ast.copy_location(single, node), ast.unparse(single))


@lru_cache(maxsize=4096)
def read_cell(source: str) -> tuple[Statement, ...] | Exception:
    """A cell's statements, with IPython's `%` and `!` lines allowed for, or why it cannot be read."""
    try:
        return statements(source)
    except UNREADABLE:
        pass
    try:
        return statements(as_python(source))
    except UNREADABLE as error:
        return error


def readable_statements(cell: str) -> tuple[Statement, ...]:
    found = read_cell(cell)
    return () if isinstance(found, Exception) else found


def tries_to_define(text: str, name: str) -> bool:
    """Whether any line sets out to define a name, even in text that Python cannot read as a whole."""
    for line in text.splitlines():
        if name in line and words_of(line)[:2] in (["def", name], ["class", name], [name, "="]):
            return True
    return False


def words_of(line: str) -> list[str]:
    return [token.text for token in tokens_in(line)]


def as_python(cell: str) -> str:
    """The code that IPython runs for a cell."""
    from IPython.core.inputtransformer2 import TransformerManager

    if cell.lstrip().startswith(MAGICS_THAT_HOLD_CODE):
        cell = cell.lstrip().partition("\n")[2]
    lines = [line.removeprefix("%time ") for line in cell.split("\n")]
    return str(TransformerManager().transform_cell("\n".join(lines)))


def without_magics(cell: str) -> str:
    """Each line stays where it is, even in a cell that IPython cannot take apart."""
    lines = []
    for line in cell.split("\n"):
        code = line.lstrip()
        lines.append(f"{line.removesuffix(code)}pass" if code.startswith(("%", "!")) else line)
    return "\n".join(lines)


def join(parts: Iterable[Statement]) -> str:
    return join_sources(part.source for part in parts)


def join_sources(sources: Iterable[str]) -> str:
    """Statements as one module, spaced as a person would."""
    text = ""
    follows_definition = False
    for source in sources:
        is_definition = source.startswith(("def ", "async def ", "class ", "@"))
        if text:
            text += "\n\n\n" if is_definition or follows_definition else "\n"
        text += source
        follows_definition = is_definition
    return text + "\n"
