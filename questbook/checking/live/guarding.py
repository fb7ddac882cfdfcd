"""Makes live functions count their steps, as kept answers do, so that the guard can stop them too."""

import gc
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import TypeVar

from questbook.checking.guard import STEP, add_steps, compile_lines
from questbook.checking.live.ownership import is_learners, is_learners_class, is_learners_module
from questbook.checking.live.sources import FileChanged, Source, code_within, function_source
from questbook.checking.scopes import copy_with

T = TypeVar("T")
HOLDERS = (list, tuple, set, frozenset, dict, partial, MethodType, property, staticmethod, classmethod)


def count_steps_in(thing: T) -> T:
    """Give every function of the learner's that `thing` can reach a step counter, and return `thing`."""
    waiting: list[object] = [thing]
    seen: dict[int, object] = {}
    while waiting:
        each = waiting.pop()
        if id(each) in seen:
            continue
        seen[id(each)] = each
        if isinstance(each, FunctionType) and is_learners(each.__code__.co_filename):
            _recompile(each)
        waiting += _reached_from(each)
    return thing


def _reached_from(value: object) -> Iterator[object]:
    if isinstance(value, FunctionType):
        yield from _reached_from_function(value)
    elif isinstance(value, ModuleType):
        if is_learners_module(value):
            yield from (item for name, item in vars(value).items() if not name.startswith("_"))
    elif isinstance(value, type):
        if is_learners_class(value):
            yield from vars(value).values()
            yield from value.__bases__
    elif isinstance(value, HOLDERS) or is_learners_class(type(value)):
        yield from gc.get_referents(value)
    elif callable(value):
        yield getattr(value, "__wrapped__", None)


def _reached_from_function(function: FunctionType) -> Iterator[object]:
    for cell in function.__closure__ or ():
        yield from gc.get_referents(cell)
    if not is_learners(function.__code__.co_filename):
        return
    yield function.__defaults__
    yield function.__kwdefaults__
    for code in (function.__code__, *code_within(function.__code__)):
        yield from map(function.__globals__.get, code.co_names)


def _recompile(function: FunctionType) -> None:
    old = function.__code__
    if STEP in old.co_names:
        return
    # With no source to be had, the function still runs, though it cannot be stopped.
    with suppress(FileChanged):
        if source := function_source(function):
            function.__code__ = _with_steps(source, old)


def _with_steps(source: Source, old: CodeType) -> CodeType:
    """Its whole statement is compiled, so that the function keeps its class and the names around it."""
    statement = copy_with(source.statement.node, {})
    without = list(code_within(compile_lines([statement], old.co_filename)))
    add_steps(statement)
    counting = list(code_within(compile_lines([statement], old.co_filename)))
    twins = [pair for pair in zip(without, counting, strict=True) if _has_the_heading_of(pair[0], old)]
    # Lambdas on one line differ only in their columns.
    _, new = max(twins, key=lambda pair: len(set(pair[0].co_positions()) & set(old.co_positions())))
    return new


def _has_the_heading_of(code: CodeType, old: CodeType) -> bool:
    return (code.co_qualname, code.co_firstlineno) == (old.co_qualname, old.co_firstlineno)
