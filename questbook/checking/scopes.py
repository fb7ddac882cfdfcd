"""Tells global names from local ones in a syntax tree, and rewrites them."""

import ast
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = frozenset([*DEFINITIONS, ast.Lambda, *COMPREHENSIONS])
NAMING = (*DEFINITIONS, ast.alias, ast.ExceptHandler, ast.MatchAs, ast.MatchStar)
FIELDS_PASSED_OVER = ("annotation", "returns", "type_params", "type_comment", "ctx", "op", "ops", "attr")

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Replacements = Mapping[ast.AST, ast.AST | None]


class GlobalUse(NamedTuple):
    """`is_deferred` if it stands in a function, and so is looked up only when that is called."""

    node: ast.Name
    is_deferred: bool


def children(node: ast.AST) -> list[ast.AST]:
    """As `ast.iter_child_nodes`, less annotations and operators, and several times quicker."""
    found: list[ast.AST] = []
    kind: Any = type(node)
    for field in _fields_with_children(kind):
        value = getattr(node, field, None)
        if type(value) is list:
            found += [each for each in value if isinstance(each, ast.AST)]
        elif isinstance(value, ast.AST):
            found.append(value)
    return found


@cache
def _fields_with_children(kind: Any) -> tuple[str, ...]:
    if kind in (ast.Name, ast.Constant):
        return ()
    return tuple(field for field in kind._fields if field not in FIELDS_PASSED_OVER)


def walk(node: ast.AST) -> list[ast.AST]:
    """The node and all under it, outer ones first."""
    nodes = [node]
    for each in nodes:
        nodes += children(each)
    return nodes


def same_scope(*roots: ast.AST) -> list[ast.AST]:
    """As `walk`, but stops at each function, class and comprehension, which has a scope of its own."""
    nodes = list(roots)
    for each in nodes:
        if type(each) not in SCOPES:
            nodes += children(each)
    return nodes


def names_bound(node: ast.AST) -> set[str]:
    """The names that a statement sets or deletes, in its own scope."""
    return _bound_among(same_scope(node))


def _bound_among(nodes: list[ast.AST]) -> set[str]:
    names = set()
    for each in nodes:
        if isinstance(each, ast.Name):
            if not isinstance(each.ctx, ast.Load):
                names.add(each.id)
        elif isinstance(each, COMPREHENSIONS):
            # `:=` sets a name in the scope around a comprehension.
            names.update(inner.target.id for inner in walk(each) if isinstance(inner, ast.NamedExpr))
        elif isinstance(each, NAMING) and each.name:
            names.add(getattr(each, "asname", None) or each.name.partition(".")[0])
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


def declared_global(nodes: list[ast.AST]) -> set[str]:
    return {name for node in nodes if isinstance(node, ast.Global) for name in node.names}


def global_uses(node: ast.AST, local: frozenset[str] = frozenset()) -> list[GlobalUse]:
    """Each place where a global name stands. Annotations are left out, as they are never worked out."""
    return _uses_among(same_scope(node), local, is_deferred=False)


def _uses_among(nodes: list[ast.AST], local: frozenset[str], is_deferred: bool) -> list[GlobalUse]:
    uses = []
    for node in nodes:
        if isinstance(node, ast.Name):
            if node.id not in local:
                uses.append(GlobalUse(node, is_deferred))
        elif type(node) in SCOPES:
            uses += _uses_in_scope(node, local, is_deferred)
    return uses


def _uses_in_scope(node: Any, local: frozenset[str], is_deferred: bool) -> list[GlobalUse]:
    if isinstance(node, ast.ClassDef):
        return _uses_in_class(node, local, is_deferred)
    if isinstance(node, COMPREHENSIONS):
        outside = same_scope(node.generators[0].iter)
        inside = same_scope(*children(node))
        return _uses_among(outside, local, is_deferred) + _uses_among(
            inside, local | _bound_among(inside), is_deferred
        )
    outside = same_scope(*getattr(node, "decorator_list", []), *defaults(node))
    inside = same_scope(*body_of(node))
    own = local.union(parameters(node), _bound_among(inside)) - declared_global(inside)
    return _uses_among(outside, local, is_deferred) + _uses_among(inside, own, is_deferred=True)


def _uses_in_class(node: ast.ClassDef, local: frozenset[str], is_deferred: bool) -> list[GlobalUse]:
    uses = _uses_among(same_scope(*node.decorator_list, *node.bases, *node.keywords), local, is_deferred)
    # A class's own names are seen by its later lines, but not from inside its methods.
    attributes: set[str] = set()
    for line in node.body:
        for use in global_uses(line, local):
            is_attribute = use.node.id in attributes or not isinstance(use.node.ctx, ast.Load)
            if use.is_deferred or not is_attribute:
                uses.append(GlobalUse(use.node, is_deferred or use.is_deferred))
        attributes |= names_bound(line)
    return uses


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
