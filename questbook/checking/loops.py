"""Bounds the `while` loops of built-in rules, which may go round for ever on what a learner's rule gave them.

The guard cannot see such a loop, as it need not call the learner's code again. Counting its passes costs
next to nothing, and leaves the learner's own steps as they are.
"""

import ast
from collections.abc import Iterator
from itertools import repeat

from questbook.checking.guard import Stopped, meter

PASSES = "__passes__"
# The longest sound loop visits each square of Color Defense's largest board, which has about 10,000.
MOST_PASSES = 50_000


class WentInCircles(Stopped):
    """A built-in rule's loop did not end."""


def passes() -> Iterator[None]:
    if not meter.is_running:
        yield from repeat(None)
    yield from repeat(None, MOST_PASSES)
    raise WentInCircles("sent a built-in rule round in circles")


class BoundLoops(ast.NodeTransformer):
    """Turns `while test:` into `for _ in passes():`, which is left as soon as the test fails."""

    def visit_While(self, node: ast.While) -> ast.stmt:
        self.generic_visit(node)
        leave = ast.If(ast.UnaryOp(ast.Not(), node.test), [*node.orelse, ast.Break()], [])
        source = ast.Call(ast.Name(PASSES, ast.Load()), [], [])
        loop = ast.For(ast.Name("__pass__", ast.Store()), source, [leave, *node.body], [])
        return ast.fix_missing_locations(ast.copy_location(loop, node))
