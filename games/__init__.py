"""One package for each chapter, including those that a teacher or learner has added."""

from questbook.core.roots import added_roots

__path__ += [str(root / __name__) for root in added_roots()]
