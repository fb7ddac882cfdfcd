"""Names the syntax, built-ins and standard modules that a piece of code uses."""

import ast
import builtins
import sys
from textwrap import dedent

from questbook.checking.statements import free_names

BY_NODE = {
    **{
        ast.Add: "+",
        ast.Sub: "-",
        ast.Mult: "*",
        ast.Div: "/",
        ast.FloorDiv: "//",
        ast.Mod: "%",
        ast.Pow: "**",
    },
    **{ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="},
    **{ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not", ast.BitOr: "|", ast.BitAnd: "&"},
    **{ast.And: "and", ast.Or: "or", ast.Not: "not", ast.Assign: "=", ast.NamedExpr: ":="},
    **{ast.If: "if", ast.For: "for", ast.While: "while", ast.Break: "break", ast.Continue: "continue"},
    **{ast.FunctionDef: "def", ast.Return: "return", ast.Lambda: "lambda", ast.ClassDef: "class"},
    **{ast.Import: "import", ast.ImportFrom: "import", ast.With: "with", ast.Try: "try", ast.Raise: "raise"},
    **{ast.Assert: "assert", ast.Pass: "pass", ast.Delete: "del", ast.Match: "match", ast.Yield: "yield"},
    **{ast.Global: "global", ast.Nonlocal: "nonlocal", ast.Await: "await", ast.AsyncFunctionDef: "async"},
    **{ast.List: "list literal", ast.Dict: "dictionary", ast.Set: "set literal", ast.Tuple: "tuple literal"},
    **{ast.Subscript: "indexing", ast.Slice: "slicing", ast.JoinedStr: "f-string", ast.Starred: "starring"},
    **{ast.keyword: "keyword argument", ast.comprehension: "comprehension", ast.AnnAssign: "annotation"},
    ast.IfExp: "conditional expression",
}
# What a cell must show, in code, to have taught a feature whose name is not its spelling.
SHOWN_AS = {
    "list literal": "[",
    "dictionary": "{",
    "set literal": "{",
    "tuple literal": "(",
    "indexing": "[",
    "slicing": ":",
    "f-string": 'f"',
    "format spec": ":",
    "starring": "*",
    "keyword argument": "=",
    "default value": "=",
    "comprehension": "for",
    "annotation": ":",
    "conditional expression": "else",
    "unpacking": ",",
    "decorator": "@",
    "inheritance": "class",
    "nested function": "def",
    "recursion": "(",
}
METHODS = {name for kind in (str, list, dict, set) for name in dir(kind) if not name.startswith("_")}


def features(code):
    tree = ast.parse(code)
    found = {name for name in free_names(code) if hasattr(builtins, name)}
    modules = {
        each.asname or each.name
        for node in ast.walk(tree)
        if isinstance(node, ast.Import)
        for each in node.names
    }
    for node in ast.walk(tree):
        found |= {BY_NODE.get(type(node)), *_finer_features(node, modules)}
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "predict":
            found |= features(dedent(node.args[0].value))
    return found - {None}


def _finer_features(node, modules):
    match node:
        case ast.AugAssign(op=operator):
            yield f"{BY_NODE[type(operator)]}="
        case ast.If(orelse=[ast.If() as inner]) if inner.col_offset == node.col_offset:
            yield "elif"
        case ast.If(orelse=[_, *_]):
            yield "else"
        case ast.Constant(value=True | False | None as value):
            yield str(value)
        case ast.Tuple(ctx=ast.Store()):
            yield "unpacking"
        case ast.FormattedValue(format_spec=ast.JoinedStr()):
            yield "format spec"
        case ast.arguments(defaults=[_, *_]):
            yield "default value"
        case ast.Call(func=ast.Attribute(attr=method, value=owner)) if method in METHODS:
            yield None if getattr(owner, "id", "") in {*modules, "plt"} else f".{method}"
        case ast.Import(names=[ast.alias(name=module), *_]) | ast.ImportFrom(module=module):
            yield module if module in sys.stdlib_module_names else None
        case ast.ClassDef(bases=[_, *_]):
            yield "inheritance"
        case ast.FunctionDef(name=name):
            inside = [each for line in node.body for each in ast.walk(line)]
            yield "nested function" if any(isinstance(each, ast.FunctionDef) for each in inside) else None
            calls = {getattr(each.func, "id", "") for each in inside if isinstance(each, ast.Call)}
            yield "recursion" if name in calls else None
    if getattr(node, "decorator_list", None):
        yield "decorator"
