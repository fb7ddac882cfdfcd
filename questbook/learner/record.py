"""The learner's progress and answers, kept in their folder."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

from questbook import course
from questbook.checking.reference import is_graded, reference_rules, solutions
from questbook.folder import DATA, learner_folder
from questbook.learner import cards
from questbook.rules import Rules
from questbook.store import DamagedFile, Store, StoreError


@dataclass
class Work:
    """One exercise: the code of the latest answer that passed, and of any later one that did not."""

    passed: str | None = None
    draft: str | None = None
    help_taken: int = 0


@dataclass
class Progress:
    exercises: dict[str, Work] = field(default_factory=dict)

    def work(self, name: str) -> Work:
        return self.exercises.get(name, Work())


# What could not be saved, by file. It still counts until the kernel stops.
_unsaved: dict[str, dict[str, Work]] = {}


def progress_store(folder: Path | None = None) -> Store[Progress]:
    return Store((folder or learner_folder()) / DATA / "progress.json", "questbook progress", Progress)


def load() -> Progress:
    store, stored = progress_store(), None
    try:
        stored = store.read()
    except StoreError as error:
        cards.warning(f"{error} The answers in your notebooks are untouched.").show()
        if isinstance(error, DamagedFile):
            with suppress(StoreError):
                stored = store.read()
    progress = stored or Progress()
    progress.exercises |= _unsaved.get(str(store.path), {})
    return progress


def change(name: str, edit: Callable[[Work], None]) -> Progress:
    """Edit the work on one exercise, and save it if that changed anything."""
    progress, store = load(), progress_store()
    unsaved = _unsaved.setdefault(str(store.path), {})
    work = deepcopy(progress.work(name))
    edit(work)
    if work == progress.work(name) and not unsaved:
        return progress

    def merged(stored: Progress | None) -> Progress:
        stored = stored or Progress()
        stored.exercises |= deepcopy(unsaved)
        edit(stored.exercises.setdefault(name, Work()))
        return stored

    try:
        progress = store.update(merged)
        unsaved.clear()
    except StoreError as error:
        progress.exercises[name] = unsaved[name] = work
        cards.warning(f"{error} Your work counts until this notebook's kernel stops.").show()
    return progress


def stand_ins(chapter: course.Chapter) -> Rules:
    """What an answer gets when it calls other rules. A graded pack has only the learner's own to offer."""
    return learner_rules(chapter.name) if is_graded(chapter) else reference_rules(chapter)


def learner_rules(chapter_name: str, *, drafts: bool = False) -> Rules:
    """The built-in rules, with the learner's passed answers (and, if asked, their drafts) in their place."""
    chapter, progress = course.chapter(chapter_name), load()
    yours = {}
    for name in chapter.exercises:
        work = progress.work(name)
        if code := (drafts and work.draft) or work.passed:
            yours[name] = code
    return Rules(chapter.exercises, solutions(chapter) | yours, yours)
