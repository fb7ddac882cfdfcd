"""One saved file as a workbook: its answers, and the pieces of it that Python cannot read."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from questbook.checking.own_modules import ModuleSource
from questbook.checking.statements import read_cell, words_of
from questbook.checking.versions import Version, readings_of, worked_definitions
from questbook.checking.workbook import Workbook
from questbook.course import Chapter
from questbook.hand_ins.documents import Document

CONTINUING_WORDS = ("else", "elif", "except", "finally")


class Piece(NamedTuple):
    """A code cell, or a part of one. `cell` counts from 0."""

    cell: int
    source: str


class SavedCells:
    def __init__(self, document: Document, modules: ModuleSource) -> None:
        self.document = document
        self.modules = modules
        self.pieces = [
            Piece(number, piece) for number, cell in enumerate(document.code) for piece in _pieces_of(cell)
        ]
        self.broken = [piece for piece in self.pieces if isinstance(read_cell(piece.source), Exception)]
        self.book = Workbook([piece.source for piece in self.pieces], modules)

    def versions(self, chapter: Chapter, name: str) -> Iterator[Version]:
        """Each definition, last first: as the file reads from the top, and then as its cells were run."""
        if not self.book.definitions(name):
            return
        yield from self._versions_in(self.book, self.pieces, chapter, name)
        if self._as_run:
            yield from self._versions_in(*self._as_run, chapter, name)

    def _versions_in(
        self, book: Workbook, pieces: list[Piece], chapter: Chapter, name: str
    ) -> Iterator[Version]:
        for index in worked_definitions(chapter, name, book):
            cell = pieces[book.cell_of[index]].cell + 1 if self.document.is_notebook else None
            for code in readings_of(chapter, name, book, index):
                yield Version(code, self.document.name, cell)

    @cached_property
    def _as_run(self) -> tuple[Workbook, list[Piece]] | None:
        run_at = {cell: count for cell, count in enumerate(self.document.run_at) if count is not None}
        run = [piece for piece in self.pieces if piece.cell in run_at]
        in_order = sorted(run, key=lambda piece: run_at[piece.cell])
        if not run or in_order == self.pieces:
            return None
        return Workbook([piece.source for piece in in_order], self.modules), in_order


def _pieces_of(cell: str) -> list[str]:
    """A cell with a syntax error is cut at its top-level lines, so that it costs one answer at most."""
    if not isinstance(read_cell(cell), Exception):
        return [cell]
    pieces = [""]
    follows_decorator = False
    for line in cell.splitlines(keepends=True):
        if _starts_a_statement(line):
            if not follows_decorator:
                pieces.append("")
            follows_decorator = line.startswith("@")
        pieces[-1] += line
    return pieces


def _starts_a_statement(line: str) -> bool:
    if not (line[0].isidentifier() or line[0] == "@"):
        return False
    return not line.startswith(CONTINUING_WORDS) or words_of(line)[0] not in CONTINUING_WORDS
