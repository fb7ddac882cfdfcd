"""Notices a learner's file that `import` will not find, as another module has its name."""

import sys
from importlib.machinery import PathFinder
from pathlib import Path

from questbook import cards
from questbook.checking.own_modules import imports_inside, module_of
from questbook.checking.statements import readable_statements


class TakenNames:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.seen: set[Path] = set()

    def warn(self, cell: str) -> None:
        """Name each such file once, and again whenever a cell imports its name."""
        imported = _modules_imported(cell)
        for file in sorted(self.folder.glob("*.py")):
            is_due = file not in self.seen or file.stem in imported
            self.seen.add(file)
            if is_due and self._is_taken(file.stem):
                cards.warning(
                    f"Your file `{file.name}` has the name of a module that Python or the course already "
                    f"has, so `import {file.stem}` gives that one, and not yours. Rename your file: "
                    "right-click it in the list of files."
                ).show()

    def _is_taken(self, name: str) -> bool:
        elsewhere = [each for each in sys.path if Path(each).resolve() != self.folder.resolve()]
        found = PathFinder.find_spec(name, elsewhere)
        # A folder with no `__init__.py` has no location, and gives way to a file.
        return name in sys.builtin_module_names or bool(found and found.has_location)


def _modules_imported(cell: str) -> set[str]:
    nodes = [node for statement in readable_statements(cell) for node in imports_inside(statement.node)]
    return {module_of(node).partition(".")[0] for node in nodes}
