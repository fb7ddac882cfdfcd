"""Reads a learner's game, and runs their tests, from the files as they were last saved."""

import ast
import inspect
import linecache
import re
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from questbook import cards
from questbook.cards.speaking import speaks_plainly
from questbook.core.errors import QuestbookError, did_you_mean
from questbook.tabletop.watching import Flaw, account_card, explained, is_learners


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
        if (file := getattr(sys.modules.get(each.stem), "__file__", None)) and is_learners(file):
            del sys.modules[each.stem]
        linecache.cache.pop(str(each), None)
    module = ModuleType(path.stem)
    module.__file__ = str(path)
    # Dataclasses look their module up by name.
    sys.modules.setdefault(path.stem, module)
    # Cached bytecode would miss a quick edit that leaves a file's length the same.
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    sys.path.insert(0, str(path.parent))
    try:
        with explained():
            exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
    except Flaw:
        if sys.modules[path.stem] is module:
            del sys.modules[path.stem]
        raise
    finally:
        sys.dont_write_bytecode = before
        sys.path.remove(str(path.parent))
    return module


@speaks_plainly
def run_tests(*tests: str | Callable[[], object]) -> None:
    """Run some test functions, or every function called `test_...` in a file."""
    found: list[tuple[str, Callable[[], object]]] = []
    doubts: list[str] = []
    try:
        for each in tests:
            if isinstance(each, str):
                named = vars(module := load(each)).items()
                doubts += _hidden_tests(module)
                found += [(name, test) for name, test in named if name.startswith("test_") and callable(test)]
            elif callable(each):
                found.append((getattr(each, "__name__", "a test"), each))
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
    with suppress(OSError, TypeError):
        if not re.search(r"assert|raise", inspect.getsource(test)):
            return [f"`{name}` has no `assert` in it. A comparison by itself checks nothing."]
    return []
