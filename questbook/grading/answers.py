"""Finds a student's answers in their files, by the names that they define."""

import ast
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath

from questbook.checking import reference
from questbook.checking.workbook import DEFINITIONS, IMPORTS, UNREADABLE, Statement, Workbook, read_cell
from questbook.course import Chapter
from questbook.grading.submissions import Work
from questbook.grading.text import decode

MOST_CELL_CHARACTERS = 200_000
MOST_CODE_CHARACTERS = 2_000_000
MOST_VERSIONS = 6
STATEMENT_START = re.compile(r"^(?=[A-Za-z_@])(?!else\b|elif\b|except\b|finally\b)", re.MULTILINE)


@dataclass
class Found:
    """Each version of an answer, by its code, with the file that it is in. `note` says why there is none."""

    versions: dict[str, str] = field(default_factory=dict)
    is_present: bool = False
    note: str = ""
    trouble: str = ""
    broken_code: str = ""


@dataclass
class Document:
    name: str
    code: list[str]
    prose: list[str]


def find_answers(work: Work, chapters: Sequence[Chapter]) -> tuple[dict[str, Found], list[str]]:
    """What there is for each exercise, and the troubles met in reading."""
    documents, troubles = documents_in(work)
    modules = {PurePosixPath(each.name).stem: each.code[0] for each in documents if each.name.endswith(".py")}
    found = {name: Found() for chapter in chapters for name in chapter.exercises}
    for document in documents:
        cells = [piece for cell in document.code for piece in _readable_pieces(cell)]
        book = Workbook(cells, modules.get)
        broken = [cell for cell in cells if isinstance(read_cell(cell), Exception)]
        for chapter in chapters:
            for name in chapter.exercises:
                if not _take_answer(chapter, name, book, document.name, found[name]):
                    _explain_absence(chapter, name, broken, document, found[name])
    return found, troubles


def documents_in(work: Work) -> tuple[list[Document], list[str]]:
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


def _readable_pieces(cell: str) -> list[str]:
    """A cell with a syntax error is cut at its top-level lines, so that it costs one answer at most."""
    if not isinstance(read_cell(cell), Exception):
        return [cell]
    pieces: list[str] = []
    for piece in STATEMENT_START.split(cell):
        if (
            pieces
            and pieces[-1].startswith("@")
            and not re.search(r"^(def|class) ", pieces[-1], re.MULTILINE)
        ):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces


def _take_answer(chapter: Chapter, name: str, book: Workbook, file: str, found: Found) -> bool:
    places = book.definitions(name)
    found.is_present |= bool(places)
    try:
        worked = [at for at in places if not reference.is_untouched(chapter, name, book.statements[at])]
        if not reference.is_constant(chapter, name):
            # `weakest = weakest(castles)`, in trying an answer out, is not a new answer.
            defined = [at for at in places if _defines_callable(book.statements[at])]
            worked = [at for at in worked if at in defined or not _uses_itself(name, book.statements[at])]
            worked = [at for at in worked if at in defined] or worked
        # A helper's name may be given a new meaning further down, and either meaning may be the one intended.
        for at_end in (False, True) if worked else ():
            if len(found.versions) < MOST_VERSIONS:
                found.versions.setdefault(
                    book.code_for(name, worked[-1], chapter.exercises, at_end=at_end), file
                )
    except UNREADABLE as error:
        _note_syntax_error(name, book.statements[places[-1]].source, error, file, found)
        return True
    return bool(worked)


def _defines_callable(statement: Statement) -> bool:
    value = getattr(statement.node, "value", None)
    return isinstance(statement.node, DEFINITIONS + IMPORTS) or isinstance(
        value, ast.Lambda | ast.Name | ast.Attribute
    )


def _uses_itself(name: str, statement: Statement) -> bool:
    return name in statement.uses[0] or isinstance(getattr(statement.node, "value", None), ast.Constant)


def _explain_absence(
    chapter: Chapter, name: str, broken: list[str], document: Document, found: Found
) -> None:
    file = PurePosixPath(document.name).name
    for cell in _defining(name, broken):
        _note_syntax_error(name, cell, read_cell(cell), file, found)
    for cell in _defining(name, document.prose):
        if cell not in _lesson_prose(chapter) and not found.note:
            found.is_present, found.broken_code = True, cell
            found.note = (
                f"In {file} this answer is in a Markdown or raw cell, so it never runs. Make it a Code cell."
            )
            found.trouble = f"{name} is not in a code cell"


def _note_syntax_error(name: str, code: str, error: object, file: str, found: Found) -> None:
    cause = (
        f"{error.msg}, at its line {error.lineno}" if isinstance(error, SyntaxError) else "it is too tangled"
    )
    found.is_present, found.broken_code = True, code
    found.note = f"Python cannot read this answer in {file}, because of a syntax error: {cause}."
    found.trouble = f"syntax error in {name}"


def _defining(name: str, cells: list[str]) -> Iterator[str]:
    pattern = rf"^[ \t]*((def|class)\s+{name}\b|{name}\s*=(?!=))"
    return (cell for cell in cells if name in cell and re.search(pattern, cell, re.MULTILINE))


@cache
def _lesson_prose(chapter: Chapter) -> frozenset[str]:
    cells = [cell for lesson in chapter.lessons for cell in lesson.cells]
    return frozenset(cell["source"] for cell in cells if cell["cell_type"] != "code")
