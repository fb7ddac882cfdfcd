"""Tells global names from local ones in a syntax tree, and rewrites them."""

import ast
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Replacements = Mapping[ast.AST, ast.AST | None]


class GlobalUse(NamedTuple):
    """`is_deferred` if it stands in a function, and so is looked up only when that is called."""

    node: ast.Name
    is_deferred: bool


def same_scope(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all under it, but not the insides of functions and classes, or a comprehension's names."""
    waiting = [node]
    while waiting:
        each = waiting.pop()
        yield each
        if isinstance(each, ast.comprehension):
            waiting += [each.iter, *each.ifs]
        elif not isinstance(each, (*DEFINITIONS, ast.Lambda)):
            waiting += ast.iter_child_nodes(each)


def names_bound(node: ast.AST) -> set[str]:
    """The names that a statement sets or deletes, in its own scope."""
    names = set()
    for each in same_scope(node):
        if isinstance(each, ast.Name) and not isinstance(each.ctx, ast.Load):
            names.add(each.id)
        elif isinstance(each, ast.alias):
            names.add(each.asname or each.name.partition(".")[0])
        elif isinstance(each, (*DEFINITIONS, ast.ExceptHandler, ast.MatchAs, ast.MatchStar)) and each.name:
            names.add(each.name)
    return names


def parameters(function: Function) -> list[str]:
    given = function.args
    every = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
    return [each.arg for each in every if each]


def defaults(function: Function) -> list[ast.expr]:
    return [each for each in function.args.defaults + function.args.kw_defaults if each]


def body_of(function: Function) -> list[ast.AST]:
    if isinstance(function, ast.Lambda):
        return [function.body]
    return [*function.body]


def declared_global(function: Function) -> set[str]:
    inside = [node for line in body_of(function) for node in same_scope(line)]
    return {name for node in inside if isinstance(node, ast.Global) for name in node.names}


def global_uses(node: ast.AST, local: frozenset[str] = frozenset()) -> list[GlobalUse]:
    """Each place where a global name stands. Annotations are left out, as they are never worked out."""
    finder = _GlobalFinder()
    finder.visit(node, local, is_deferred=False)
    return finder.uses


class _GlobalFinder:
    def __init__(self) -> None:
        self.uses: list[GlobalUse] = []

    def visit(self, node: ast.AST, local: frozenset[str], is_deferred: bool) -> None:
        if isinstance(node, ast.Name):
            if node.id not in local:
                self.uses.append(GlobalUse(node, is_deferred))
        elif isinstance(node, (*FUNCTIONS, ast.Lambda)):
            self._function(node, local, is_deferred)
        elif isinstance(node, ast.ClassDef):
            self._class(node, local, is_deferred)
        elif isinstance(node, COMPREHENSIONS):
            self.visit(node.generators[0].iter, local, is_deferred)
            targets = [names_bound(loop.target) for loop in node.generators]
            self._children(node, local.union(*targets), is_deferred)
        else:
            self._children(node, local, is_deferred)

    def _children(self, node: ast.AST, local: frozenset[str], is_deferred: bool) -> None:
        annotation = node.annotation if isinstance(node, ast.AnnAssign) else None
        for child in ast.iter_child_nodes(node):
            if child is not annotation:
                self.visit(child, local, is_deferred)

    def _function(self, node: Function, local: frozenset[str], is_deferred: bool) -> None:
        for expression in [*getattr(node, "decorator_list", []), *defaults(node)]:
            self.visit(expression, local, is_deferred)
        own = set(parameters(node)).union(*map(names_bound, body_of(node)))
        inside = (local | own) - declared_global(node)
        for line in body_of(node):
            self.visit(line, inside, is_deferred=True)

    def _class(self, node: ast.ClassDef, local: frozenset[str], is_deferred: bool) -> None:
        for expression in [*node.decorator_list, *node.bases, *node.keywords]:
            self.visit(expression, local, is_deferred)
        # A class's own names are seen by its later lines, but not from inside its methods.
        attributes: set[str] = set()
        for line in node.body:
            for use in global_uses(line, local):
                is_attribute = use.node.id in attributes or not isinstance(use.node.ctx, ast.Load)
                if use.is_deferred or not is_attribute:
                    self.uses.append(GlobalUse(use.node, is_deferred or use.is_deferred))
            attributes |= names_bound(line)


def renamings(node: ast.AST, names: Mapping[str, str], local: frozenset[str] = frozenset()) -> Replacements:
    """What must be replaced under a node to give some global names new ones."""
    changes: dict[ast.AST, ast.AST] = {}
    if not names:
        return changes
    for use in global_uses(node, local):
        if use.node.id in names:
            changes[use.node] = ast.Name(names[use.node.id], use.node.ctx)
    for each in ast.walk(node):
        if isinstance(each, ast.Global):
            changes[each] = ast.Global([names.get(name, name) for name in each.names])
    return changes


def copy_with(node: Any, replacements: Replacements) -> Any:
    """A copy of a tree with some nodes replaced. A line that is replaced by None is left out."""
    if isinstance(node, list):
        kept = [each for each in node if each not in replacements or replacements[each] is not None]
        return [copy_with(each, replacements) for each in kept]
    if not isinstance(node, ast.AST):
        return node
    if node in replacements:
        return ast.copy_location(replacements[node], node)  # type: ignore[type-var]
    fields = {field: copy_with(value, replacements) for field, value in ast.iter_fields(node)}
    return ast.copy_location(type(node)(**fields), node)


def renamed(statement: ast.stmt, names: Mapping[str, str]) -> str:
    """The source of a top-level statement, with new names for some of the globals that it sets or reads."""
    copy = copy_with(statement, renamings(statement, names))
    for node in same_scope(copy):
        if isinstance(node, DEFINITIONS):
            node.name = names.get(node.name, node.name)
        elif isinstance(node, ast.alias) and (node.asname or node.name) in names:
            node.asname = names[node.asname or node.name]
    return ast.unparse(copy)
