"""One package for each chapter, including those that a teacher or learner has added."""

from questbook.core.roots import added_roots
from questbook.course import refuse_if_left_out

__path__ += [str(root / __name__) for root in added_roots()]


def __getattr__(name: str) -> object:
    """Python asks here before it imports a game, so a lesson's first cell can say why it will not work."""
    refuse_if_left_out(name)
    raise AttributeError(f"module 'games' has no attribute {name!r}")
