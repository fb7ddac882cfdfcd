"""Writes out in place what a learner imports from modules of their own, so that an answer stands alone."""

import ast
from collections.abc import Callable, Iterator, Sequence

from questbook.checking.imports import EARLIER_ANSWERS
from questbook.checking.scopes import DEFINITIONS, IMPORTS, copy_with, renamed, walk
from questbook.checking.statements import Statement, readable_statements, statements

ModuleSource = Callable[[str], str | None]


def module_of(node: ast.Import | ast.ImportFrom) -> str:
    if isinstance(node, ast.Import):
        return node.names[0].name
    return node.module or ""


def imports_inside(statement: ast.AST) -> list[ast.Import | ast.ImportFrom]:
    return [node for node in walk(statement) if isinstance(node, IMPORTS)]


def as_assignment(node: ast.Import | ast.ImportFrom, module: str) -> ast.stmt:
    """What an import inside a function does, where the global `module` holds the module already."""
    targets = [alias.asname or alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        values = [f"{module}.{alias.name}" for alias in node.names]
    elif targets == [module]:
        return ast.Pass()
    else:
        values = [module]
    return ast.parse(f"{', '.join(targets)} = {', '.join(values)}").body[0]


def attributes_named(node: ast.AST) -> set[str]:
    """All that some code might take from a module, with a dot or by import."""
    nodes = walk(node)
    dotted = {each.attr for each in nodes if isinstance(each, ast.Attribute)}
    return dotted | {each.name for each in nodes if isinstance(each, ast.alias)}


class Inliner:
    """Turns one file's statements into ones that need none of the learner's other files."""

    def __init__(self, cells: Sequence[str], source_of: ModuleSource) -> None:
        self.cells = cells
        self.source_of = source_of
        # For each module that has been written out, the names here of the names in it.
        self.names_in: dict[str, dict[str, str]] = {}

    def expand(self, statement: Statement) -> Iterator[Statement]:
        if isinstance(statement.node, IMPORTS):
            yield from self._expand_import(statement, statement.node)
        elif isinstance(statement.node, DEFINITIONS) and "import" in statement.source:
            yield from self._with_imports_lifted(statement)
        else:
            yield statement

    def _expand_import(self, statement: Statement, node: ast.Import | ast.ImportFrom) -> Iterator[Statement]:
        module = module_of(node)
        alias = node.names[0]
        if isinstance(node, ast.ImportFrom) and module == EARLIER_ANSWERS and not alias.asname:
            return
        if self.source_of(module) is None:
            yield statement
            return
        yield from self._write_out(module)
        names = self.names_in[module]
        if isinstance(node, ast.Import):
            yield from _namespace(alias.asname or module, names, self._attributes_used())
            return
        wanted = {alias.asname or alias.name: alias.name}
        if alias.name == "*":
            wanted = {name: name for name in names}
        for here, there in wanted.items():
            if here != names.get(there, there):
                yield from statements(f"{here} = {names.get(there, there)}")

    def _with_imports_lifted(self, statement: Statement) -> Iterator[Statement]:
        replacements: dict[ast.AST, ast.AST] = {}
        for node in imports_inside(statement.node):
            module = module_of(node)
            if self.source_of(module) is not None:
                yield from self._write_out(module)
                yield from _namespace(module, self.names_in[module], self._attributes_used())
                replacements[node] = as_assignment(node, module)
        if replacements:
            yield from statements(ast.unparse(copy_with(statement.node, replacements)))
        else:
            yield statement

    def _write_out(self, module: str) -> Iterator[Statement]:
        if module in self.names_in:
            return
        own = readable_statements(self.source_of(module) or "")
        taken = _defined(self._statements()).union(*(names.values() for names in self.names_in.values()))
        clashes = {name: f"{name}_in_{module.replace('.', '_')}" for name in _defined(own) & taken}
        self.names_in[module] = {name: name for name in _defined(own)} | clashes
        for statement in own:
            if clashes.keys() & (statement.binds | statement.reads):
                statement = statements(renamed(statement.node, clashes))[0]
            yield from self.expand(statement)

    def _statements(self) -> list[Statement]:
        return [each for cell in self.cells for each in readable_statements(cell)]

    def _attributes_used(self) -> set[str]:
        modules = [each for name in self.names_in for each in readable_statements(self.source_of(name) or "")]
        return set().union(*(attributes_named(each.node) for each in self._statements() + modules))


def _defined(parts: Sequence[Statement]) -> set[str]:
    return {name for part in parts if not part.is_import for name in part.binds}


def _namespace(variable: str, names: dict[str, str], wanted: set[str]) -> tuple[Statement, ...]:
    fields = ", ".join(f"{name}={names[name]}" for name in sorted(wanted & names.keys()))
    value = f"SimpleNamespace({fields})"
    package, *inner = variable.split(".")
    for part in reversed(inner):
        value = f"SimpleNamespace({part}={value})"
    return statements(f"from types import SimpleNamespace\n{package} = {value}")
