"""Small changes to a right answer: one operator, bound or constant at a time."""

import ast

SWAPS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Div: ast.FloorDiv,
    ast.FloorDiv: ast.Div,
    ast.Mod: ast.FloorDiv,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
}


def changes(node):
    """The (field, new value) pairs that each make one mutant of this node."""
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp) and type(node.op) in SWAPS:
        yield "op", SWAPS[type(node.op)]()
    elif isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            yield "ops", [*node.ops[:index], SWAPS[type(operator)](), *node.ops[index + 1 :]]
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield "value", not node.value
    elif isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        yield "value", node.value + 1
        yield "value", node.value - 1
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield "value", node.value + "x"
    elif isinstance(node, ast.Name) and node.id in ("min", "max"):
        yield "id", {"min": "max", "max": "min"}[node.id]


def mutants(code):
    """Each mutant as (its changed line, its whole code)."""
    tree = ast.parse(code)
    original = ast.unparse(tree).splitlines()
    # Docstrings, and the wording of errors, are an answer's own affair.
    wording = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        message = (
            node.exc if isinstance(node, ast.Raise) else node.msg if isinstance(node, ast.Assert) else None
        )
        wording |= set(ast.walk(message)) if message else set()
    for node in ast.walk(tree):
        for field, value in [] if node in wording else list(changes(node)):
            before = getattr(node, field)
            setattr(node, field, value)
            mutant = ast.unparse(tree)
            setattr(node, field, before)
            yield (
                next(
                    new for old, new in zip(original, mutant.splitlines(), strict=True) if old != new
                ).strip(),
                mutant,
            )
