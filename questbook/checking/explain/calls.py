"""A `TypeError` from a call: what was called is no function, or its arguments do not suit it."""

import ast
import json
from collections.abc import Hashable
from functools import lru_cache
from inspect import signature
from types import BuiltinFunctionType, EllipsisType, FunctionType, MethodType
from typing import Any

from questbook.checking.explain.diagnosis import GAP, Cause, Diagnosis
from questbook.checking.explain.operations import (
    about_kinds,
    cannot_compare,
    is_iterable,
    not_hashable,
    not_iterable,
)
from questbook.checking.explain.site import Site, Unknown
from questbook.course.exercise import Scripted

SHAPES = ("Circle", "Rectangle", "Ellipse")
# Built-ins publish their signatures in some versions of Python and not in others, so they are listed here.
TAKE_ONE_VALUE = {"append", "appendleft", "add", "remove", "discard", "extend", "len", "abs"}
TAKE_A_KEY = {"add", "get", "setdefault", "discard"}
TAKE_A_COLLECTION = {"len", "sum", "list", "tuple", "set", "enumerate", "join", "extend", "any", "all"}
COMPARE_ITEMS = {"min", "max", "sorted"}


def diagnose_call(site: Site, call: ast.Call) -> Diagnosis:
    kind = site.kind(call.func)
    if kind is not Unknown and not any("__call__" in vars(base) for base in kind.__mro__):
        sentence = (
            f"Round brackets call a function, but what stands before them here is of type `{kind.__name__}`."
        )
        return about_kinds(Cause.NOT_CALLABLE, sentence, kind)
    return _mismatch(site, call) or _not_json(site) or _unusable_value(site, call)


def called_name(site: Site, call: ast.Call) -> str:
    """A function's own name if it has one, and otherwise what this line calls it."""
    function = site.value(call.func)
    has_a_name = isinstance(function, type | FunctionType | MethodType | BuiltinFunctionType)
    if has_a_name and function.__name__.isidentifier():
        return str(function.__name__)
    if isinstance(call.func, ast.Attribute):
        return call.func.attr
    return ast.unparse(call.func)


def _mismatch(site: Site, call: ast.Call) -> Diagnosis | None:
    arguments = _arguments(site, call)
    if arguments is None:
        return None
    count, keywords = arguments
    function = site.value(call.func)
    name = called_name(site, call)
    if isinstance(function, Scripted) and keywords:
        return Diagnosis(Cause.MISNAMED_ARGUMENT, "The function that was passed in takes no named arguments.")
    if isinstance(function, type):
        return _mismatch_with_class(function, count, keywords)
    if isinstance(function, BuiltinFunctionType) and name in TAKE_ONE_VALUE and count > 1:
        sentence = f"`{name}` takes one value. A pair needs brackets of its own."
        return Diagnosis(Cause.TOO_MANY_ARGUMENTS, sentence, [name])
    if isinstance(function, MethodType):
        cause = _fit(function.__func__, count + 1, keywords)
    else:
        cause = _fit(function, count, keywords)
    if cause is None:
        return None
    if cause is Cause.TOO_MANY_ARGUMENTS and isinstance(function, MethodType):
        return Diagnosis(cause, _too_many(name), [name])
    return Diagnosis(cause, f"`{name}` was called with arguments that do not match its parameters.", [name])


def _mismatch_with_class(kind: Any, count: int, keywords: tuple[str, ...]) -> Diagnosis | None:
    name = kind.__name__
    if kind.__init__ is object.__init__ and kind.__new__ is object.__new__ and (count or keywords):
        sentence = (
            f"`{name}` has no `__init__`. "
            "It needs two underscores on each side, or `@dataclass` above the class."
        )
        return Diagnosis(Cause.NO_INIT, sentence, [name])
    cause = _fit(kind.__init__, count + 1, keywords)
    if cause is None:
        return None
    if cause is Cause.MISNAMED_ARGUMENT:
        sentence = f"`{name}` was called with arguments that do not match the parameters of its `__init__`."
    elif name in SHAPES:
        sentence = (
            f"`{name}` takes its place as one pair, `(x, y)`, then its size, "
            "and then a colour by name: `color=...`."
        )
    elif cause is Cause.TOO_FEW_ARGUMENTS:
        sentence = f"`{name}(...)` needs a value for each parameter of its `__init__`, apart from `self`."
    else:
        sentence = _too_many(name)
    return Diagnosis(cause, sentence, [name])


def _too_many(name: str) -> str:
    return (
        f"`{name}` got more arguments than it takes. In your own class, is `self` its first parameter? "
        "In a library's, give the value by name, as in `color=...`."
    )


def _arguments(site: Site, call: ast.Call) -> tuple[int, tuple[str, ...]] | None:
    """How many arguments are given by position, and which by name. None if a `*` hides that."""
    count = 0
    for argument in call.args:
        if not isinstance(argument, ast.Starred):
            count += 1
        elif type(site.value(argument.value)) in (list, tuple):
            count += len(site.value(argument.value))
        else:
            return None
    keywords = []
    for keyword in call.keywords:
        if keyword.arg:
            keywords.append(keyword.arg)
        elif type(site.value(keyword.value)) is dict:
            keywords += map(str, site.value(keyword.value))
        else:
            return None
    return count, tuple(keywords)


def _fit(function: object, count: int, keywords: tuple[str, ...]) -> Cause | None:
    """How these arguments fail to fit the parameters of a function that is written in Python, if they do."""
    return _fit_of_function(function, count, keywords) if isinstance(function, FunctionType) else None


@lru_cache(maxsize=256)
def _fit_of_function(function: FunctionType, count: int, keywords: tuple[str, ...]) -> Cause | None:
    parameters = signature(function)
    by_position = [None] * count
    by_name = dict.fromkeys(keywords)
    try:
        parameters.bind_partial(*by_position)
    except TypeError:
        return Cause.TOO_MANY_ARGUMENTS
    try:
        parameters.bind_partial(*by_position, **by_name)
    except TypeError:
        return Cause.MISNAMED_ARGUMENT
    try:
        parameters.bind(*by_position, **by_name)
    except TypeError:
        return Cause.TOO_FEW_ARGUMENTS
    return None


def _not_json(site: Site) -> Diagnosis | None:
    raised_in = site.frames[-1]
    if raised_in.f_code is json.loads.__code__:
        kind = type(raised_in.f_locals["s"])
        return about_kinds(Cause.NOT_JSON, f"`json.loads` reads text, and not a `{kind.__name__}`.", kind)
    if raised_in.f_code is json.JSONEncoder.default.__code__:
        kind = type(raised_in.f_locals["o"])
        sentence = f"JSON holds text, numbers, lists and dictionaries, but not a `{kind.__name__}`."
        return about_kinds(Cause.NOT_JSON, sentence, kind)
    return None


def _unusable_value(site: Site, call: ast.Call) -> Diagnosis:
    name = called_name(site, call)
    kinds = [site.kind(argument) for argument in call.args]
    named_kinds = [site.kind(keyword.value) for keyword in call.keywords]
    if EllipsisType in kinds + named_kinds:
        return GAP
    is_built_in = isinstance(site.value(call.func), BuiltinFunctionType | type)
    if is_built_in and kinds:
        diagnosis = _unusable_by_built_in(site, call, name, kinds)
        if diagnosis:
            return diagnosis
    sentence = f"`{name}` cannot use what it is given here. Check how many values it takes, and their types."
    diagnosis = about_kinds(Cause.UNUSABLE_ARGUMENT, sentence, *kinds)
    return diagnosis._replace(about=[name])


def _unusable_by_built_in(site: Site, call: ast.Call, name: str, kinds: list[type]) -> Diagnosis | None:
    first = kinds[0]
    if name in TAKE_A_KEY and not issubclass(first, Hashable):
        return not_hashable(first)
    takes_a_collection = name in TAKE_A_COLLECTION or (name in COMPARE_ITEMS and len(kinds) == 1)
    if takes_a_collection and first is not Unknown and not is_iterable(first):
        return not_iterable(first)
    if name not in COMPARE_ITEMS or call.keywords:
        return None
    compared = site.kinds_inside(call.args[0]) if takes_a_collection else kinds
    if not compared:
        return None
    # Items of a single type are compared with one another.
    return cannot_compare([*compared, compared[0]])
