"""The kernel that a lesson runs in."""

import os
import sys
from pathlib import Path
from typing import Any

from ipykernel.ipkernel import IPythonKernel

from questbook.jupyter.lesson_imports import NOTEBOOK_VARIABLE, lesson_imports, supply
from questbook.jupyter.needed_cells import needed_cells
from questbook.jupyter.taken_names import TakenNames
from questbook.notebook.kernel import listen_to_cells


class LessonKernel(IPythonKernel):
    # The extension knows a lesson by this.
    implementation = "questbook"
    shell: Any

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        # The learner's folder comes last, so that no file in it can hide the course or a library.
        sys.path.append("")
        # A script that they start from a cell must still find the files beside it.
        del os.environ["PYTHONSAFEPATH"]
        self._imports = lesson_imports(Path(os.environ[NOTEBOOK_VARIABLE]))
        self._taken_names = TakenNames(Path.cwd())
        self._was_interrupted = False
        listen_to_cells()
        self.shell.events.register("pre_run_cell", self._before_cell)
        self.shell.events.register("post_run_cell", self._after_cell)

    def needed_cells(self, above: list[str], cell: str) -> list[int]:
        """The extension asks this before it runs the cell of a still."""
        known = set(self.shell.user_ns).union(*(each.binds for each in self._imports))
        return needed_cells(above, cell, known)

    def _before_cell(self, cell: Any) -> None:
        self._taken_names.warn(cell.raw_cell)
        supply(self._imports, cell.raw_cell, self.shell.user_ns)

    def _after_cell(self, result: Any) -> None:
        self._was_interrupted = result is None or isinstance(result.error_in_exec, KeyboardInterrupt)

    def _abort_queues(self, *subshell: Any) -> None:
        """Lessons ask for errors, in any cell, so only the stop button ends a Run All."""
        if self._was_interrupted:
            super()._abort_queues(*subshell)
