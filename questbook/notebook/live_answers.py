"""Takes the answer that is live in a notebook, and finds its best version."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import ModuleType

from questbook.checking.imports import EARLIER_ANSWERS
from questbook.checking.live.program import CannotKeep
from questbook.checking.live.snapshot import answer_as_code, last_binding
from questbook.checking.reference import is_constant, is_untouched
from questbook.checking.rules import origin_of
from questbook.checking.statements import definition_in
from questbook.checking.verdict import not_yet, try_answer
from questbook.checking.versions import Attempt, BestAnswers, Version, with_each_choice_of_helpers
from questbook.core.errors import QuestbookError
from questbook.keeping import record
from questbook.notebook.caller import UNDEFINED, Request

THIS_NOTEBOOK = "this notebook"
WHY_KEPT = "An answer has to be kept whole, for the game and the grader to run."


def best_attempt(request: Request) -> Attempt | None:
    """None if the exercise is still as the lesson gave it."""
    chapter = request.chapter
    name = request.name
    if request.thing is UNDEFINED or _came_from_the_course(request):
        absence = f"There is no `{name}` of yours here yet. Run the cell that defines it first."
        raise QuestbookError(f"{absence} {how_to_get_back(name, record.load())}".strip())
    write = partial(answer_as_code, name, request.thing, request.namespace, chapter.exercises)
    choices = with_each_choice_of_helpers(chapter, name, write)
    try:
        first = next(choices)
    except CannotKeep as cause:
        return Attempt(Version(""), not_yet(f"{cause} {WHY_KEPT}"))
    definition = definition_in(first, name)
    if definition and is_untouched(chapter, name, definition):
        return None

    def versions_of(exercise: str) -> Iterator[Version]:
        if exercise == name:
            yield Version(first, THIS_NOTEBOOK)
            # A helper that cannot be kept leaves the versions that do without it.
            with suppress(CannotKeep):
                yield from (Version(code, THIS_NOTEBOOK) for code in choices)
        elif passed := record.load().of(exercise).passed:
            yield Version(passed)

    try_code = partial(try_answer, chapter, stand_ins=record.stand_ins(chapter))
    return BestAnswers(chapter, versions_of, try_code).of(name)


def how_to_get_back(name: str, progress: record.Progress) -> str:
    """Nothing, unless an answer has passed."""
    if progress.of(name).passed is None:
        return ""
    return (
        "You passed this before, and that answer still counts. To get it back, run "
        f'`from questbook import my_answer` and `my_answer("{name}")`.'
    )


def _came_from_the_course(request: Request) -> bool:
    if not is_constant(request.chapter, request.name):
        origin = origin_of(request.thing)
        is_unwritten = getattr(request.thing, "__module__", None) == EARLIER_ANSWERS
        return is_unwritten or (origin is not None and origin.name == request.name)
    # A value does not know where it came from, so the line that set it is read.
    statement = last_binding(request.name, request.namespace)
    if statement is None:
        return False
    if isinstance(statement.node, ast.ImportFrom):
        return _is_the_courses(statement.node.module or "")
    for node in ast.walk(statement.node):
        if isinstance(node, ast.Attribute) and node.attr == request.name and isinstance(node.value, ast.Name):
            owner = request.namespace.get(node.value.id)
            return isinstance(owner, ModuleType) and _is_the_courses(owner.__name__)
    return False


def _is_the_courses(module: str) -> bool:
    return module == EARLIER_ANSWERS or module.startswith("solutions.")
