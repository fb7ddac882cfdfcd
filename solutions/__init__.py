"""The reference rules of each chapter, and its known mistakes."""

from questbook.core.roots import added_roots

__path__ += [str(root / __name__) for root in added_roots()]
