"""Finds the panel that a cell made the last time that it was run."""

from collections import Counter
from typing import Any

from IPython.core.getipython import get_ipython

_made_by_run: Counter[str] = Counter()
_latest: dict[tuple[str, int], Any] = {}


def take_place(panel: object) -> Any:
    """Note a new panel of the running cell, and return the one that it replaces, or None."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId")
    if cell is None:
        return None
    run = request["header"]["msg_id"]
    place = cell, _made_by_run[run]
    _made_by_run[run] += 1
    earlier = _latest.get(place)
    _latest[place] = panel
    return earlier
