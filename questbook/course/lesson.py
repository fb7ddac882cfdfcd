"""One notebook of the course."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from questbook.core.errors import QuestbookError
from questbook.core.tokens import tokens_in

# Marks the note that says what has changed in a learner's copy.
NOTE_TAG = "questbook-note"
LESSON_LINK = re.compile(r"\[[^][]*\]\(\.\./(?P<folder>[^/)]+)[^)]*\)")


@dataclass(frozen=True)
class Lesson:
    path: Path

    @property
    def place(self) -> str:
        """Where the lesson stands in a learner's folder."""
        return f"{self.path.parent.name}/{self.path.name}"

    @cached_property
    def cells(self) -> list[dict[str, Any]]:
        try:
            cells = json.loads(self.path.read_bytes())["cells"]
            return [{**cell, "source": "".join(cell["source"])} for cell in cells]
        except (ValueError, LookupError, TypeError) as error:
            raise QuestbookError(
                f"The lesson {self.path} is damaged ({error}). Put back a sound copy, or move it away."
            ) from None

    @property
    def title(self) -> str:
        return str(self.cells[0]["source"].splitlines()[0].lstrip("# "))

    @cached_property
    def exercise_cells(self) -> dict[str, str]:
        """The source of the cell that sets each exercise: its stub, and its call to `check`."""
        code = [cell["source"] for cell in self.cells if cell["cell_type"] == "code"]
        return {name: source for source in code for name in checked_in(source)}


def checked_in(cell: str) -> list[str]:
    """The exercises that a cell calls `check` on, at its margin. The rest of it may be unreadable."""
    names = []
    for line in cell.splitlines():
        if line.startswith("check"):
            match [token.text for token in tokens_in(line)]:
                case ["check", "(", name, ")", *_] if name.isidentifier():
                    names.append(name)
    return names


def notebook_bytes(notebook: dict[str, Any]) -> bytes:
    """A notebook laid out as Jupyter saves it."""
    text = json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True)
    return f"{text}\n".encode()
