"""Partial credit: how much of a rule an answer gets right."""

from collections import Counter
from collections.abc import Sequence

from questbook.checking.key import Fault, Key
from questbook.checking.plain import plain
from questbook.checking.running import inputs_of

MOST_IF_WRONG = 0.9


class Scale:
    """Right cases count only beyond those that the best constant answer would get, such as `return True`.

    The cases that a learner sees and the fresh ones are scored apart, and the lower score counts, so that
    remembering the visible cases earns nothing.
    """

    def __init__(self, key: Key, visible: int) -> None:
        effects = [
            repr(
                (outcome.result, outcome.printed, outcome.inputs != plain(inputs_of(case)) and outcome.inputs)
            )
            for case, outcome in zip(key.cases, key.expected, strict=True)
        ]
        groups = [group for group in (slice(visible), slice(visible, None)) if effects[group]]
        self.free = [(group, Counter(effects[group]).most_common(1)[0][1]) for group in groups]

    def share(self, faults: Sequence[Fault | None]) -> float:
        if not any(faults):
            return 1.0
        shares = [MOST_IF_WRONG]
        for group, free in self.free:
            if any(its := faults[group]):
                shares.append(max(0, its.count(None) - free) / max(1, len(its) - free))
        return round(min(shares), 2)
