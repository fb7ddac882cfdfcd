"""Finds what a student has written for a project, which no check can mark."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from questbook.course import Chapter
from questbook.course.lesson import LESSON_LINK, checked_in
from questbook.hand_ins.documents import Document

MOST_SHOWN = 100_000
GAME_METHOD = "def legal_moves"


def project_in(documents: list[Document], chapters: Sequence[Chapter]) -> str:
    """Every file and cell of a project that is not as it was handed out. Empty if there is none."""
    projects = [chapter for chapter in chapters if chapter.parts.rubric]
    parts = [part for chapter in projects for part in _own_parts(chapter, documents)]
    text = "\n\n".join(dict.fromkeys(parts))
    if len(text) <= MOST_SHOWN:
        return text
    return f"{text[:MOST_SHOWN]}\n# The rest is in the hand-in."


def _own_parts(chapter: Chapter, documents: list[Document]) -> Iterator[str]:
    starters = {path.name: path.read_text(encoding="utf-8") for path in chapter.folder.glob("*.py")}
    cells = [cell["source"] for lesson in chapter.lessons for cell in lesson.cells]
    given = {_bare(text) for text in ["", *cells, *starters.values()]}
    names = [PurePosixPath(name).stem for name in [*starters, *(each.place for each in chapter.lessons)]]
    titles = {_bare(lesson.cells[0]["source"]) for lesson in chapter.lessons}
    for document in documents:
        path = PurePosixPath(document.name)
        # Students rename files, and course systems add to their names.
        if (
            chapter.folder.name in path.parts
            or any(name in path.name for name in names)
            or titles & {*map(_bare, document.prose)}
            or any(GAME_METHOD in code for code in document.code)
        ):
            changed = [text for text in document.prose if not document.was_given("markdown", text)]
            changed += [code for code in document.code if _is_project(code, document)]
            own = [text for text in changed if _bare(text) not in given]
            if own:
                yield "\n\n".join([f"# ---- {document.name} ----", *own])


def _is_project(code: str, document: Document) -> bool:
    """Not an exercise's cell, or a lone call such as `hand_in("Ann")`."""
    if not document.is_notebook:
        return True
    return "\n" in code.strip() and not checked_in(code) and not document.was_given("code", code)


def _bare(text: str) -> str:
    """A pack of a few chapters changes the links to the rest, so links do not count."""
    return "".join(LESSON_LINK.sub("", text).split())
