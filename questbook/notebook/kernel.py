"""Listens to the cells that a learner runs: keeps their source for `check`, and explains their errors."""

import linecache
import re
import sys
from functools import partial
from types import FrameType
from typing import Any

from questbook import cards
from questbook.checking.explain import UNEXPLAINED, explain
from questbook.checking.workbook import DEFINITIONS, join, read_cell
from questbook.core.errors import QuestbookError
from questbook.notebook import printing
from questbook.notebook.classes import send_what_was_missed

HISTORY = "_questbook_cells"
CALLS_SHOWN = 4
INDENTED_CHECK = re.compile(r"^[ \t]+check\((\w+)\)", re.MULTILINE)


def listen_to_cells() -> None:
    if "IPython" in sys.modules and (shell := sys.modules["IPython"].get_ipython()):
        shell.events.register("pre_run_cell", partial(_remember_cell, shell))
        shell.events.register("pre_run_cell", printing.start_rationing)
        shell.events.register("post_run_cell", printing.stop_rationing)
        shell.events.register("post_run_cell", _explain_failed_cell)
        shell.events.register("post_run_cell", _notice_a_swallowed_check)
        shell.set_custom_exc((RecursionError,), _show_the_first_calls)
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


def _show_the_first_calls(shell: Any, kind: type, error: BaseException, calls: Any, **options: Any) -> None:
    # IPython does not fold the repeats when a rebuilt rule is among them, and would print thousands of lines.
    last = calls
    for _ in range(CALLS_SHOWN):
        last = last.tb_next or last
    last.tb_next = None
    shell.showtraceback((kind, error, calls), running_compiled_code=True)


def _explain_failed_cell(result: Any) -> None:
    error = result and (result.error_before_exec or result.error_in_exec)
    if isinstance(error, Exception) and not isinstance(error, QuestbookError):
        sentence = explain(error).sentence
        if isinstance(error, NameError) and error.name in sys.modules["questbook"].__all__:
            sentence = f"`{error.name}` comes from Questbook. First run: `from questbook import {error.name}`"
        elif isinstance(error, NameError):
            sentence += " If another cell defines it, run that cell first. A library's name needs an import."
        if sentence != UNEXPLAINED:
            cards.framed(cards.BLUE, "In plain words", cards.line(sentence)).show()


def _notice_a_swallowed_check(result: Any) -> None:
    cell = read_cell(result.info.raw_cell) if result and "check(" in result.info.raw_cell else ()
    for statement in () if isinstance(cell, Exception) else cell:
        for name in statement.binds.intersection(INDENTED_CHECK.findall(statement.source)):
            if isinstance(statement.node, DEFINITIONS):
                cards.warning(
                    f"`check({name})` is indented, so it is part of `{name}` and has not run. "
                    "Take away the spaces in front of it."
                ).show()
