"""How often a process that works through a batch looks for garbage."""

import gc

OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_garbage_seldom() -> None:
    """A batch makes many short-lived lists and few cycles, so most searches for those are wasted."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
