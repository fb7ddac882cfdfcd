"""One file for each exercise, with its solution, other right answers and known mistakes."""

from questbook.core.roots import added_roots

__path__ += [str(root / __name__) for root in added_roots()]
