"""Reads a student's notebooks and Python files into cells of code and prose."""

import json
from dataclasses import dataclass
from pathlib import PurePosixPath

from questbook.core.files import decode
from questbook.hand_ins.files import StudentFiles

MOST_CELL_CHARACTERS = 200_000
MOST_CODE_CHARACTERS = 2_000_000


@dataclass
class Document:
    name: str
    code: list[str]
    prose: list[str]


def documents_in(work: StudentFiles) -> tuple[list[Document], list[str]]:
    """The documents, and the troubles met in reading them."""
    documents, troubles, room = [], list(work.troubles), MOST_CODE_CHARACTERS
    for name, content in work.files.items():
        text, short_name = decode(content), PurePosixPath(name).name
        try:
            if text.lstrip().startswith("{") or ".ipynb" in short_name.lower():
                document = _notebook(name, text)
            elif name.lower().endswith((".py", ".py.txt")):
                document = Document(name, [text], [])
            else:
                continue
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if ".ipynb" in short_name.lower() or '"cell_type"' in text:
                cause = "is empty" if not text.strip() else "is not a whole notebook"
                troubles.append(f"unreadable: {short_name} {cause}")
            continue
        room -= sum(map(len, document.code))
        if room < 0 or any(len(cell) > MOST_CELL_CHARACTERS for cell in document.code):
            troubles.append(f"unreadable: {short_name} has more code than the limit")
            document.code = [
                cell if room >= 0 and len(cell) <= MOST_CELL_CHARACTERS else "" for cell in document.code
            ]
        documents.append(document)
    return documents, troubles


def _notebook(name: str, text: str) -> Document:
    notebook, document = json.loads(text, strict=False), Document(name, [], [])
    # Before version 4 of the format, cells stood in worksheets and kept their code under "input".
    for sheet in notebook.get("worksheets", [notebook]):
        for cell in sheet["cells"]:
            source = "".join(cell.get("source") or cell.get("input") or "")
            (document.code if cell["cell_type"] == "code" else document.prose).append(source)
    document.code += [""] * (not document.code)
    return document
