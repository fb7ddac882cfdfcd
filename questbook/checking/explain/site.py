"""Where an error happened: the piece of syntax that failed, and the values around it.

None of the learner's code is run again, so what one of their calls gave is usually not known.
"""

import ast
import inspect
import site
import sysconfig
from collections import ChainMap
from functools import cached_property
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, NoneType, TracebackType
from typing import Any

from pure_eval import CannotEval, Evaluator

from questbook.checking.explain.nodes import failed_node, names_in, never_returns_a_value, self_and_parents
from questbook.checking.guard import YOURS

COURSE_PACKAGES = ("questbook", "games")
LIBRARIES = (
    sysconfig.get_path("stdlib"),
    *site.getsitepackages(),
    site.getusersitepackages(),
    "<frozen ",
    "<string>",
)
INLINED_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
COMPREHENSION_FRAMES = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>")
KIND_OF_SYNTAX: dict[type, type] = {
    ast.JoinedStr: str,
    ast.List: list,
    ast.ListComp: list,
    ast.Tuple: tuple,
    ast.Dict: dict,
    ast.DictComp: dict,
    ast.Set: set,
    ast.SetComp: set,
    ast.Lambda: FunctionType,
}
KIND_GIVEN_BY_BUILT_IN: dict[str, type] = {
    **dict.fromkeys(["print", "append", "extend", "insert", "remove", "sort", "reverse", "add"], NoneType),
    **dict.fromkeys(["input", "upper", "lower", "title", "strip", "replace", "join"], str),
    **dict.fromkeys(["len", "count", "index"], int),
    **dict.fromkeys(["split", "sorted"], list),
}


class Unknown:
    """Stands for a value that cannot be worked out, and is the kind of that value."""


UNKNOWN = Unknown()


class Site:
    """The last step of a traceback that is in the learner's code or the course's, and not in a library."""

    def __init__(self, traceback: TracebackType) -> None:
        steps = [traceback]
        while steps[-1].tb_next:
            steps.append(steps[-1].tb_next)
        self.frames = [step.tb_frame for step in steps]
        self.step = next((step for step in reversed(steps) if not _is_library(step.tb_frame)), steps[-1])
        self.frame = self.step.tb_frame

    @property
    def is_in_an_answer(self) -> bool:
        return self.frame.f_code.co_filename.startswith(YOURS)

    @property
    def is_in_the_course(self) -> bool:
        return _package(self.frame) in COURSE_PACKAGES and not self.frame.f_code.co_filename.startswith("<")

    @cached_property
    def node(self) -> ast.AST | None:
        return failed_node(self.step)

    def value(self, node: ast.expr) -> Any:
        try:
            return self._evaluator[node]
        except CannotEval:
            return self._method(node) if isinstance(node, ast.Attribute) else UNKNOWN

    def kind(self, node: ast.expr) -> type:
        """The type of a value, which can often be told where the value itself cannot."""
        if type(node) in KIND_OF_SYNTAX:
            return KIND_OF_SYNTAX[type(node)]
        value = self.value(node)
        if value is not UNKNOWN:
            return type(value)
        if isinstance(node, ast.Call):
            return self._kind_given_by(node)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            return str if str in (self.kind(node.right), self.kind(node.left)) else Unknown
        if isinstance(node, ast.Name):
            return self._kind_of_loop_name(node.id)
        return Unknown

    def kinds_inside(self, node: ast.expr) -> list[type]:
        """The types of a collection's items, each once."""
        items = self.value(node)
        if type(items) not in (list, tuple, set, dict, str):
            return []
        return list(dict.fromkeys(map(type, items)))

    @cached_property
    def _evaluator(self) -> Evaluator:
        names = ChainMap(dict(self.frame.f_locals), self.frame.f_globals, self.frame.f_builtins)
        forgotten = [name for loop in self._forgotten_loops for name in names_in(loop.target)]
        if not forgotten:
            return Evaluator(names)
        return Evaluator({name: value for name, value in names.items() if name not in forgotten})

    @cached_property
    def _forgotten_loops(self) -> list[ast.comprehension]:
        """From Python 3.12, a comprehension has no frame, and its names are gone once an error leaves it."""
        if self.node is None or self.frame.f_code.co_name in COMPREHENSION_FRAMES:
            return []
        around = [each for each in self_and_parents(self.node) if isinstance(each, INLINED_COMPREHENSIONS)]
        return [loop for each in around for loop in each.generators]

    def _kind_given_by(self, call: ast.Call) -> type:
        function = self.value(call.func)
        if isinstance(function, type):
            return function
        if (function is min or function is max) and len(call.args) > 1:
            kinds = {self.kind(argument) for argument in call.args}
            return kinds.pop() if len(kinds) == 1 else Unknown
        if isinstance(function, BuiltinFunctionType):
            return KIND_GIVEN_BY_BUILT_IN.get(function.__name__, Unknown)
        if isinstance(function, FunctionType | MethodType) and never_returns_a_value(function.__code__):
            return NoneType
        return Unknown

    def _kind_of_loop_name(self, name: str) -> type:
        for loop in self._forgotten_loops:
            if isinstance(loop.target, ast.Name) and loop.target.id == name:
                kinds = self.kinds_inside(loop.iter)
                return kinds[0] if len(kinds) == 1 else Unknown
        return Unknown

    def _method(self, node: ast.Attribute) -> Any:
        """A method that is written in Python, which `pure_eval` does not look up."""
        if isinstance(node.value, ast.Call) and self.value(node.value.func) is super:
            return self._parents_method(node.attr)
        owner = self.value(node.value)
        holder = self.kind(node.value) if owner is UNKNOWN else owner
        function = inspect.getattr_static(holder, node.attr, None)
        if not isinstance(function, FunctionType):
            return UNKNOWN
        return function if isinstance(owner, type) else MethodType(function, owner)

    def _parents_method(self, name: str) -> Any:
        own_class = self.frame.f_locals.get("__class__", object)
        for parent in own_class.__mro__[1:]:
            if isinstance(vars(parent).get(name), FunctionType):
                return MethodType(vars(parent)[name], UNKNOWN)
        return UNKNOWN


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def _is_library(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(LIBRARIES) and _package(frame) not in COURSE_PACKAGES
