"""The set of rules that an engine is handed: built-in ones, and the learner's own in their place."""

import ast
import linecache
import warnings
import zlib
from collections import ChainMap
from collections.abc import Collection, Mapping
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from questbook.checking import answer_module
from questbook.checking.guard import YOURS, add_steps, compile_lines, guarded, meter
from questbook.checking.imports import RULES_VARIABLE, FetchFromRules
from questbook.checking.loops import PASSES, BoundLoops, passes
from questbook.checking.scopes import DEFINITIONS, IMPORTS, names_bound
from questbook.checking.statements import free_names
from questbook.core.errors import MissingRule

BUILT_IN = "<built-in "
SOURCE_VARIABLE = "__source__"
ORIGIN_ATTRIBUTE = "__rule__"


class RuleOrigin(NamedTuple):
    """Kept on a rule that is a function or class, so that it is known again when an answer uses it."""

    rule: object
    name: str
    is_yours: bool
    namespace: dict[str, Any]


class Line(NamedTuple):
    """One compiled statement. As in a notebook, some may fail without undoing the answer beside them."""

    code: CodeType
    may_fail: bool = False


class Rules:
    """`rules.judge` is the rule called `judge`. Each is built from its code when it is first asked for.

    Every rule has a namespace of its own, so two answers may use one helper's name for different things.
    A rule that calls another gets it from this same set. The rules in `yours` count their steps.
    """

    def __init__(self, names: Collection[str], code: Mapping[str, str], yours: Collection[str] = ()) -> None:
        self.names = names
        self.code = code
        self.yours = frozenset(yours)
        self._building: set[str] = set()

    def __getattr__(self, name: str) -> Any:
        if name not in self.__dict__.get("names", ()):
            raise AttributeError(f"There is no rule called {name!r}.")
        if name not in self.code:
            raise MissingRule(name)
        self._building.add(name)
        try:
            rule = self._build(name)
        finally:
            self._building.discard(name)
        setattr(self, name, rule)
        return rule

    def __deepcopy__(self, memo: object) -> "Rules":
        return self

    def has(self, name: str) -> bool:
        """False only in a graded pack, for a rule that the learner has yet to write."""
        return name in self.code

    def with_answers(self, answers: Mapping[str, str]) -> "Rules":
        code = ChainMap(dict(answers), self.code)  # type: ignore[arg-type]
        return Rules(self.names, code, self.yours.union(answers))

    def with_answer(self, name: str, code: str) -> "Rules":
        return self.with_answers({name: code})

    def needed_by(self, code: str) -> dict[str, Any]:
        """The rules that some code uses without defining them."""
        return {name: self._stand_in(name) for name in free_names(code) if name in self.names}

    def _stand_in(self, name: str) -> Any:
        if name in self._building or name not in self.code:
            return lambda *args, **keywords: getattr(self, name)(*args, **keywords)
        return getattr(self, name)

    def _build(self, name: str) -> Any:
        code = self.code[name]
        is_yours = name in self.yours
        namespace: dict[str, Any] = {
            "__name__": answer_module.__name__,
            SOURCE_VARIABLE: code,
            PASSES: passes,
        }
        namespace[RULES_VARIABLE] = _MyRules(self, namespace)
        namespace |= self.needed_by(code)
        lines = _compiled(name, code, is_yours, bool(self.yours))
        if meter.is_running:
            _run(lines, namespace)
        else:
            with guarded():
                _run(lines, namespace)
        if name not in namespace:
            raise NameError(f"name {name!r} is not defined", name=name)
        rule = namespace[name]
        if isinstance(rule, FunctionType | type) and rule.__module__ == answer_module.__name__:
            setattr(rule, ORIGIN_ATTRIBUTE, RuleOrigin(rule, name, is_yours, namespace))
        return rule


class _MyRules:
    """What `questbook.my_rules` is to an answer. Another chapter's rule has been written in beside it."""

    def __init__(self, rules: Rules, namespace: dict[str, Any]) -> None:
        self._rules = rules
        self._namespace = namespace

    def __getattr__(self, name: str) -> Any:
        if name not in self._rules.names and name in self._namespace:
            return self._namespace[name]
        return getattr(self._rules, name)


def origin_of(value: object) -> RuleOrigin | None:
    if not isinstance(value, FunctionType | type):
        return None
    origin: RuleOrigin | None = getattr(value, ORIGIN_ATTRIBUTE, None)
    # A subclass or a wrapper picks the attribute up too.
    return origin if origin and origin.rule is value else None


def _run(lines: tuple[Line, ...], namespace: dict[str, Any]) -> None:
    for line in lines:
        try:
            exec(line.code, namespace)
        except Exception:
            if not line.may_fail:
                raise


@lru_cache(maxsize=1024)
def _compiled(name: str, code: str, is_yours: bool, meets_yours: bool) -> tuple[Line, ...]:
    owner = YOURS if is_yours else BUILT_IN
    filename = f"{owner}{name} {zlib.crc32(code.encode()):x}>"
    linecache.cache[filename] = (len(code), None, [f"{line}\n" for line in code.split("\n")], filename)
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(code)
    if not is_yours:
        if meets_yours and "while" in code:
            BoundLoops().visit(tree)
        return (Line(compile_lines(tree.body, filename)),)
    if "my_rules" in code:
        FetchFromRules().visit(tree)
    add_steps(tree)
    return tuple(Line(compile_lines([node], filename), _may_fail(node, name)) for node in tree.body)


def _may_fail(node: ast.stmt, answer: str) -> bool:
    if isinstance(node, DEFINITIONS):
        return False
    bound = names_bound(node)
    if isinstance(node, (*IMPORTS, ast.Assign)):
        return bound <= {"*"}
    return answer not in bound
