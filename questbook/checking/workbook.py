"""Takes cell sources and returns the code that an answer needs.

A check gives it the kernel's history and the grader a notebook's cells, so the two cannot disagree.
"""

import ast
import builtins
import symtable
import warnings
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
EARLIER_ANSWERS = "questbook.my_rules"


@dataclass(frozen=True, eq=False)
class Statement:
    """One top-level statement of a cell."""

    node: ast.stmt
    source: str

    @cached_property
    def binds(self) -> frozenset[str]:
        if isinstance(self.node, DEFINITIONS):
            return frozenset([self.node.name])
        if isinstance(self.node, ast.Expr):
            return frozenset()
        return frozenset(name for node in _same_scope(self.node) for name in _bound_by(node))

    @cached_property
    def changes(self) -> frozenset[str]:
        """Names whose value this alters in place, as `table["a"] = 1` and `items.append(2)` do."""
        targets = []
        for node in _same_scope(self.node):
            if isinstance(node, ast.Subscript | ast.Attribute) and not isinstance(node.ctx, ast.Load):
                targets.append(node.value)
            elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                targets += [node.value.func.value] if isinstance(node.value.func, ast.Attribute) else []
        return frozenset(root.id for root in map(_root, targets) if isinstance(root, ast.Name))

    @cached_property
    def uses(self) -> tuple[frozenset[str], frozenset[str]]:
        """The global names that it reads as it runs, and those that its functions read when called."""
        now, later = _globals_read(self.source)
        updated = [node.target for node in _same_scope(self.node) if isinstance(node, ast.AugAssign)]
        now |= {target.id for target in updated if isinstance(target, ast.Name)}
        if isinstance(self.node, DEFINITIONS) or isinstance(getattr(self.node, "value", None), ast.Lambda):
            return now, later
        return now | later, frozenset()

    @property
    def is_conditional(self) -> bool:
        """Whether it may finish without binding its names, so that an earlier binding still counts."""
        return isinstance(self.node, ast.If | ast.For | ast.While | ast.Try | ast.Match)

    def says_the_same_as(self, other: "Statement") -> bool:
        """Whether the two differ only in comments, docstrings and layout."""
        return _same_tree(self.node, other.node)

    @property
    def is_blank(self) -> bool:
        """Whether it holds nothing but `...`, `pass` and docstrings."""
        if isinstance(self.node, ast.Assign):
            return isinstance(self.node.value, ast.Constant) and self.node.value.value is ...
        return isinstance(self.node, ast.FunctionDef) and all(
            isinstance(line, ast.Pass)
            or (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
            for line in self.node.body
        )


def _same_tree(first: object, second: object) -> bool:
    if type(first) is not type(second):
        return False
    if isinstance(first, ast.AST) and isinstance(second, ast.AST):
        first, second = _fields_but_docstring(first), _fields_but_docstring(second)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(_same_tree, first, second))
    return first == second


def _fields_but_docstring(node: ast.AST) -> list[object]:
    documented = isinstance(node, DEFINITIONS) and ast.get_docstring(node, clean=False) is not None
    return [value[1:] if documented and name == "body" else value for name, value in ast.iter_fields(node)]


def _same_scope(node: ast.AST) -> Iterator[ast.AST]:
    waiting = [node]
    while waiting:
        yield (each := waiting.pop())
        if not isinstance(each, (*DEFINITIONS, ast.Lambda, ast.comprehension)):
            waiting += ast.iter_child_nodes(each)


def _bound_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return [node.id]
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    return [node.name] if isinstance(node, DEFINITIONS) else []


def _root(node: ast.expr) -> ast.expr:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node


@lru_cache(maxsize=4096)
def _globals_read(source: str) -> tuple[frozenset[str], frozenset[str]]:
    with warnings.catch_warnings(action="ignore"):
        top = symtable.symtable(source, "<cell>", "exec")
    later, tables = set(), list(top.get_children())
    while tables:
        table = tables.pop()
        later |= {each.get_name() for each in table.get_symbols() if each.is_global()}
        tables += table.get_children()
    return frozenset(each.get_name() for each in top.get_symbols() if each.is_referenced()), frozenset(later)


@lru_cache(maxsize=4096)
def free_names(code: str) -> frozenset[str]:
    """The global names that some code reads but never defines."""
    now, later = _globals_read(code)
    return (now | later).difference(*(statement.binds for statement in statements(code)))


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
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        own = lines[first - 1 : node.end_lineno]
        own[-1] = own[-1][: node.end_col_offset]
        own[0] = own[0][node.col_offset :]
        found.append(Statement(node, b"\n".join(own).decode()))
    return tuple(found)


def _single_imports(node: ast.Import | ast.ImportFrom) -> Iterator[Statement]:
    for alias in node.names:
        single = (
            ast.Import([alias])
            if isinstance(node, ast.Import)
            else ast.ImportFrom(node.module, [alias], node.level)
        )
        yield Statement(single, ast.unparse(single))


@lru_cache(maxsize=4096)
def read_cell(source: str) -> tuple[Statement, ...] | Exception:
    """A cell's statements, with IPython's `%` and `!` lines allowed for, or why it cannot be read."""
    try:
        return statements(source)
    except UNREADABLE:
        from IPython.core.inputtransformer2 import TransformerManager

    if source.lstrip().startswith(("%%time", "%%capture", "%%writefile")):
        source = source.lstrip().partition("\n")[2]
    try:
        return statements(TransformerManager().transform_cell(source))
    except UNREADABLE as error:
        return error


def join(parts: Iterable[Statement]) -> str:
    """Statements as one module, spaced as a person would."""
    text, last = "", None
    for part in parts:
        if last is not None:
            spacious = isinstance(part.node, DEFINITIONS) or isinstance(last.node, DEFINITIONS)
            text += "\n\n\n" if spacious else "\n"
        text, last = text + part.source, part
    return text + "\n"


class Workbook:
    """The statements of some cells, in order. Cells that Python cannot read are left out.

    `modules` gives the source of the learner's own modules by name. What is imported from one is written
    out in place, so that an answer's code stands alone.
    """

    def __init__(
        self, cells: Iterable[str], modules: Callable[[str], str | None] = lambda name: None
    ) -> None:
        self.statements: list[Statement] = []
        self._cell_end: list[int] = []
        self._bindings: dict[str, list[int]] = {}
        modules = cache(modules)
        for cell in cells:
            self.statements += _written_out(cell, modules, set())
            self._cell_end += [len(self.statements)] * (len(self.statements) - len(self._cell_end))
        for index, statement in enumerate(self.statements):
            for name in statement.binds:
                self._bindings.setdefault(name, []).append(index)

    def definitions(self, name: str) -> list[int]:
        """Where `name` is defined, first to last."""
        return self._bindings.get(name, [])

    def code_for(self, name: str, index: int, supplied: Collection[str], *, at_end: bool = True) -> str:
        """The definition of `name` at `index`, with the imports, constants and functions that it needs.

        Names in `supplied` are left for the caller to provide. Functions see names as they stand after
        the last cell or, without `at_end`, after the answer's own cell.
        """
        horizon = len(self.statements) if at_end else self._cell_end[index]
        redefined = next((each for each in self.definitions(name) if each > index), horizon)
        waiting = [index, *self._changes(name, index, min(redefined, horizon))]
        needed: set[int] = set()
        while waiting:
            if (current := waiting.pop()) in needed:
                continue
            needed.add(current)
            now, later = self.statements[current].uses
            for used, before in [*((each, current) for each in now), *((each, horizon) for each in later)]:
                if used == name:
                    waiting += self._making(name, current) if current <= index and used in now else []
                elif used not in supplied:
                    waiting += self._making(used, before) or self._making_later(used, before == horizon)
        return join(self.statements[each] for each in sorted(needed))

    def _making(self, name: str, before: int) -> list[int]:
        """The statements that give `name` the value it has just before `before`."""
        chain = []
        for index in reversed(self.definitions(name)):
            if index < before:
                chain.append(index)
                if not self.statements[index].is_conditional:
                    break
        return chain + self._changes(name, chain[-1], before) if chain else []

    def _making_later(self, name: str, in_function: bool) -> list[int]:
        """Cells are often run out of order, so a name may be defined below its use, or by a star import."""
        if hasattr(builtins, name) and not in_function:
            return []
        found = self._making(name, len(self.statements))
        return found or ([] if hasattr(builtins, name) else self.definitions("*"))

    def _changes(self, name: str, defined: int, before: int) -> list[int]:
        if isinstance(self.statements[defined].node, IMPORTS):
            return []
        return [index for index in range(defined + 1, before) if name in self.statements[index].changes]


def _written_out(source: str, modules: Callable[[str], str | None], seen: set[str]) -> Iterator[Statement]:
    cell = read_cell(source)
    for statement in () if isinstance(cell, Exception) else cell:
        if not isinstance(statement.node, IMPORTS):
            yield statement
            continue
        match statement.node:
            case ast.ImportFrom(module=module, names=[ast.alias(asname=None)]) if module == EARLIER_ANSWERS:
                pass
            case ast.ImportFrom(module=str(module), names=[alias]) if (own := modules(module)) is not None:
                if module not in seen:
                    seen.add(module)
                    yield from _written_out(own, modules, seen)
                if alias.asname:
                    yield from statements(f"{alias.asname} = {alias.name}")
            case ast.Import(names=[alias]) if (
                own := modules(alias.name)
            ) is not None and "." not in alias.name:
                made = f"__import__('types').ModuleType({alias.name!r})"
                filled = f"(lambda module: exec({own!r}, vars(module)) or module)({made})"
                yield from statements(f"{alias.asname or alias.name} = {filled}")
            case _:
                yield statement
