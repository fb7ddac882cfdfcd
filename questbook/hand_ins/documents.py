"""Reads a student's notebooks and Python files into cells of code and prose."""

import json
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from questbook.core.files import decode
from questbook.course.editions import cell_digest, digests_given
from questbook.course.lesson import NOTE_TAG
from questbook.hand_ins.files import StudentFiles
from questbook.hand_ins.kept import is_note

MOST_CELL_CHARACTERS = 200_000
MOST_CODE_CHARACTERS = 2_000_000
SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")


@dataclass
class Document:
    """`run_at` is each code cell's place in the order that they were last run, or None.

    `python` is the version that ran it, and `rejected` has the numbers of the cells that it could not read.
    """

    name: str
    code: list[str]
    prose: list[str]
    is_notebook: bool = False
    run_at: list[int | None] = field(default_factory=list)
    python: tuple[int, int] | None = None
    rejected: set[int] = field(default_factory=set)
    given: frozenset[str] = frozenset()

    def was_given(self, cell_type: str, source: str) -> bool:
        """Whether a cell is as their edition of the lesson had it, which may not be today's."""
        return cell_digest({"cell_type": cell_type, "source": source}) in self.given


def documents_in(work: StudentFiles) -> tuple[list[Document], list[str]]:
    """The documents, and the troubles met in reading them."""
    documents = []
    troubles = list(work.troubles)
    room = MOST_CODE_CHARACTERS
    for name, content in work.files.items():
        if is_note(name):
            continue
        text = decode(content)
        short_name = PurePosixPath(name).name
        try:
            document = _document(name, text)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if ".ipynb" in short_name.lower() or '"cell_type"' in text:
                cause = "is not a whole notebook" if text.strip() else "is empty"
                troubles.append(f"unreadable: {short_name} {cause}")
            continue
        if document is None:
            continue
        room -= sum(map(len, document.code))
        longest = MOST_CELL_CHARACTERS if room >= 0 else 0
        if any(len(cell) > longest for cell in document.code):
            troubles.append(f"unreadable: {short_name} has more code than the limit")
            document.code = [cell if len(cell) <= longest else "" for cell in document.code]
        documents.append(document)
    return documents, troubles


def _document(name: str, text: str) -> Document | None:
    if text.lstrip().startswith("{") or ".ipynb" in PurePosixPath(name).name.lower():
        return _notebook(name, json.loads(text, strict=False))
    if name.lower().endswith((".py", ".py.txt")):
        return Document(name, [text], [])
    return None


def _notebook(name: str, notebook: dict[str, Any]) -> Document:
    document = Document(
        name, [], [], is_notebook=True, python=_python_of(notebook), given=digests_given(notebook)
    )
    # Before version 4 of the format, cells stood in worksheets and kept their code under "input".
    for sheet in notebook.get("worksheets", [notebook]):
        for cell in sheet["cells"]:
            source = "".join(cell.get("source") or cell.get("input") or "")
            if NOTE_TAG in (cell.get("metadata") or {}).get("tags", []):
                continue
            if cell["cell_type"] != "code":
                document.prose.append(source)
                continue
            if any(output.get("ename") in SYNTAX_ERRORS for output in cell.get("outputs") or []):
                document.rejected.add(len(document.code))
            count = cell.get("execution_count")
            document.run_at.append(count if isinstance(count, int) else None)
            document.code.append(source)
    if not document.code:
        document.code.append("")
    return document


def _python_of(notebook: dict[str, Any]) -> tuple[int, int] | None:
    match notebook.get("metadata"):
        case {"language_info": {"version": str(version)}}:
            major, _, rest = version.partition(".")
            minor = rest.partition(".")[0]
            if major.isdecimal() and minor.isdecimal():
                return int(major), int(minor)
    return None
