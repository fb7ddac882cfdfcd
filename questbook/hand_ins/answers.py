"""Finds a student's answers in their files, by the names that they define."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath

from questbook.checking import reference
from questbook.checking.workbook import DEFINITIONS, IMPORTS, UNREADABLE, Statement, Workbook, read_cell
from questbook.course import Chapter
from questbook.course.lesson import LESSON_LINK
from questbook.hand_ins.documents import Document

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


def find_answers(documents: Sequence[Document], chapters: Sequence[Chapter]) -> dict[str, Found]:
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
    return found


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
        if LESSON_LINK.sub("", cell) not in _lesson_prose(chapter) and not found.note:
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
    return frozenset(LESSON_LINK.sub("", cell["source"]) for cell in cells if cell["cell_type"] != "code")
