"""Partial credit: how much of a rule an answer gets right."""

from collections import Counter
from collections.abc import Sequence

from questbook.checking.key import Fault, Key
from questbook.checking.plain import plain
from questbook.checking.running import Outcome, inputs_of
from questbook.course.exercise import Case

MOST_IF_WRONG = 0.9


class Scale:
    """Right cases count only beyond those that the best constant answer would get, such as `return True`.

    The cases that a learner sees and the fresh ones are scored apart, and the lower score counts, so that
    remembering the visible cases earns nothing.
    """

    def __init__(self, key: Key, visible: int) -> None:
        effects = list(map(_effect, key.cases, key.expected))
        # Each group of cases, and how many of them the best constant answer gets right.
        self.groups: list[tuple[slice, int]] = []
        for group in (slice(visible), slice(visible, None)):
            if effects[group]:
                commonest = max(Counter(effects[group]).values())
                self.groups.append((group, commonest))

    def share(self, faults: Sequence[Fault | None]) -> float:
        if not any(faults):
            return 1.0
        shares = [MOST_IF_WRONG]
        for group, right_by_chance in self.groups:
            its_faults = faults[group]
            if any(its_faults):
                earned = max(0, its_faults.count(None) - right_by_chance)
                possible = max(1, len(its_faults) - right_by_chance)
                shares.append(earned / possible)
        return round(min(shares), 2)


def _effect(case: Case, outcome: Outcome) -> str:
    """All that the reference did on a case, as text that can be counted."""
    changed_inputs = outcome.inputs if outcome.inputs != plain(inputs_of(case)) else None
    return repr((outcome.result, outcome.printed, changed_inputs))
