"""Reads saved cells without running them, and cuts out a definition with the statements that it needs."""

import ast
import builtins
from collections.abc import Collection, Sequence
from functools import cached_property

from questbook.checking.own_modules import Inliner, ModuleSource
from questbook.checking.scopes import FUNCTIONS, parameters
from questbook.checking.statements import Call, Statement, join, readable_statements, root_name

STAR = "*"
STORES = (ast.Assign, ast.AugAssign)


class Workbook:
    """The statements of some cells, in order. Cells that Python cannot read are left out.

    `modules` gives the source of the learner's own modules by name.
    """

    def __init__(self, cells: Sequence[str], modules: ModuleSource = lambda name: None) -> None:
        self.statements: list[Statement] = []
        self.cell_of: list[int] = []
        self._cell_ends: list[int] = []
        self._bindings: dict[str, list[int]] = {}
        inliner = Inliner(cells, modules)
        for number, cell in enumerate(cells):
            for statement in readable_statements(cell):
                for part in inliner.expand(statement):
                    self._add(part, number)
            self._cell_ends.append(len(self.statements))

    def _add(self, statement: Statement, cell: int) -> None:
        for name in statement.binds:
            self._bindings.setdefault(name, []).append(len(self.statements))
        self.statements.append(statement)
        self.cell_of.append(cell)

    def definitions(self, name: str) -> list[int]:
        """Where `name` is defined, first to last."""
        places = self._bindings.get(name, [])
        return [index for index in places if not isinstance(self.statements[index].node, ast.Delete)]

    def code_for(self, name: str, index: int, supplied: Collection[str], *, at_end: bool = True) -> str:
        """The definition of `name` at `index`, with the imports, constants and functions that it needs.

        Names in `supplied` are left for the caller to provide. Functions see names as they stand after
        the last cell or, without `at_end`, after the answer's own cell.
        """
        horizon = len(self.statements) if at_end else self._cell_ends[self.cell_of[index]]
        last_seen = min(self._next_binding(name, index), horizon)
        waiting = [index, *self._changes(name, index, last_seen)]
        needed: set[int] = set()
        while waiting:
            current = waiting.pop()
            if current in needed:
                continue
            needed.add(current)
            statement = self.statements[current]
            if current <= index and name in statement.reads_now:
                waiting += self._making(name, current)
            for names, before in ((statement.reads_now, current), (statement.reads_later, horizon)):
                for used in names:
                    if used != name and used not in supplied:
                        waiting += self._providing(used, before)
        return join(self.statements[each] for each in sorted(needed))

    def _providing(self, name: str, before: int) -> list[int]:
        """The statements that `name` depends on, when it is read just before `before`."""
        found = self._making(name, before)
        set_at = min(found, default=-1)
        found += [star for star in self.definitions(STAR) if set_at < star < before]
        if set_at >= 0 or name in vars(builtins):
            return found
        # Cells are often run out of order, so a name may be defined below its use.
        below = [index for index in self.definitions(name) if index >= before]
        if below:
            return found + self._making(name, self._next_binding(name, below[0]))
        return self.definitions(STAR)

    def _making(self, name: str, before: int) -> list[int]:
        """The statements that give `name` the value it has just before `before`."""
        chain = []
        start = -1
        for index in reversed(self._bindings.get(name, [])):
            if index >= before:
                continue
            start = index
            if isinstance(self.statements[index].node, ast.Delete):
                break
            chain.append(index)
            if not self.statements[index].is_conditional:
                break
        if chain:
            return chain + self._changes(name, start, before)
        return [index for index in range(start + 1, before) if name in self._changed_by_calls[index]]

    def _next_binding(self, name: str, after: int) -> int:
        later = [index for index in self._bindings.get(name, []) if index > after]
        return min(later, default=len(self.statements))

    def _changes(self, name: str, defined: int, before: int) -> list[int]:
        """The statements between two places that alter the value of `name`, under that name or another."""
        if self.statements[defined].is_import:
            # A call such as `castle_battle.play()` changes nothing, and must not be run.
            between = range(defined + 1, before)
            stores = [index for index in between if isinstance(self.statements[index].node, STORES)]
            return [index for index in stores if name in self.statements[index].changes]
        names = {name}
        found = []
        for index in range(defined + 1, before):
            statement = self.statements[index]
            if names & statement.changes or names & self._changed_by_calls[index]:
                found.append(index)
            elif isinstance(statement.node, ast.Assign) and root_name(statement.node.value) in names:
                names |= statement.binds
            else:
                names -= statement.binds
        return found

    @cached_property
    def _changed_by_calls(self) -> list[frozenset[str]]:
        """For each statement, the names that it alters by calling one of the learner's own functions."""
        return [self._changed_by(statement.calls_now, seen=frozenset()) for statement in self.statements]

    def _changed_by(self, calls: Sequence[Call], seen: frozenset[str]) -> frozenset[str]:
        names: frozenset[str] = frozenset()
        for call in calls:
            if call.function in self._bindings and call.function not in seen:
                for index in self._bindings[call.function]:
                    names |= self._changed_in(self.statements[index], call, seen | {call.function})
        return names

    def _changed_in(self, definition: Statement, call: Call, seen: frozenset[str]) -> frozenset[str]:
        """The globals that one call of a function alters, by name or through its parameters."""
        if not isinstance(definition.node, FUNCTIONS):
            return frozenset()
        changed = definition.changes_later | self._changed_by(definition.calls_later, seen)
        if not changed:
            return changed
        own = parameters(definition.node)
        given = [name for parameter, name in zip(own, call.arguments, strict=False) if parameter in changed]
        return changed.difference(own, definition.local_names).union(filter(None, given))
