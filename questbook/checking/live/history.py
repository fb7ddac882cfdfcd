"""The cells that a kernel has run. They are kept in its namespace, so that `%reset` clears them too."""

import linecache
from dataclasses import dataclass
from typing import Any

from questbook.checking.rules import SOURCE_VARIABLE

HISTORY_VARIABLE = "_questbook_cells"
Namespace = dict[str, Any]


@dataclass
class CellRun:
    source: str
    has_failed: bool = False


def cells_run(namespace: Namespace) -> list[CellRun]:
    """Oldest first. A script, a module or a kept answer counts as one cell."""
    if HISTORY_VARIABLE in namespace:
        return list(namespace[HISTORY_VARIABLE])
    if "_ih" in namespace:
        return [CellRun(source) for source in namespace["_ih"]]
    if SOURCE_VARIABLE in namespace:
        return [CellRun(namespace[SOURCE_VARIABLE])]
    return [CellRun("".join(linecache.getlines(namespace.get("__file__") or "")))]


def note_start(namespace: Namespace, source: str) -> None:
    # IPython's own history is not enough, as tools such as nbval run cells with it turned off.
    if HISTORY_VARIABLE not in namespace:
        namespace[HISTORY_VARIABLE] = cells_run(namespace)
    namespace[HISTORY_VARIABLE].append(CellRun(source))


def note_supplied(namespace: Namespace, source: str) -> None:
    """Note code that was run on the learner's behalf, just before the cell that has started."""
    namespace[HISTORY_VARIABLE].insert(-1, CellRun(source))


def note_failure(namespace: Namespace, source: str) -> None:
    for cell in reversed(namespace.get(HISTORY_VARIABLE, [])):
        if cell.source == source:
            cell.has_failed = True
            return
