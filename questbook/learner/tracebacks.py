"""Adds a plain sentence below the traceback of any cell that fails."""

import sys
from typing import Any

from questbook.checking.explain import UNEXPLAINED, explain
from questbook.errors import QuestbookError
from questbook.learner import cards


def explain_errors_in_cells() -> None:
    if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
        shell.events.register("post_run_cell", _explain_failed_cell)


def _explain_failed_cell(result: Any) -> None:
    error = result and (result.error_before_exec or result.error_in_exec)
    if isinstance(error, Exception) and not isinstance(error, QuestbookError):
        sentence = explain(error).sentence
        if isinstance(error, NameError):
            sentence += " If another cell defines it, run that cell first."
        if sentence != UNEXPLAINED:
            cards.framed(cards.BLUE, "In plain words", cards.line(sentence)).show()
