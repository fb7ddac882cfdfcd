"""The set of rules that an engine is handed: built-in ones, and the learner's own in their place."""

import builtins
from collections import ChainMap
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from questbook.checking.guard import Meter, compile_answer
from questbook.checking.workbook import free_names
from questbook.core.errors import MissingRule

GAME_STEPS = 1_000_000


class Rules:
    """`rules.judge` is the rule called `judge`. Each is built from its code when it is first asked for.

    Every rule has a namespace of its own, so two answers may use one helper's name for different things.
    A rule that calls another gets it from this same set. The rules in `yours` run under the meter.
    """

    def __init__(self, names: Collection[str], code: Mapping[str, str], yours: Collection[str] = ()) -> None:
        self.names = names
        self.code = code
        self.yours = frozenset(yours)
        self.meter = Meter(GAME_STEPS)
        self._building: set[str] = set()

    def __getattr__(self, name: str) -> Any:
        if name not in self.__dict__.get("names", ()):
            raise AttributeError(f"There is no rule called {name!r}.")
        if name not in self.code:
            raise MissingRule(name)
        self._building.add(name)
        try:
            rule = self.__dict__[name] = self._build(name)
        finally:
            self._building.discard(name)
        return rule

    def __deepcopy__(self, memo: object) -> "Rules":
        return self

    def has(self, name: str) -> bool:
        """False only in a graded pack, for a rule that the learner has yet to write."""
        return name in self.code

    def with_answer(self, name: str, code: str) -> "Rules":
        # A copy would read every solution's file.
        codes = ChainMap({name: code}, self.code)  # type: ignore[arg-type]
        return Rules(self.names, codes, self.yours | {name})

    def needed_by(self, code: str) -> dict[str, Any]:
        """The rules that some code uses without defining them."""
        return {name: self._stand_in(name) for name in free_names(code) if name in self.names}

    def _stand_in(self, name: str) -> Any:
        if name in self._building or name not in self.code:
            return lambda *args, **keywords: getattr(self, name)(*args, **keywords)
        return getattr(self, name)

    def _build(self, name: str) -> Any:
        code, guarded = self.code[name], name in self.yours
        # Dataclasses look their module up by name, so it has to be one that exists.
        namespace = {"__name__": __name__, **self.needed_by(code)}
        if guarded:
            namespace["__builtins__"] = vars(builtins) | self.meter.builtins()
        for statement, essential in compile_answer(name, code, guarded):
            # As in a notebook, a line that failed beside the answer does not undo the answer.
            with suppress(*() if essential else (Exception,)):
                exec(statement, namespace)
        if name not in namespace:
            raise NameError(f"name {name!r} is not defined", name=name)
        return namespace[name]
