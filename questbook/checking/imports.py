"""What an answer imports: other rules, the course's solutions, and libraries that the grader may lack."""

import ast
import sys
from collections.abc import Collection
from functools import lru_cache

from questbook.checking.scopes import walk
from questbook.checking.statements import free_names, statements

EARLIER_ANSWERS = "questbook.my_rules"
RULES_VARIABLE = "__rules__"
INSTALLED_WITH_THE_COURSE = frozenset(
    ["games", "questbook", "IPython", "ipywidgets", "traitlets", "matplotlib", "pylab", "numpy", "PIL"]
)
# These need a screen, one operating system, or more processes and threads than the grader allows.
NOT_IN_THE_GRADER = frozenset(
    [
        "asyncio",
        "concurrent",
        "curses",
        "msvcrt",
        "multiprocessing",
        "threading",
        "tkinter",
        "turtle",
        "winsound",
    ]
)


@lru_cache(maxsize=1024)
def imported(code: str) -> tuple[str, ...]:
    """The dotted name of all that some code imports, anywhere in it."""
    names: list[str] = []
    for statement in statements(code):
        if "import" not in statement.source:
            continue
        for node in walk(statement.node):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                names += [f"{node.module}.{alias.name}" for alias in node.names]
            elif isinstance(node, ast.Call) and _calls_an_importer(node):
                names += [str(each.value) for each in node.args[:1] if isinstance(each, ast.Constant)]
    return tuple(names)


def _calls_an_importer(call: ast.Call) -> bool:
    match call.func:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name in ("__import__", "import_module")
    return False


def fetched_from_my_rules(code: str) -> set[str]:
    """The names that some code may take from `questbook.my_rules`, by import or with a dot."""
    if "my_rules" not in code:
        return set()
    prefix = f"{EARLIER_ANSWERS}."
    names = {each.removeprefix(prefix) for each in imported(code) if each.startswith(prefix)}
    nodes = [node for statement in statements(code) for node in walk(statement.node)]
    aliases = [node for node in nodes if isinstance(node, ast.alias) and node.name.endswith("my_rules")]
    owners = {EARLIER_ANSWERS, *(alias.asname or alias.name for alias in aliases)}
    for node in nodes:
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in owners:
            names.add(node.attr)
    return names


def rules_used(code: str, rules: Collection[str]) -> set[str]:
    return {name for name in free_names(code) | fetched_from_my_rules(code) if name in rules}


def borrows_reference(name: str, code: str) -> bool:
    if any(each.partition(".")[0] == "solutions" for each in imported(code)):
        return True
    return name in fetched_from_my_rules(code)


def missing_library(code: str, also_installed: Collection[str]) -> str | None:
    """The first import that cannot be counted on wherever the answer is marked or played."""
    for each in imported(code):
        library = each.partition(".")[0]
        if each.endswith(".*") or library in INSTALLED_WITH_THE_COURSE or library in also_installed:
            continue
        if library not in sys.stdlib_module_names or library in NOT_IN_THE_GRADER:
            return library
    return None


class FetchFromRules(ast.NodeTransformer):
    """Makes `questbook.my_rules` mean the set of rules that the answer is running in."""

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        lines = []
        for alias in node.names:
            target = alias.asname or alias.name
            if node.module == EARLIER_ANSWERS and alias.name != "*":
                lines.append(_assignment(target, f"{RULES_VARIABLE}.{alias.name}", node))
            elif f"{node.module}.{alias.name}" == EARLIER_ANSWERS:
                lines.append(_assignment(target, RULES_VARIABLE, node))
            else:
                lines.append(ast.copy_location(ast.ImportFrom(node.module, [alias], node.level), node))
        return lines

    def visit_Import(self, node: ast.Import) -> list[ast.stmt]:
        lines = []
        for alias in node.names:
            if alias.name == EARLIER_ANSWERS and alias.asname:
                lines.append(_assignment(alias.asname, RULES_VARIABLE, node))
            else:
                lines.append(ast.copy_location(ast.Import([alias]), node))
        return lines

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if ast.unparse(node) == EARLIER_ANSWERS:
            return ast.copy_location(ast.Name(RULES_VARIABLE, ast.Load()), node)
        return self.generic_visit(node)


def _assignment(target: str, value: str, place: ast.stmt) -> ast.stmt:
    line = ast.parse(f"{target} = {value}").body[0]
    for node in walk(line):
        ast.copy_location(node, place)
    return line
