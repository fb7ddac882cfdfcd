"""Copies of values as JSON-ready data, compared without trusting an object's own `__eq__` or `__repr__`.

Numbers, text and None stand for themselves. Anything else is a list that starts with its kind.
"""

from collections import deque
from enum import Enum
from hashlib import sha256
from math import isclose
from numbers import Integral, Real
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

from questbook.course.exercise import Scripted

Plain = Any
MOST_ITEMS = 200_000
MOST_DEPTH = 40
MOST_BITS = 4_000
MOST_SHOWN = 600
BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "dict": "{}", "deque": ("deque([", "])")}
KINDS: dict[Any, str] = {
    dict: "dict",
    list: "list",
    tuple: "tuple",
    set: "set",
    frozenset: "set",
    deque: "deque",
}
CONTAINERS: dict[str, Any] = {"list": list, "tuple": tuple, "set": frozenset, "deque": deque}


class TooLarge(Exception):
    def __init__(self) -> None:
        super().__init__("the value is far too large, or contains itself")


def plain(value: object) -> Plain:
    return _copy(value, MOST_DEPTH, [MOST_ITEMS])


def _copy(value: Any, depth: int, room: list[int]) -> Plain:
    kind = type(value)
    if kind is str:
        if len(value) > 100:
            room[0] -= len(value) >> 4
            if room[0] < 0:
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
    name = KINDS.get(kind) or next((name for base, name in KINDS.items() if issubclass(kind, base)), None)
    if name is None:
        return _copy_object(value, depth, room)
    room[0] -= len(value) + 1
    if room[0] < 0 or depth < 0:
        raise TooLarge
    copy: list[Plain] = [name]
    depth -= 1
    if name == "dict":
        for key, item in dict.items(value):
            copy.append([_copy(key, depth, room), _copy(item, depth, room)])
    else:
        for item in value:
            copy.append(_copy(item, depth, room))
    return ["set", *sorted(copy[1:], key=repr)] if name == "set" else copy


def _copy_object(value: Any, depth: int, room: list[int]) -> Plain:
    kind = type(value)
    if value is ...:
        return ["opaque", "..."]
    if issubclass(kind, Enum):
        return ["opaque", f"{kind.__name__}.{value.name}"]
    if issubclass(kind, str):
        return _copy(str.__str__(value), depth, room)
    if kind.__module__ == "numpy" and hasattr(value, "tolist"):
        return _copy(value.tolist(), depth - 1, room)
    if issubclass(kind, Real):
        return _copy(int(value) if issubclass(kind, Integral) else float(value), depth, room)
    if kind is Scripted:
        # How often an answer rolls is its own business, so only the script is kept.
        return ["opaque", f"<gives {', '.join(map(repr, value.values))} in turn>"]
    if kind is range:
        return ["opaque", repr(value)]
    if issubclass(kind, type | FunctionType | BuiltinFunctionType | MethodType | ModuleType):
        return ["opaque", f"<{'class' if issubclass(kind, type) else 'function'} {value.__name__}>"]
    slots = [name for base in kind.__mro__ for name in getattr(base, "__slots__", ())]
    if not slots and not hasattr(value, "__dict__"):
        return ["opaque", f"<{kind.__name__}>"]
    fields = {name: getattr(value, name, None) for name in slots} | getattr(value, "__dict__", {})
    public = {name: item for name, item in fields.items() if not name.startswith("_")}
    return ["object", kind.__name__, _copy(public, depth - 1, room)]


def same(first: Plain, second: Plain) -> bool:
    """Equal as values: a dictionary's order and the last digits of a float do not count."""
    if first == second:
        return True
    if isinstance(first, int | float) and isinstance(second, int | float):
        if isinstance(first, int) and isinstance(second, int):
            return False
        if max(abs(first), abs(second)) > 1e300:
            return False
        return isclose(first, second, rel_tol=1e-9, abs_tol=1e-12) or (first != first and second != second)
    if not (isinstance(first, list) and isinstance(second, list) and len(first) == len(second)):
        return False
    if first[:1] == second[:1] == ["dict"]:
        first, second = sorted(first[1:], key=_key_order), sorted(second[1:], key=_key_order)
    return all(map(same, first, second))


def first_difference(first: Plain, second: Plain) -> tuple[str, Plain, Plain] | None:
    """The innermost place where two values differ, such as `.peons[0]['job']`, and what each has there."""
    if same(first, second):
        return None
    ours, theirs = _parts(first), _parts(second)
    for step in ours if ours.keys() == theirs.keys() else ():
        if inner := first_difference(ours[step], theirs[step]):
            return step + inner[0], inner[1], inner[2]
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
        return ["dict", *sorted(items[1:], key=repr)] if value[:1] == ["dict"] else items
    return ("number", f"{value:.9g}") if isinstance(value, int | float) and abs(value) < 1e300 else value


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
    texts = _show(first), _show(second)
    shared = next(
        (at for at, (one, other) in enumerate(zip(*texts, strict=False)) if one != other),
        min(map(len, texts)),
    )
    start = shared - MOST_SHOWN // 4 if shared > MOST_SHOWN * 3 // 4 else 0
    one, other = ("... " * bool(start) + _cut(text[start:], MOST_SHOWN) for text in texts)
    return one, other


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]} ... (and more)"


def _show(value: Plain) -> str:
    if not isinstance(value, list):
        return repr(value)
    kind, *items = value
    if kind in ("bool", "opaque"):
        return str(items[0])
    if kind == "object":
        return f"{items[0]}({', '.join(f'{name}={_show(item)}' for name, item in items[1][1:])})"
    if kind == "set" and not items:
        return "set()"
    parts = [f"{_show(key)}: {_show(item)}" for key, item in items] if kind == "dict" else map(_show, items)
    comma = "," if kind == "tuple" and len(items) == 1 else ""
    return f"{BRACKETS[kind][0]}{', '.join(parts)}{comma}{BRACKETS[kind][1]}"


def kind_in_words(value: Plain) -> str:
    if isinstance(value, list):
        words = {"bool": "True or False", "dict": "a dictionary", "opaque": "something else"}
        return f"a {value[1]}" if value[0] == "object" else words.get(value[0], f"a {value[0]}")
    return "None" if value is None else "text" if isinstance(value, str) else "a number"
