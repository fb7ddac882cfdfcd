"""Brings a learner's folder up to date with the course, and loses none of their work."""

import json
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from secrets import token_hex

from questbook.authoring.carrying_over import CarryOver, is_own_work, with_tags_of, with_unique_ids
from questbook.authoring.release import CourseFile, course_files
from questbook.core.files import clear_stale_drafts, unused_path, write_atomically
from questbook.course import Chapter
from questbook.course.editions import Cell, Edition, Notebook, edition_given, exercises_in
from questbook.course.folder import DATA
from questbook.course.lesson import NOTE_TAG, notebook_bytes

CELL_IDS_SINCE = 5
NOT_A_NOTEBOOK = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


class Update:
    """One run over a learner's folder. `news` is what to tell them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.added = 0
        self.news: list[str] = []
        self._renewed_folders: set[Path] = set()

    def run(self, chapters: Sequence[Chapter]) -> None:
        (self.folder / DATA).mkdir(parents=True, exist_ok=True)
        # Lessons go first, as a picture is renewed only along with one.
        for file in sorted(course_files(chapters), key=lambda file: not file.is_notebook):
            path = self.folder / file.place
            if not path.exists():
                self._add(file, path)
            elif file.is_notebook and not path.samefile(file.source):
                self._renew_lesson(file, path)
            elif path.suffix != ".py":
                self._renew_picture(file, path)
        for inner in self._folders_written_to(chapters):
            clear_stale_drafts(inner)

    def _folders_written_to(self, chapters: Sequence[Chapter]) -> Iterator[Path]:
        yield self.folder
        yield from (self.folder / chapter.folder.name for chapter in chapters)
        yield from (self.folder / DATA).glob("**/")

    def _add(self, file: CourseFile, path: Path) -> None:
        content = file.content()
        is_asked_for_afresh = any(path.parent.glob(f"{path.stem}.old-*"))
        if file.is_notebook and not is_asked_for_afresh and self._answers:
            notebook = json.loads(content)
            edition = _edition(notebook, file.place)
            notebook["cells"] = CarryOver([], edition, notebook["cells"], edition).cells(self._answers.get)
            content = notebook_bytes(notebook)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content, durable=False)
        self.added += 1

    def _renew_picture(self, file: CourseFile, path: Path) -> None:
        if self._renewed_folders.isdisjoint(path.parents) or path.read_bytes() == file.content():
            return
        shutil.copyfile(path, unused_path(path, "old"))
        write_atomically(path, file.content(), durable=False)

    def _renew_lesson(self, file: CourseFile, path: Path) -> None:
        new = json.loads(file.content())
        edition = _edition(new, file.place)
        try:
            old = _read(path)
            # With no record, all that differs from today's lesson is taken to be the learner's.
            given = edition_given(old, file.place) or Edition((), edition.cells)
            if given.version > edition.version or (given.cells, given.tags) == (edition.cells, edition.tags):
                return
            carry_over = CarryOver(old["cells"], given, new["cells"], edition)
            has_work = any(is_own_work(cell, given) for cell in old["cells"])
        except NOT_A_NOTEBOOK:
            self.news.append(
                f"{file.place} cannot be read, and is left as it is. For a new one, use --fresh."
            )
            return
        if sorted(given.cells.values()) == sorted(edition.cells.values()):
            new["cells"] = _retagged(old["cells"], carry_over)
        else:
            new["cells"] = carry_over.cells(lambda name: self._answers.get(name))
            self._tell_of_change(file, path, carry_over, new, has_work)
        new["metadata"] = old["metadata"] | new["metadata"] | _kernel_of(old)
        new["nbformat_minor"] = max(new["nbformat_minor"], CELL_IDS_SINCE)
        _replace_keeping_trust(path, notebook_bytes(new))

    def _tell_of_change(
        self, file: CourseFile, path: Path, carry_over: CarryOver, new: Notebook, has_work: bool
    ) -> None:
        sentences = _changes(carry_over)
        if path.parent != self.folder:
            self._renewed_folders.add(path.parent)
        if has_work:
            kept = unused_path(path, "old")
            shutil.copy2(path, kept)
            sentences.append(f"Your answers and your own cells are all here. Your old copy is `{kept.name}`.")
        if has_work or carry_over.old_exercises:
            self.news.append(f"{file.place} is newer. {' '.join(sentences)}")
            new["cells"].insert(1, _note(sentences))

    @cached_property
    def _answers(self) -> dict[str, Cell]:
        """The learner's cell for each exercise that they have tried, in case it moves to another lesson."""
        answers: dict[str, Cell] = {}
        for path in sorted(self.folder.glob("*/*.ipynb")):
            try:
                notebook = _read(path)
                given = edition_given(notebook, f"{path.parent.name}/{path.name}")
                is_a_copy = notebook["metadata"].get("questbook", {}).get("lesson", path.name) != path.name
                for cell in notebook["cells"]:
                    if given and not is_a_copy and is_own_work(cell, given):
                        answers |= dict.fromkeys(exercises_in(cell), cell)
            except (OSError, *NOT_A_NOTEBOOK):
                continue
        return answers


def _replace_keeping_trust(path: Path, content: bytes) -> None:
    """Jupyter shows a notebook's outputs in full only if this user's own Jupyter signed them."""
    import nbformat
    from nbformat.sign import NotebookNotary

    old = path.read_bytes()
    write_atomically(path, content)
    with suppress(OSError, sqlite3.Error, *NOT_A_NOTEBOOK):
        notary = NotebookNotary()
        if notary.check_signature(nbformat.reads(old.decode(), 4)):
            notary.sign(nbformat.reads(content.decode(), 4))


def _read(path: Path) -> Notebook:
    notebook: Notebook = json.loads(path.read_bytes())
    notebook.setdefault("metadata", {})
    for cell in notebook["cells"]:
        cell.setdefault("metadata", {})
    return notebook


def _edition(fresh: Notebook, place: str) -> Edition:
    edition = edition_given(fresh, place)
    assert edition is not None
    return edition


def _kernel_of(notebook: Notebook) -> dict[str, object]:
    return {
        key: value for key, value in notebook["metadata"].items() if key in ("kernelspec", "language_info")
    }


def _retagged(cells: list[Cell], carry_over: CarryOver) -> list[Cell]:
    """No word has changed, so the learner's cells stay just as they are, in their own order."""
    given = {id(cell): carry_over.new[place] for place, cell in carry_over.theirs.items()}
    return with_unique_ids([with_tags_of(cell, given.get(id(cell), cell)) for cell in cells])


def _changes(carry_over: CarryOver) -> list[str]:
    added = []
    reset = []
    reworded = 0
    for place, cell in enumerate(carry_over.new):
        if not carry_over.is_changed(place):
            continue
        names = exercises_in(cell)
        added += [name for name in names if name not in carry_over.old_exercises]
        reset += [name for name in names if name in carry_over.old_exercises]
        if not names:
            reworded += 1
    sentences = []
    if added:
        sentences.append(f"New to this lesson: {_listed(added)}.")
    if reset:
        sentences.append(f"The starting code has changed for {_listed(reset)}, so read the task again.")
    if reworded:
        sentences.append(f"Cells that are new or reworded: {reworded}.")
    return sentences or ["Some cells have been taken out."]


def _listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _note(sentences: list[str]) -> Cell:
    source = f"> **This lesson has been updated.** {' '.join(sentences)} You can delete this note."
    return {"cell_type": "markdown", "id": token_hex(4), "metadata": {"tags": [NOTE_TAG]}, "source": source}
