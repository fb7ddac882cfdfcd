"""A `TypeError` from an operator, square brackets or a loop, explained by the types of the values."""

import ast
from collections.abc import Hashable, Iterable
from itertools import pairwise
from numbers import Real
from types import BuiltinFunctionType, EllipsisType, FunctionType, MethodType, NoneType

from questbook.checking.explain.diagnosis import GAP, IS_NONE, NOT_UNDERSTOOD, Cause, Diagnosis
from questbook.checking.explain.nodes import parent_of
from questbook.checking.explain.site import Site, Unknown
from questbook.course.exercise import Scripted

FUNCTIONS = (FunctionType, BuiltinFunctionType, MethodType, Scripted)
SEQUENCES = {list: "list", tuple: "tuple", str: "string"}


def diagnose_operation(site: Site) -> Diagnosis:
    match site.node:
        case ast.BinOp(left, operator, right) | ast.AugAssign(left, operator, right):
            return _cannot_combine(site.kind(left), operator, site.kind(right))
        case ast.UnaryOp(_, operand):
            kind = site.kind(operand)
            return about_kinds(Cause.CANNOT_COMBINE, "This sign needs a number after it.", kind)
        case ast.Compare(item, [ast.In() | ast.NotIn()], [collection]):
            return _cannot_search(site.kind(item), site.kind(collection))
        case ast.Compare(first, _, others):
            return cannot_compare([site.kind(each) for each in (first, *others)])
        case ast.Subscript(value, index, context):
            return _bad_brackets(site.kind(value), site.kind(index), context)
        case ast.For(iter=values):
            return not_iterable(site.kind(values))
        case ast.Tuple(ctx=ast.Store()) | ast.List(ctx=ast.Store()) as names:
            return not_iterable(_kind_unpacked(site, names))
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp() as comprehension:
            return _bad_comprehension(site, comprehension)
        case ast.Dict(keys):
            return _first_unhashable([site.kind(key) for key in keys if key])
        case ast.Set(items):
            return _first_unhashable([site.kind(item) for item in items])
        case ast.FormattedValue(value):
            sentence = "The format after the `:` does not suit this value."
            return about_kinds(Cause.CANNOT_COMBINE, sentence, site.kind(value))
    return NOT_UNDERSTOOD


def about_kinds(cause: Cause, sentence: str, *kinds: type) -> Diagnosis:
    """A gap, a `None` or an uncalled function among the values says more than the operation does."""
    if EllipsisType in kinds:
        return GAP
    if NoneType in kinds:
        sentence = IS_NONE
    elif any(kind in FUNCTIONS for kind in kinds):
        sentence = "A function is being used as a value. Call it with round brackets to get its result."
    return Diagnosis(cause, sentence, sorted(kind.__name__ for kind in kinds))


def is_iterable(kind: type) -> bool:
    return issubclass(kind, Iterable) or hasattr(kind, "__getitem__")


def not_iterable(kind: type) -> Diagnosis:
    if kind is Unknown:
        return Diagnosis(Cause.NOT_ITERABLE, "This needs several values, but got only one, or `None`.")
    if is_iterable(kind):
        return NOT_UNDERSTOOD
    return about_kinds(Cause.NOT_ITERABLE, f"This needs several values, but got one `{kind.__name__}`.", kind)


def not_hashable(kind: type) -> Diagnosis:
    sentence = f"A `{kind.__name__}` cannot be a key, or go in a set. A tuple can."
    return Diagnosis(Cause.NOT_HASHABLE, sentence, [kind.__name__])


def cannot_compare(kinds: list[type]) -> Diagnosis:
    for left, right in pairwise(kinds):
        both_numbers = issubclass(left, Real) and issubclass(right, Real)
        both_text = left is str and right is str
        if not both_numbers and not both_text:
            return about_kinds(Cause.CANNOT_COMPARE, _mixes(left, right), left, right)
    return NOT_UNDERSTOOD


def _cannot_combine(left: type, operator: ast.operator, right: type) -> Diagnosis:
    sentence = _mixes(left, right)
    if isinstance(operator, ast.Add) and str in (left, right):
        other = right if left is str else left
        if issubclass(other, Real):
            sentence = (
                "`+` cannot join text and a number. "
                "Put the number into the text with an f-string, or `str(...)`."
            )
        elif other is Unknown:
            sentence = (
                "`+` cannot join text and a number, or anything else that is not text. "
                "Use an f-string, or `str(...)`."
            )
    diagnosis = about_kinds(Cause.CANNOT_COMBINE, sentence, left, right)
    return diagnosis._replace(about=[type(operator).__name__, *diagnosis.about])


def _mixes(left: type, right: type) -> str:
    if Unknown in (left, right):
        return "This line mixes values whose types cannot be combined or compared that way."
    return (
        f"This line mixes values of types `{left.__name__}` and `{right.__name__}`, "
        "which cannot be combined or compared that way."
    )


def _cannot_search(item: type, collection: type) -> Diagnosis:
    if collection in (dict, set) and not issubclass(item, Hashable):
        return not_hashable(item)
    if is_iterable(collection):
        return cannot_compare([item, collection])
    return not_iterable(collection)


def _bad_brackets(kind: type, index: type, context: ast.expr_context) -> Diagnosis:
    name = kind.__name__
    if issubclass(kind, dict):
        if index is slice:
            return Diagnosis(Cause.NOT_A_POSITION, "A dictionary has keys, and no positions to slice.")
        return _first_unhashable([index])
    if kind in (str, tuple) and not isinstance(context, ast.Load):
        sentence = f"This is a {SEQUENCES[kind]}, and a part of it cannot be changed."
        return Diagnosis(Cause.CANNOT_LOOK_INSIDE, sentence, [name])
    if kind in SEQUENCES:
        sentence = (
            f"This is a {SEQUENCES[kind]}, so its square brackets need a position, such as `0`, "
            "and not a key or an item."
        )
        return about_kinds(Cause.NOT_A_POSITION, sentence, kind, index)
    if kind is Unknown:
        sentence = "Square brackets need a list and a position in it, or a dictionary and one of its keys."
    elif hasattr(kind, "__getitem__"):
        return NOT_UNDERSTOOD
    elif kind.__module__ == "builtins":
        sentence = f"Square brackets cannot look inside one `{name}`."
    else:
        sentence = (
            f"A `{name}` is an object, and not a dictionary. "
            "Reach its parts with a dot, and not square brackets."
        )
    return about_kinds(Cause.CANNOT_LOOK_INSIDE, sentence, kind)


def _kind_unpacked(site: Site, names: ast.expr) -> type:
    match parent_of(names):
        case ast.Assign(value=value):
            return site.kind(value)
        case ast.For(iter=values) | ast.comprehension(iter=values):
            return next((kind for kind in site.kinds_inside(values) if not is_iterable(kind)), Unknown)
    return Unknown


def _bad_comprehension(
    site: Site, comprehension: ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
) -> Diagnosis:
    sources = [site.kind(loop.iter) for loop in comprehension.generators]
    for kind in sources:
        if kind is not Unknown and not is_iterable(kind):
            return not_iterable(kind)
    if isinstance(comprehension, ast.DictComp):
        return _first_unhashable([site.kind(comprehension.key)])
    if isinstance(comprehension, ast.SetComp):
        return _first_unhashable([site.kind(comprehension.elt)])
    return not_iterable(Unknown)


def _first_unhashable(kinds: list[type]) -> Diagnosis:
    for kind in kinds:
        if not issubclass(kind, Hashable):
            return not_hashable(kind)
    return NOT_UNDERSTOOD
