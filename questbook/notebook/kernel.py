"""Listens to the cells that a learner runs: notes their source for `check`, and explains their errors."""

import ast
import sys
from functools import partial
from typing import Any

from questbook import cards, course
from questbook.checking.explain import explain
from questbook.checking.live import history
from questbook.checking.scopes import DEFINITIONS
from questbook.checking.statements import readable_statements, without_magics
from questbook.core.errors import QuestbookError
from questbook.notebook import printing
from questbook.notebook.callbacks import show_callback_errors
from questbook.notebook.classes import send_what_was_missed
from questbook.notebook.judged_code import misspelling_of

CALLS_SHOWN = 4


def listen_to_cells() -> None:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        return
    shell.events.register("pre_run_cell", partial(_note_start, shell))
    shell.events.register("pre_run_cell", printing.start_folding)
    shell.events.register("post_run_cell", printing.stop_folding)
    shell.events.register("post_run_cell", partial(_after_failure, shell))
    shell.events.register("post_run_cell", _notice_a_swallowed_check)
    show_callback_errors(shell)
    shell.set_custom_exc((RecursionError,), _show_the_first_calls)
    send_what_was_missed()


def _note_start(shell: Any, cell: Any) -> None:
    history.note_start(shell.user_ns, cell.raw_cell)


def _show_the_first_calls(shell: Any, kind: type, error: BaseException, calls: Any, **options: Any) -> None:
    # IPython does not fold the repeats when a rebuilt rule is among them, and would print thousands of lines.
    last = calls
    for _ in range(CALLS_SHOWN):
        last = last.tb_next or last
    last.tb_next = None
    shell.showtraceback((kind, error, calls), running_compiled_code=True)


def _after_failure(shell: Any, result: Any) -> None:
    if result is None or result.success:
        return
    source = result.info.raw_cell
    history.note_failure(shell.user_ns, source)
    error = result.error_before_exec or result.error_in_exec
    if not isinstance(error, Exception) or isinstance(error, QuestbookError):
        return
    if sentence := _in_plain_words(error, source, is_in_the_cell=error is result.error_before_exec):
        cards.framed(cards.BLUE, "In plain words", cards.line(sentence)).show()


def _in_plain_words(error: Exception, cell: str, *, is_in_the_cell: bool) -> str:
    if isinstance(error, SyntaxError) and is_in_the_cell:
        from questbook.checking.explain.syntax import why_unreadable

        return why_unreadable(without_magics(cell))
    problem = explain(error)
    if not isinstance(error, NameError) or not error.name:
        return problem.sentence if problem.is_explained else ""
    name = error.name
    if name in sys.modules["questbook"].__all__:
        return f"`{name}` comes from Questbook. First run: `from questbook import {name}`"
    slip = misspelling_of(name, readable_statements(cell))
    if slip and course.chapter_of(name):
        return f"This cell defines `{slip}`, but the exercise is `{name}`. Mend the spelling."
    advice = "If another cell defines it, run that cell first. A library's name needs an import."
    return f"{problem.sentence} {advice}"


def _notice_a_swallowed_check(result: Any) -> None:
    if result is None or "check(" not in result.info.raw_cell:
        return
    for statement in readable_statements(result.info.raw_cell):
        node = statement.node
        if isinstance(node, DEFINITIONS) and "check(" in statement.source and _checks_itself(node, node.name):
            cards.warning(
                f"`check({node.name})` is indented, so it is part of `{node.name}` and has not run. "
                "Take away the spaces in front of it."
            ).show()


def _checks_itself(definition: ast.AST, name: str) -> bool:
    for node in ast.walk(definition):
        match node:
            case ast.Call(ast.Name("check"), [ast.Name(checked)]) if checked == name:
                return True
    return False
