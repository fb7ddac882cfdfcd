"""Tells the learner when the code that was judged may not be the code in front of them."""

import ast
import linecache
from collections.abc import Sequence
from difflib import get_close_matches

from questbook import cards, course
from questbook.checking.imports import rules_used
from questbook.checking.live.history import cells_run
from questbook.checking.reference import is_constant
from questbook.checking.scopes import DEFINITIONS
from questbook.checking.statements import (
    Statement,
    bound_names,
    definition_in,
    join,
    readable_statements,
    statements,
    tries_to_define,
)
from questbook.keeping.record import Progress
from questbook.notebook.caller import Request

MOST_SHOWN = 3_000
LIKENESS_OF_A_MISSPELLING = 0.75


class JudgedCode:
    def __init__(self, request: Request, code: str) -> None:
        self.request = request
        self.name = request.name
        self.code = code
        cell = readable_statements("".join(linecache.getlines(request.frame.f_code.co_filename)))
        self.above = [each for each in cell if each.node.lineno <= request.frame.f_lineno]
        self.is_in_this_cell = self._is_in_this_cell()

    def _is_in_this_cell(self) -> bool:
        setting = [each for each in self.above if self.name in each.binds]
        if not setting or setting[-1].is_conditional or setting[-1].is_import:
            return False
        return self.request.namespace.get(self.name) is self.request.thing

    def doubt(self) -> str:
        """Why the learner may believe that other code was judged, or nothing."""
        if self.is_in_this_cell:
            return ""
        helpers = bound_names(self.code)
        others = [each for each in self.above if not each.binds & helpers and self.name not in each.reads_now]
        if slip := misspelling_of(self.name, others):
            return f"This cell defines `{slip}`, but the exercise is `{self.name}`. Mend the spelling."
        if self._latest_try_failed():
            return (
                f"The latest cell to define `{self.name}` stopped with an error. Mend that, and run it again."
            )
        return ""

    def _latest_try_failed(self) -> bool:
        judged = definition_in(self.code, self.name)
        for cell in reversed(cells_run(self.request.namespace)):
            if tries_to_define(cell.source, self.name):
                reached = [each for each in readable_statements(cell.source) if self.name in each.binds]
                return cell.has_failed and not (judged and reached and judged.says_the_same_as(reached[-1]))
        return False

    def card(self) -> cards.Card:
        """Whatever was judged that does not stand in the cell just run."""
        if not self.is_in_this_cell:
            return _listing("This is the code that was checked, from a cell that ran earlier:", self.code)
        here = frozenset[str]().union(*(each.binds for each in self.above))
        parts = statements(self.code)
        elsewhere = [each for each in parts if each.binds and not each.is_import and not each.binds & here]
        if not elsewhere or is_constant(self.request.chapter, self.name):
            return cards.NOTHING
        return _listing("It also uses this, as it stands now:", join(elsewhere))

    def stand_ins_card(self, progress: Progress) -> cards.Card:
        """Says so when calling the answer would use a helper of theirs that the check did not."""
        card = cards.NOTHING
        for helper in sorted(rules_used(self.code, self.request.chapter.exercises) - {self.name}):
            work = progress.of(helper)
            if work.draft or not work.passed:
                note = f"The built-in `{helper}` stood in for yours, which has not passed its own check."
                card += cards.line(note, faint=True)
        return card


def misspelling_of(name: str, parts: Sequence[Statement]) -> str | None:
    """A name that these statements define, and that looks like a try at `name`."""
    defining = [each for each in parts if isinstance(each.node, (*DEFINITIONS, ast.Assign))]
    by_letters = {_letters(bound): bound for each in defining for bound in each.binds if bound != name}
    for match in get_close_matches(_letters(name), by_letters, cutoff=LIKENESS_OF_A_MISSPELLING):
        if course.chapter_of(by_letters[match]) is None:
            return by_letters[match]
    return None


def _letters(name: str) -> str:
    return name.lower().replace("_", "")


def _listing(heading: str, code: str) -> cards.Card:
    if len(code) > MOST_SHOWN:
        code = f"{code[:MOST_SHOWN]} ... (and more)"
    return cards.line(heading, faint=True) + cards.code(code)
