"""Causes that show in a wrong answer's text, and explain more than its failing case does."""

import ast
import builtins
import re

from questbook.checking.key import Key
from questbook.checking.reference import stub
from questbook.checking.running import Outcome
from questbook.checking.workbook import statements

BUILT_IN = frozenset(vars(builtins))


def parameters_of(key: Key) -> list[str]:
    node = stub(key.chapter, key.exercise.name).node
    return [each.arg for each in node.args.args] if isinstance(node, ast.FunctionDef) else []


def slip_in(key: Key, code: str, actual: Outcome) -> str:
    name, parameters = key.exercise.name, parameters_of(key)
    answer = next((each for each in reversed(statements(code)) if name in each.binds), None)
    node = answer.node if answer else None
    if isinstance(given := stub(key.chapter, name).node, ast.FunctionDef):
        header = f"def {name}({', '.join(parameters)}):"
        if isinstance(node, ast.FunctionDef) and not node.args.vararg:
            names = [each.arg for each in node.args.posonlyargs + node.args.args]
            if not len(names) - len(node.args.defaults) <= len(parameters) <= len(names):
                return f"The parameters do not match the way the game calls it. Start with `{header}`"
            if names != parameters and sorted(names) == sorted(parameters):
                return f"The parameters are in another order than the game uses. Start with `{header}`"
        elif actual.problem and not actual.problem.line and "not callable" in actual.problem.message:
            return f"`{name}` should be a function, but here it is a value. Start with `{header}`"
    if isinstance(node, ast.ClassDef) and isinstance(given, ast.ClassDef) and given.bases and not node.bases:
        return f"Name the parent in brackets. Start with `class {name}({ast.unparse(given.bases[0])}):`"
    stored = re.findall(r"\bself\.(\w+) *=", code)
    if answer and (bare := next((each for each in stored if each in answer.uses[1] - BUILT_IN), None)):
        return f"`{bare}` by itself is not this object's. Inside a method, write `self.{bare}`."
    if "ax" in parameters and (drawn := re.search(r"\bplt\.(plot|bar|scatter|hist|text)\(", code)):
        return f"`plt` draws on a picture of its own. Draw on the `ax` that you are given: `ax.{drawn[1]}`."
    if node and any(isinstance(each, ast.BitXor) for each in ast.walk(node)):
        return "In Python, `^` is not a power. For a square, write `x * x` or `x ** 2`."
    if actual.result is None and not actual.problem and re.search(r"(return|=) *[\w.]+\.append\(", code):
        return "`.append` changes the list, and gives back `None`. Put it on a line of its own."
    lacking = actual.problem and re.match(r"'(\w+)' object has no attribute '(\w+)'", actual.problem.message)
    if lacking and lacking[1] != name and lacking[1] in key.chapter.exercises:
        return (
            f"`{lacking[1]}` has no `.{lacking[2]}`. Check the spelling. This check uses the built-in "
            f"`{lacking[1]}`, which has only what its task lists, and nothing that you have added to yours."
        )
    if node and any(isinstance(each, ast.Constant) and each.value is ... for each in _used_values(node)):
        return "There is still a `...` gap in your answer. Replace it with your own code."
    return ""


def _used_values(node: ast.AST) -> list[ast.AST]:
    """Every node but those that stand alone on a line, where a leftover `...` does no harm."""
    parents = [each for each in ast.walk(node) if not isinstance(each, ast.Expr)]
    return [child for parent in parents for child in ast.iter_child_nodes(parent)]
