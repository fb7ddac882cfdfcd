"""Reads a learner's game, and runs their tests, from the files as they were last saved."""

import ast
import inspect
import linecache
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from textwrap import dedent
from types import CodeType, ModuleType

from questbook import cards
from questbook.cards.speaking import speaks_plainly
from questbook.checking.guard import add_steps
from questbook.checking.live.guarding import count_steps_in
from questbook.checking.live.ownership import is_learners
from questbook.core.errors import QuestbookError, did_you_mean
from questbook.notebook.flaws import Flaw, account_card, explained


def load(filename: str) -> ModuleType:
    """Like `import`, but reads the file, and those beside it that it imports, afresh every time."""
    path = Path(filename).with_suffix(".py").resolve()
    neighbours = {each.name: each for each in path.parent.glob("*.py")}
    if not path.is_file():
        raise QuestbookError(
            f"There is no {path.name} in {path.parent}.{did_you_mean(path.name, neighbours)} "
            "Starting Questbook again brings back any starter file that is missing."
        )
    for each in neighbours.values():
        file = getattr(sys.modules.get(each.stem), "__file__", None)
        if file and is_learners(file):
            del sys.modules[each.stem]
        linecache.cache.pop(str(each), None)
    module = ModuleType(path.stem)
    module.__file__ = str(path)
    # Dataclasses look their module up by name.
    sys.modules.setdefault(path.stem, module)
    try:
        with _importing_from(str(path.parent)), explained():
            GuardedLoader(path.stem, str(path)).exec_module(module)
    except Flaw:
        if sys.modules[path.stem] is module:
            del sys.modules[path.stem]
        raise
    return module


class GuardedLoader(SourceFileLoader):
    """Compiles a file with its steps counted. Cached bytecode lacks them, and can miss a quick edit."""

    def get_code(self, fullname: str) -> CodeType:
        tree = ast.parse(self.get_data(self.path), self.path)
        add_steps(tree)
        return compile(tree, self.path, "exec", dont_inherit=True)


@contextmanager
def _importing_from(folder: str) -> Iterator[None]:
    sys.path.insert(0, folder)
    sys.path_importer_cache[folder] = FileFinder(folder, (GuardedLoader, [".py"]))
    try:
        yield
    finally:
        sys.path_importer_cache.pop(folder, None)
        sys.path.remove(folder)


@speaks_plainly
def run_tests(*tests: str | Callable[[], object]) -> None:
    """Run some test functions, or every function called `test_...` in a file."""
    found: list[tuple[str, Callable[[], object]]] = []
    doubts: list[str] = []
    try:
        for each in tests:
            if isinstance(each, str):
                module = load(each)
                named = vars(module).items()
                doubts += _hidden_tests(module)
                found += [(name, test) for name, test in named if name.startswith("test_") and callable(test)]
            elif callable(each):
                found.append((getattr(each, "__name__", "a test"), count_steps_in(each)))
            else:
                raise QuestbookError("Give `run_tests` a file's name in quotes, or tests without brackets.")
    except Flaw as flaw:
        account_card("The tests could not be loaded.", str(flaw)).show()
        return
    if not found:
        raise QuestbookError("There are no tests here. A test is a function whose name starts with `test_`.")
    failures = []
    for name, test in found:
        try:
            with explained():
                test()
        except Flaw as flaw:
            failures.append(account_card(f"Failed: `{name}`", str(flaw)))
        else:
            doubts += _lack_of_assert(name, test)
    color = cards.AMBER if failures or doubts else cards.GREEN
    tally = cards.framed(color, f"Tests passed: {len(found) - len(failures)} of {len(found)}.")
    sum([*failures, *map(cards.warning, doubts)], tally).show()


def _hidden_tests(module: ModuleType) -> list[str]:
    tree = ast.parse(Path(str(module.__file__)).read_bytes())
    names = Counter(node.name for node in tree.body if isinstance(node, ast.FunctionDef))
    return [
        f"{count} tests are called `{name}`, so only the last one runs. Give each a name of its own."
        for name, count in names.items()
        if count > 1 and name.startswith("test_")
    ]


def _lack_of_assert(name: str, test: Callable[[], object]) -> list[str]:
    with suppress(OSError, TypeError, SyntaxError):
        nodes = ast.walk(ast.parse(dedent(inspect.getsource(test))))
        if not any(map(_can_fail_a_test, nodes)):
            return [f"`{name}` has no `assert` in it. A comparison by itself checks nothing."]
    return []


def _can_fail_a_test(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name(called) | ast.Attribute(attr=called)):
            return called.startswith(("assert", "raises"))
    return isinstance(node, ast.Assert | ast.Raise)
