"""Listens to the cells that a learner runs: keeps their source for `check`, and explains their errors."""

import linecache
import sys
from functools import partial
from types import FrameType
from typing import Any

from questbook.checking.explain import UNEXPLAINED, explain
from questbook.checking.workbook import join, read_cell
from questbook.errors import QuestbookError
from questbook.learner import cards
from questbook.learner.classes import send_what_was_missed

HISTORY = "_questbook_cells"


def listen_to_cells() -> None:
    if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
        shell.events.register("pre_run_cell", partial(_remember_cell, shell))
        shell.events.register("post_run_cell", _explain_failed_cell)
        send_what_was_missed()


def cells_run(frame: FrameType) -> list[str]:
    """The source of every cell so far. Outside a notebook, the calling file is the one cell."""
    cells = list(frame.f_globals.get(HISTORY) or frame.f_globals.get("_ih", []))
    current = read_cell("".join(linecache.getlines(frame.f_code.co_filename)))
    if not current or isinstance(current, Exception):
        return cells
    if frame.f_code.co_name != "<module>":
        return cells or [join(current)]
    # What stands below the call in this cell has not run yet.
    return [*cells[:-1], join(each for each in current if getattr(each.node, "lineno", 0) <= frame.f_lineno)]


def _remember_cell(shell: Any, cell: Any) -> None:
    # IPython's own history is not enough, as tools such as nbval run cells with it turned off.
    if HISTORY not in shell.user_ns:
        shell.user_ns[HISTORY] = list(shell.user_ns.get("_ih", []))
    shell.user_ns[HISTORY].append(cell.raw_cell)


def _explain_failed_cell(result: Any) -> None:
    error = result and (result.error_before_exec or result.error_in_exec)
    if isinstance(error, Exception) and not isinstance(error, QuestbookError):
        sentence = explain(error).sentence
        if isinstance(error, NameError):
            sentence += " If another cell defines it, run that cell first."
        if sentence != UNEXPLAINED:
            cards.framed(cards.BLUE, "In plain words", cards.line(sentence)).show()
