"""Finds every version of a student's answers, among those that `check` kept and in their saved files."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import PurePosixPath

from questbook.checking.explain.syntax import why_unreadable
from questbook.checking.statements import UNREADABLE, read_cell, statements, tries_to_define, without_magics
from questbook.checking.versions import Version, worked_definitions
from questbook.course import Chapter
from questbook.course.lesson import LESSON_LINK
from questbook.hand_ins.documents import MOST_CELL_CHARACTERS, Document, documents_in
from questbook.hand_ins.files import StudentFiles
from questbook.hand_ins.kept import THIS_PYTHON, notes_in
from questbook.hand_ins.saved_cells import SavedCells

COPY_MARKS = ("-Copy", ".old-", " copy", "(")


@dataclass(frozen=True)
class Unreadable:
    """An answer that cannot be run. It `may_be_right` if the fault may be that this Python is too old."""

    code: str
    sentence: str
    trouble: str
    may_be_right: bool = False


def _modules_in(documents: list[Document]) -> dict[str, str]:
    """Each Python file's source, under each name that it may be imported by: `low`, `tools.low` and so on."""
    modules = {}
    for document in documents:
        if not document.is_notebook:
            parts = PurePosixPath(document.name).with_suffix("").parts
            for start in range(len(parts)):
                modules[".".join(parts[start:]).removesuffix(".__init__")] = document.code[0]
    return modules


class StudentAnswers:
    def __init__(self, work: StudentFiles) -> None:
        self.documents, troubles = documents_in(work)
        self.notes, note_troubles = notes_in(work)
        self.troubles = troubles + note_troubles
        modules = _modules_in(self.documents)
        self.files = [SavedCells(each, modules.get) for each in sorted(self.documents, key=_is_a_copy)]
        pythons = [note.python for note in self.notes] + [each.python for each in self.documents]
        self.python = max(filter(None, pythons), default=THIS_PYTHON)

    def versions(self, chapter: Chapter, name: str) -> Iterator[Version]:
        """What `check` kept comes first, as it may be newer than anything saved."""
        for code in self._kept(name):
            if _error_in(code) is None:
                yield Version(code)
        for file in self.files:
            yield from file.versions(chapter, name)

    def is_present(self, name: str) -> bool:
        """Whether the exercise is there at all, even untouched."""
        return any(file.book.definitions(name) for file in self.files)

    def is_attempted(self, chapter: Chapter, name: str) -> bool:
        if self._kept(name) or any(worked_definitions(chapter, name, file.book) for file in self.files):
            return True
        return self.unreadable(chapter, name) is not None

    def unreadable(self, chapter: Chapter, name: str) -> Unreadable | None:
        found = [*self._syntax_errors(name), *self._not_in_code_cells(chapter, name)]
        return max(found, key=lambda each: each.may_be_right, default=None)

    def too_new(self, name: str, code: str, cause: str) -> Unreadable:
        theirs = ".".join(map(str, self.python))
        ours = ".".join(map(str, THIS_PYTHON))
        sentence = (
            f"This was written on Python {theirs}, and marked on Python {ours}, which stopped at it "
            f"({cause}). It has no mark until it is marked on Python {theirs}."
        )
        return Unreadable(code, sentence, f"{name} needs Python {theirs}", may_be_right=True)

    @property
    def has_newer_python(self) -> bool:
        return self.python > THIS_PYTHON

    def is_said_to_have_passed(self, code: str) -> bool:
        """This earns no mark. It only tells a fault in the code from a fault in the marker's Python."""
        kept = [answer for note in self.notes for answers in note.answers.values() for answer in answers]
        return any(answer.has_passed and code in (answer.code, answer.respelt) for answer in kept)

    def _kept(self, name: str) -> list[str]:
        codes = []
        for note in self.notes:
            for answer in note.answers.get(name, []):
                needs_respelling = answer.respelt and _error_in(answer.code) is not None
                codes.append(answer.respelt if needs_respelling else answer.code)
        return codes

    def _syntax_errors(self, name: str) -> Iterator[Unreadable]:
        for code in self._kept(name):
            if error := _error_in(code):
                yield self._syntax_error(name, code, error, "the hand-in", failed_for_them=False)
        for file in self.files:
            for cell, source in file.broken:
                if tries_to_define(source, name):
                    place = PurePosixPath(file.document.name).name
                    failed_for_them = cell in file.document.rejected
                    yield self._syntax_error(name, source, read_cell(source), place, failed_for_them)

    def _syntax_error(
        self, name: str, code: str, error: object, place: str, failed_for_them: bool
    ) -> Unreadable:
        cause = "it is too long or too tangled"
        if isinstance(error, SyntaxError):
            cause = f"{error.msg}, at its line {error.lineno}"
        if self.has_newer_python and not failed_for_them:
            return self.too_new(name, code, cause)
        sentence = f"Python cannot read this answer in {place}, because of a syntax error: {cause}."
        sentence += f" {why_unreadable(without_magics(code))}"
        return Unreadable(code, sentence, f"syntax error in {name}")

    def _not_in_code_cells(self, chapter: Chapter, name: str) -> Iterator[Unreadable]:
        for document in self.documents:
            for cell in document.prose:
                if name in cell and _is_their_own(chapter, document, cell) and tries_to_define(cell, name):
                    place = PurePosixPath(document.name).name
                    sentence = (
                        f"In {place} this answer is in a Markdown or raw cell, so it never runs. "
                        "Make it a Code cell."
                    )
                    yield Unreadable(cell, sentence, f"{name} is not in a code cell")


def _is_a_copy(document: Document) -> bool:
    return any(mark in PurePosixPath(document.name).name for mark in COPY_MARKS)


def _error_in(code: str) -> Exception | None:
    if len(code) > 2 * MOST_CELL_CHARACTERS:
        return ValueError("too long")
    try:
        statements(code)
    except UNREADABLE as error:
        return error
    return None


def _is_their_own(chapter: Chapter, document: Document, prose: str) -> bool:
    if document.was_given("markdown", prose):
        return False
    return LESSON_LINK.sub("", prose) not in _lesson_prose(chapter)


@cache
def _lesson_prose(chapter: Chapter) -> frozenset[str]:
    cells = [cell for lesson in chapter.lessons for cell in lesson.cells]
    return frozenset(LESSON_LINK.sub("", cell["source"]) for cell in cells if cell["cell_type"] != "code")
