"""What a learner imports at the top of every lesson."""

from questbook.learner.commands import check, export, hint, predict, progress, quiz, show_me, solution
from questbook.learner.tracebacks import explain_errors_in_cells

explain_errors_in_cells()

__all__ = ["check", "export", "hint", "predict", "progress", "quiz", "show_me", "solution"]
