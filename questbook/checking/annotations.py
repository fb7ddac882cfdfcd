"""Takes the type annotations out of a solution, which a beginner has not met."""

import ast


def without_annotations(source: str) -> str:
    """The same source as a beginner would write it. A dataclass needs its fields' types, so they stay."""
    lines = dict(enumerate(source.split("\n"), 1))
    fields: set[ast.AST] = set()
    # A class comes before its body in this walk.
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ClassDef) and node.decorator_list:
            fields.update(node.body)
        elif isinstance(node, ast.FunctionDef):
            _strip_header(node, lines)
        elif isinstance(node, ast.AnnAssign) and node not in fields:
            _strip_assignment(node, lines)
    return "\n".join(lines.values())


def _strip_header(function: ast.FunctionDef, lines: dict[int, str]) -> None:
    for argument in ast.walk(function.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    indent = " " * function.col_offset
    lines[function.lineno] = f"{indent}def {function.name}({ast.unparse(function.args)}):"
    if function.returns and function.returns.end_lineno:
        for number in range(function.lineno + 1, function.returns.end_lineno + 1):
            del lines[number]


def _strip_assignment(assignment: ast.AnnAssign, lines: dict[int, str]) -> None:
    if assignment.value is None:
        del lines[assignment.lineno]
        return
    # Columns count bytes.
    line = lines[assignment.lineno].encode()
    before = line[: assignment.target.end_col_offset]
    after = line[assignment.annotation.end_col_offset :]
    lines[assignment.lineno] = (before + after).decode()
