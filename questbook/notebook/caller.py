"""Works out which exercise a learner means, and finds their answer to it."""

import ast
import inspect
import linecache
import os
import sys
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from types import FrameType
from typing import Any

from questbook import course
from questbook.checking.rules import Rules
from questbook.checking.workbook import Statement, Workbook, read_cell
from questbook.core.errors import QuestbookError, did_you_mean
from questbook.notebook.kernel import HISTORY, cells_run


@dataclass(frozen=True)
class Answer:
    definition: Statement
    code: str


def exercise_meant(command: str, thing: object, frame: FrameType) -> tuple[course.Chapter, str]:
    """A function or class knows its name. A constant does not, so its name is read from the call."""
    own_name = thing if isinstance(thing, str) else getattr(thing, "__name__", None)
    if isinstance(own_name, str) and (chapter := course.chapter_of(own_name)):
        return chapter, own_name
    argument = _argument(frame)
    name = argument.id if isinstance(argument, ast.Name) else own_name
    if isinstance(name, str) and (chapter := course.chapter_of(name)):
        return chapter, name
    if isinstance(argument, ast.Call) and course.chapter_of(called := ast.unparse(argument.func)):
        raise QuestbookError(f"Give `{command}` just the name, without brackets: `{command}({called})`.")
    described = f"`{name[:60]}`" if isinstance(name, str) else "That"
    raise QuestbookError(
        f"{described} is not one of the exercises.{did_you_mean(str(name), course.exercise_names())} "
        f"Give `{command}` the name that the task sets, spelt the same way."
    )


def _argument(frame: FrameType) -> ast.expr | None:
    """The first argument, as it is written, of the call that a frame is making."""
    place = next(islice(frame.f_code.co_positions(), frame.f_lasti // 2, None))
    cell = read_cell("".join(linecache.getlines(frame.f_code.co_filename)))
    for node in (
        each for part in (() if isinstance(cell, Exception) else cell) for each in ast.walk(part.node)
    ):
        if isinstance(node, ast.Call) and (node.end_lineno, node.end_col_offset) == place[1::2]:
            return node.args[0] if node.args else None
    return None


def latest_answer(chapter: course.Chapter, name: str, frame: FrameType) -> Answer:
    book = Workbook(cells_run(frame), modules=_own_module)
    if not book.definitions(name):
        raise QuestbookError(f"There is no `{name}` of yours here yet. Run the cell that defines it first.")
    index = book.definitions(name)[-1]
    return Answer(book.statements[index], book.code_for(name, index, chapter.exercises))


def metered(function: Any, rules: Rules) -> Any:
    """A function from a learner's cells, rebuilt so that an endless loop in it is stopped."""
    namespace, name = getattr(function, "__globals__", {}), getattr(function, "__name__", "")
    book = Workbook(namespace.get(HISTORY, []), modules=_own_module)
    places = book.definitions(name)
    if places and namespace.get(name) is not function:
        # It is an older version, kept under another name to compare with.
        own = [each.source for each in Workbook([inspect.getsource(function)]).statements]
        places = [at for at in places if book.statements[at].source in own]
    if not places:
        return function
    code = book.code_for(name, places[-1], rules.names)
    return getattr(Rules({*rules.names, name}, rules.code, rules.yours).with_answer(name, code), name)


def _own_module(name: str) -> str | None:
    """The source of a module that the learner wrote beside this notebook, and has imported."""
    if name in sys.modules and os.path.isfile(path := f"{name}.py"):
        return Path(path).read_text(encoding="utf-8-sig")
    return None
