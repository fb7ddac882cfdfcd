"""Derives learners' copies of the lessons from the course's notebooks."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from questbook import course
from questbook.checking.reference import solutions, stub
from questbook.core.errors import QuestbookError, did_you_mean
from questbook.core.files import unused_path, write_atomically
from questbook.course import Chapter
from questbook.course.editions import edition_of, record_edition
from questbook.course.folder import DATA
from questbook.course.lesson import LESSON_LINK, Lesson, checked_in, notebook_bytes

BEGIN_LINE = re.compile(r"^## \[Begin here.*", re.MULTILINE)
GRADED_NOTE = (
    "> **This copy is for graded work, so it differs from what the lessons say.** It has no built-in rules: "
    "each part of a game opens once you have written the rules that it needs. Where a lesson says to play "
    "and the game is not ready, carry on. `check` and `hint` work, but `show_me` and `solution` do not. "
    'When you have finished, save, and run `from questbook import hand_in` and `hand_in("Your Name")`.\n\n'
)
CHAPTER_ROW = re.compile(r"^\| \[.*?\]\((?P<folder>\w+)/.*\n", re.MULTILINE)


class CourseFile(NamedTuple):
    """A file of a learner's folder: its place there, the course's own file, and how to make their copy."""

    place: str
    source: Path
    content: Callable[[], bytes]

    @property
    def is_notebook(self) -> bool:
        return self.source.suffix == ".ipynb"


def _files_of(chapter: Chapter) -> Iterator[Path]:
    for path in sorted(chapter.folder.rglob("*")):
        parts = path.relative_to(chapter.folder).parts
        is_hidden = any(part.startswith((".", "__")) for part in parts)
        if path.is_file() and not is_hidden:
            yield path


def first_page(chapters: Sequence[Chapter], graded: bool) -> bytes:
    """The first page, leading to just the chapters that are there, an instructor's own among them."""
    page = json.loads(fresh_notebook(course.LESSONS / course.FIRST_PAGE))
    guide = next(cell for cell in page["cells"] if BEGIN_LINE.search("".join(cell["source"])))
    text = "".join(guide["source"])
    rows = {match["folder"]: match[0] for match in CHAPTER_ROW.finditer(text)}
    table = [rows.get(each.folder.name) or f"| {_link(each, each.title)} | | |\n" for each in chapters]
    text = text.replace("".join(rows.values()), "".join(table))
    begin = f"## {_link(chapters[0], f'Begin here: {chapters[0].title} →')}"
    guide["source"] = BEGIN_LINE.sub(lambda _: begin, text).splitlines(keepends=True)
    if graded:
        page["cells"][0]["source"].insert(2, GRADED_NOTE)
    record_edition(page, edition_of(page))
    return notebook_bytes(page)


def _link(chapter: Chapter, text: str) -> str:
    place = chapter.lessons[0].place if chapter.lessons else chapter.folder.name
    return f"[{text}]({quote(place)})"


def fresh_notebook(
    path: Path,
    chapter: Chapter | None = None,
    answers: Mapping[str, str] | None = None,
    present: Collection[str] = (),
) -> bytes:
    """A notebook with no outputs, so that a learner sees each one appear, and with `answers` in it.

    Links to chapters that are not among the `present` folders lead to the first page instead.
    """

    def kept(link: re.Match[str]) -> str:
        if link["folder"] in present:
            return link[0]
        return f"[The first page](../{course.FIRST_PAGE})"

    cells = Lesson(path).cells
    notebook = json.loads(path.read_bytes()) | {"cells": cells}
    record_edition(notebook, edition_of(notebook))
    for cell in cells:
        source = cell["source"]
        if cell["cell_type"] == "code":
            for name in checked_in(source):
                if chapter and answers and name in answers:
                    source = source.replace(stub(chapter, name).source, answers[name].rstrip())
            cell.update(outputs=[], execution_count=None)
        elif present:
            source = LESSON_LINK.sub(kept, source)
        cell["source"] = source.splitlines(keepends=True)
    return notebook_bytes(notebook)


def course_files(
    chapters: Sequence[Chapter], *, solved: bool = False, graded: bool = False
) -> Iterator[CourseFile]:
    yield CourseFile(
        course.FIRST_PAGE, course.LESSONS / course.FIRST_PAGE, partial(first_page, chapters, graded)
    )
    present = {course.FIRST_PAGE, *(chapter.folder.name for chapter in chapters)}
    for chapter in chapters:
        answers = solutions(chapter) if solved else {}
        for source in _files_of(chapter):
            place = source.relative_to(chapter.folder.parent).as_posix()
            if source.suffix == ".ipynb":
                yield CourseFile(place, source, partial(fresh_notebook, source, chapter, answers, present))
            else:
                yield CourseFile(place, source, source.read_bytes)


def copy_missing(
    folder: Path, chapters: Sequence[Chapter], *, solved: bool = False, graded: bool = False
) -> None:
    """Add the files that a folder lacks. Nothing that is there is touched."""
    for file in course_files(chapters, solved=solved, graded=graded):
        path = folder / file.place
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, file.content(), durable=False)
    (folder / DATA).mkdir(exist_ok=True)


def find_lesson(words: str) -> Lesson:
    """The one lesson whose place, such as `01_castle_battle/2_peons.ipynb`, holds these words."""
    lessons = [lesson for chapter in course.chapters().values() for lesson in chapter.lessons]
    wanted = "/".join(words.replace("\\", "/").lower().split("/")[-2:])
    found = [lesson for lesson in lessons if wanted in lesson.place]
    if len(found) == 1:
        return found[0]
    if found:
        raise QuestbookError(
            f"{words!r} fits more than one lesson: {', '.join(each.place for each in found)}."
        )
    suggestion = did_you_mean(words, [lesson.path.stem for lesson in lessons])
    raise QuestbookError(f"No lesson is called {words!r}.{suggestion}")


def set_aside(folder: Path, lesson: Lesson) -> Path | None:
    """Move a learner's copy of a lesson out of the way, so that a fresh one can take its place."""
    path = folder / lesson.place
    return path.rename(unused_path(path, "old")) if path.exists() else None
