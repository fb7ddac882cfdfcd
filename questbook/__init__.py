"""What a learner imports at the top of every lesson."""

from questbook.notebook.classes import join, leave, raise_hand
from questbook.notebook.commands import (
    check,
    export,
    hand_in,
    hint,
    my_answer,
    predict,
    progress,
    quiz,
    show_me,
    solution,
)
from questbook.notebook.kernel import listen_to_cells

listen_to_cells()

__all__ = [
    "check",
    "export",
    "hand_in",
    "hint",
    "join",
    "leave",
    "my_answer",
    "predict",
    "progress",
    "quiz",
    "raise_hand",
    "show_me",
    "solution",
]
