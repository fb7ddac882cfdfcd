"""Copies of values as JSON-ready data, compared without trusting an object's own `__eq__` or `__repr__`.

Numbers, text and None stand for themselves. Anything else is a list that starts with its kind.
"""

from collections import deque
from enum import Enum
from hashlib import sha256
from math import isclose, isnan
from numbers import Integral, Real
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from questbook.course.exercise import Scripted

Plain = Any
MOST_ITEMS = 200_000
CHARACTERS_IN_AN_ITEM = 16
MOST_DEPTH = 40
SHORT_TEXT = 100
MOST_BITS = 4_000
MOST_SHOWN = 600
BRACKETS = {
    "list": ("[", "]"),
    "tuple": ("(", ")"),
    "set": ("{", "}"),
    "dict": ("{", "}"),
    "deque": ("deque([", "])"),
}
KINDS: dict[Any, str] = {
    dict: "dict",
    list: "list",
    tuple: "tuple",
    set: "set",
    frozenset: "set",
    deque: "deque",
}
KINDS_IN_WORDS = {"bool": "True or False", "dict": "a dictionary", "opaque": "something else"}
CONTAINERS: dict[str, Any] = {"list": list, "tuple": tuple, "set": frozenset, "deque": deque}


class TooLarge(Exception):
    def __init__(self) -> None:
        super().__init__("the value is far too large, or contains itself")


class Allowance:
    """How many more items one copy may take."""

    __slots__ = ("items",)

    def __init__(self) -> None:
        self.items = MOST_ITEMS


def plain(value: object) -> Plain:
    return _copy(value, MOST_DEPTH, Allowance())


def _copy(value: Any, depth: int, allowance: Allowance) -> Plain:
    kind = type(value)
    if kind is str:
        if len(value) > SHORT_TEXT:
            allowance.items -= len(value) // CHARACTERS_IN_AN_ITEM
            if allowance.items < 0:
                raise TooLarge
        return value
    if kind is int:
        if value.bit_length() > MOST_BITS:
            raise TooLarge
        return value
    if value is None or kind is float:
        return value
    if kind is bool:
        return ["bool", value]
    name = KINDS.get(kind) or _inherited_kind(kind)
    if name is None:
        return _copy_object(value, depth, allowance)
    allowance.items -= len(value) + 1
    if allowance.items < 0 or depth < 0:
        raise TooLarge
    copy: list[Plain] = [name]
    depth -= 1
    if name == "dict":
        # Most keys and items are short text, and not calling for those makes a case much quicker.
        for key, item in dict.items(value):
            if type(key) is not str or len(key) > SHORT_TEXT:
                key = _copy(key, depth, allowance)
            if type(item) is not str or len(item) > SHORT_TEXT:
                item = _copy(item, depth, allowance)
            copy.append([key, item])
    else:
        for item in value:
            copy.append(_copy(item, depth, allowance))
    if name == "set":
        return ["set", *sorted(copy[1:], key=repr)]
    return copy


def _inherited_kind(kind: type) -> str | None:
    for base, name in KINDS.items():
        if issubclass(kind, base):
            return name
    return None


def _copy_object(value: Any, depth: int, allowance: Allowance) -> Plain:
    kind = type(value)
    if value is ...:
        return ["opaque", "..."]
    if issubclass(kind, Enum):
        return ["opaque", f"{kind.__name__}.{value.name}"]
    if issubclass(kind, str):
        return _copy(str.__str__(value), depth, allowance)
    if kind.__module__ == "numpy" and hasattr(value, "tolist"):
        return _copy(value.tolist(), depth - 1, allowance)
    if issubclass(kind, Integral):
        return _copy(int(value), depth, allowance)
    if issubclass(kind, Real):
        return float(value)
    if kind is Scripted:
        # How often an answer rolls is its own business, so only the script is kept.
        return ["opaque", f"<gives {', '.join(map(repr, value.values))} in turn>"]
    if kind is range:
        return ["opaque", repr(value)]
    if issubclass(kind, type):
        return ["opaque", f"<class {value.__name__}>"]
    if issubclass(kind, FunctionType | BuiltinFunctionType | MethodType | ModuleType):
        return ["opaque", f"<function {value.__name__}>"]
    slots = [name for base in kind.__mro__ for name in getattr(base, "__slots__", ())]
    if not slots and not hasattr(value, "__dict__"):
        return ["opaque", f"<{kind.__name__}>"]
    fields = {name: getattr(value, name, None) for name in slots} | getattr(value, "__dict__", {})
    public = {name: item for name, item in fields.items() if not name.startswith("_")}
    return ["object", kind.__name__, _copy(public, depth - 1, allowance)]


def same(first: Plain, second: Plain) -> bool:
    """Equal as values: a dictionary's order and the last digits of a float do not count."""
    if first == second:
        return True
    if isinstance(first, int | float) and isinstance(second, int | float):
        if isinstance(first, int) and isinstance(second, int):
            return False
        if max(abs(first), abs(second)) > 1e300:
            return False
        return isclose(first, second, rel_tol=1e-9, abs_tol=1e-12) or (isnan(first) and isnan(second))
    if not (isinstance(first, list) and isinstance(second, list) and len(first) == len(second)):
        return False
    if first[:1] == second[:1] == ["dict"]:
        first = sorted(first[1:], key=_key_order)
        second = sorted(second[1:], key=_key_order)
    return all(map(same, first, second))


def first_difference(first: Plain, second: Plain) -> tuple[str, Plain, Plain] | None:
    """The innermost place where two values differ, such as `.peons[0]['job']`, and what each has there."""
    if same(first, second):
        return None
    first_parts = _parts(first)
    second_parts = _parts(second)
    if first_parts.keys() == second_parts.keys():
        for step in first_parts:
            if inner := first_difference(first_parts[step], second_parts[step]):
                place, in_first, in_second = inner
                return step + place, in_first, in_second
    return "", first, second


def _parts(value: Plain) -> dict[str, Plain]:
    match value:
        case ["object", _, ["dict", *fields]]:
            return {f".{name}": item for name, item in fields}
        case ["dict", *pairs]:
            return {f"[{_show(key)}]": item for key, item in pairs}
        case ["list" | "deque", *items]:
            return {f"[{index}]": item for index, item in enumerate(items)}
    return {}


def _key_order(pair: Plain) -> str:
    return repr(pair[0])


def digest(value: Plain) -> str:
    """A short code that is the same for values that are `same`, and says nothing about them."""
    return sha256(ascii(_canonical(value)).encode()).hexdigest()[:16]


def _canonical(value: Plain) -> Plain:
    if isinstance(value, list):
        items = [*map(_canonical, value)]
        if value[:1] == ["dict"]:
            return ["dict", *sorted(items[1:], key=repr)]
        return items
    if isinstance(value, int | float) and abs(value) < 1e300:
        return ("number", f"{value:.9g}")
    return value


def thaw(value: Plain) -> Any:
    """A plain copy as ordinary Python again, with objects as namespaces of their fields."""
    if not isinstance(value, list):
        return value
    kind, *items = value
    if kind == "bool":
        return items[0]
    if kind == "dict":
        return {thaw(key): thaw(item) for key, item in items}
    if kind == "object":
        return SimpleNamespace(**thaw(items[1]))
    if kind == "opaque":
        return ... if items[0] == "..." else SimpleNamespace(shown=items[0])
    return CONTAINERS[kind](map(thaw, items))


def show(value: Plain, most: int = MOST_SHOWN) -> str:
    """A plain copy as Python would write it, cut short if it is long."""
    return _cut(_show(value), most)


def show_both(first: Plain, second: Plain) -> tuple[str, str]:
    """Two values as text. Long ones start just before they differ, so that the difference is not cut off."""
    one = _show(first)
    other = _show(second)
    shared = _shared_length(one, other)
    if shared <= MOST_SHOWN * 3 // 4:
        return _cut(one, MOST_SHOWN), _cut(other, MOST_SHOWN)
    start = shared - MOST_SHOWN // 4
    return f"... {_cut(one[start:], MOST_SHOWN)}", f"... {_cut(other[start:], MOST_SHOWN)}"


def _shared_length(one: str, other: str) -> int:
    for position, (first, second) in enumerate(zip(one, other, strict=False)):
        if first != second:
            return position
    return min(len(one), len(other))


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]} ... (and more)"


def _show(value: Plain) -> str:
    if not isinstance(value, list):
        return repr(value)
    kind, *items = value
    if kind in ("bool", "opaque"):
        return str(items[0])
    if kind == "object":
        class_name, (_, *fields) = items
        shown = [f"{name}={_show(item)}" for name, item in fields]
        return f"{class_name}({', '.join(shown)})"
    if kind == "set" and not items:
        return "set()"
    if kind == "tuple" and len(items) == 1:
        return f"({_show(items[0])},)"
    if kind == "dict":
        parts = [f"{_show(key)}: {_show(item)}" for key, item in items]
    else:
        parts = [_show(item) for item in items]
    opening, closing = BRACKETS[kind]
    return opening + ", ".join(parts) + closing


def kind_in_words(value: Plain) -> str:
    if value is None:
        return "None"
    if isinstance(value, str):
        return "text"
    if not isinstance(value, list):
        return "a number"
    kind = value[0]
    if kind == "object":
        return f"a {value[1]}"
    return KINDS_IN_WORDS.get(kind, f"a {kind}")
