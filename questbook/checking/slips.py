"""Causes that show in a wrong answer's code, and explain more than its failing case does."""

import ast
import builtins

from questbook.checking.explain import Problem
from questbook.checking.explain.diagnosis import Cause
from questbook.checking.key import Key
from questbook.checking.reference import stub
from questbook.checking.running import Outcome
from questbook.checking.statements import Statement, statements

BUILT_IN = frozenset(vars(builtins))
PYPLOT_DRAWING = ("plot", "bar", "scatter", "hist", "text")


def parameters_of(key: Key) -> list[str]:
    node = stub(key.chapter, key.exercise.name).node
    return [each.arg for each in node.args.args] if isinstance(node, ast.FunctionDef) else []


def slip_in(key: Key, code: str, actual: Outcome) -> str:
    """The first slip that is found, as a sentence, or nothing."""
    everything = statements(code)
    answer = next((each for each in reversed(everything) if key.exercise.name in each.binds), None)
    if answer is None:
        return ""
    own_nodes = list(ast.walk(answer.node))
    all_nodes = own_nodes + [
        node for each in everything if each is not answer for node in ast.walk(each.node)
    ]
    return (
        _wrong_header(key, answer.node, actual.problem)
        or _missing_parent(key, answer.node)
        or _missing_self(answer, all_nodes)
        or _drawing_elsewhere(key, all_nodes)
        or _caret_as_power(own_nodes)
        or _value_of_append(all_nodes, actual)
        or _extra_part_of_a_stand_in(key, actual.problem)
        or _leftover_gap(own_nodes)
    )


def _wrong_header(key: Key, answer: ast.stmt, problem: Problem | None) -> str:
    name = key.exercise.name
    if not isinstance(stub(key.chapter, name).node, ast.FunctionDef):
        return ""
    wanted = parameters_of(key)
    header = f"def {name}({', '.join(wanted)}):"
    if not isinstance(answer, ast.FunctionDef):
        if problem and not problem.line and problem.cause[0] == Cause.NOT_CALLABLE:
            return f"`{name}` should be a function, but here it is a value. Start with `{header}`"
        return ""
    if answer.args.vararg:
        return ""
    written = [each.arg for each in answer.args.posonlyargs + answer.args.args]
    required = len(written) - len(answer.args.defaults)
    if not required <= len(wanted) <= len(written):
        return f"The parameters do not match the way the game calls it. Start with `{header}`"
    if written != wanted and sorted(written) == sorted(wanted):
        return f"The parameters are in another order than the game uses. Start with `{header}`"
    return ""


def _missing_parent(key: Key, answer: ast.stmt) -> str:
    given = stub(key.chapter, key.exercise.name).node
    if (
        isinstance(answer, ast.ClassDef)
        and isinstance(given, ast.ClassDef)
        and given.bases
        and not answer.bases
    ):
        return f"Name the parent in brackets. Start with `class {given.name}({ast.unparse(given.bases[0])}):`"
    return ""


def _missing_self(answer: Statement, nodes: list[ast.AST]) -> str:
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                read_when_called = answer.reads_later
                if name in read_when_called and name not in BUILT_IN:
                    return f"`{name}` by itself is not this object's. Inside a method, write `self.{name}`."
    return ""


def _drawing_elsewhere(key: Key, nodes: list[ast.AST]) -> str:
    if "ax" not in parameters_of(key):
        return ""
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(ast.Name("plt"), name)) if name in PYPLOT_DRAWING:
                return (
                    f"`plt` draws on a picture of its own. Draw on the `ax` that you are given: `ax.{name}`."
                )
    return ""


def _caret_as_power(nodes: list[ast.AST]) -> str:
    if any(isinstance(node, ast.BitXor) for node in nodes):
        return "In Python, `^` is not a power. For a square, write `x * x` or `x ** 2`."
    return ""


def _value_of_append(nodes: list[ast.AST], actual: Outcome) -> str:
    if actual.result is not None or actual.problem:
        return ""
    for node in nodes:
        match node:
            case ast.Return(value=value) | ast.Assign(value=value) if _is_append(value):
                return "`.append` changes the list, and gives back `None`. Put it on a line of its own."
    return ""


def _is_append(node: ast.expr | None) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "append"


def _extra_part_of_a_stand_in(key: Key, problem: Problem | None) -> str:
    if problem is None:
        return ""
    match problem.cause:
        case [Cause.NO_ATTRIBUTE, owner, name] if (
            owner != key.exercise.name and owner in key.chapter.exercises
        ):
            return (
                f"`{owner}` has no `.{name}`. Check the spelling. This check uses the built-in "
                f"`{owner}`, which has only what its task lists, and nothing that you have added to yours."
            )
    return ""


def _leftover_gap(nodes: list[ast.AST]) -> str:
    gaps = {node for node in nodes if isinstance(node, ast.Constant) and node.value is ...}
    # A `...` that stands alone on a line does no harm.
    alone = {node.value for node in nodes if isinstance(node, ast.Expr)}
    if gaps - alone:
        return "There is still a `...` gap in your answer. Replace it with your own code."
    return ""
