"""The learner's progress and answers, kept in their folder."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from questbook import cards, course
from questbook.checking.reference import is_graded, reference_rules
from questbook.checking.rules import Rules
from questbook.core.store import DamagedFile, Store, StoreError
from questbook.course.folder import DATA, learner_folder


@dataclass
class ExerciseRecord:
    """One exercise: the code of the latest answer that passed, and of any later one that did not."""

    passed: str | None = None
    draft: str | None = None
    help_taken: int = 0


@dataclass
class Progress:
    exercises: dict[str, ExerciseRecord] = field(default_factory=dict)

    def of(self, name: str) -> ExerciseRecord:
        return self.exercises.get(name, ExerciseRecord())


# What could not be saved, by file. It still counts until the kernel stops.
_unsaved: dict[str, dict[str, ExerciseRecord]] = {}


def progress_store(folder: Path | None = None) -> Store[Progress]:
    return _store_in(folder or learner_folder())


@cache
def _store_in(folder: Path) -> Store[Progress]:
    return Store(folder / DATA / "progress.json", "questbook progress", Progress, merge=_merged)


def _merged(older: Progress, newer: Progress) -> Progress:
    """A pass in either counts."""
    both = Progress(older.exercises | newer.exercises)
    for name, old in older.exercises.items():
        work = both.exercises[name]
        if not (work.passed or work.draft):
            work.draft = old.draft
        work.passed = work.passed or old.passed
        work.help_taken = max(work.help_taken, old.help_taken)
    return both


def load() -> Progress:
    store = progress_store()
    try:
        stored = store.read()
    except StoreError as error:
        _tell_of(error)
        stored = _stored_if_readable(store)
    progress = stored or Progress()
    progress.exercises |= _unsaved.get(str(store.path), {})
    return progress


def change(name: str, edit: Callable[[ExerciseRecord], None]) -> Progress:
    """Edit the work on one exercise, and save it."""
    store = progress_store()
    unsaved = _unsaved.setdefault(str(store.path), {})

    def edited(stored: Progress | None) -> Progress:
        progress = stored or Progress()
        progress.exercises |= deepcopy(unsaved)
        edit(progress.exercises.setdefault(name, ExerciseRecord()))
        return progress

    try:
        progress = store.update(edited)
    except DamagedFile as error:
        _tell_of(error)
        return change(name, edit)
    except StoreError as error:
        cards.warning(f"{error} Your work counts until this notebook's kernel stops.").show()
        progress = edited(_stored_if_readable(store))
        unsaved[name] = progress.of(name)
        return progress
    unsaved.clear()
    return progress


def _tell_of(error: StoreError) -> None:
    cards.warning(f"{error} The answers in your notebooks are untouched.").show()


def _stored_if_readable(store: Store[Progress]) -> Progress | None:
    try:
        return store.read()
    except StoreError:
        return None


def keep(name: str, code: str, *, passed: bool) -> Progress:
    """A wrong try is kept as a draft, and does not undo a pass."""

    def edit(work: ExerciseRecord) -> None:
        if passed:
            work.passed = code
            work.draft = None
        elif code:
            work.draft = code

    return change(name, edit)


def stand_ins(chapter: course.Chapter) -> Rules:
    """What an answer gets when it calls other rules. A graded pack has only the learner's own to offer."""
    return learner_rules(chapter.name) if is_graded(chapter) else reference_rules(chapter)


def learner_rules(chapter_name: str, *, drafts: bool = False) -> Rules:
    """The built-in rules, with the learner's passed answers (and, if asked, their drafts) in their place."""
    chapter = course.chapter(chapter_name)
    progress = load()
    yours = {}
    for name in chapter.exercises.keys() & progress.exercises.keys():
        work = progress.exercises[name]
        if drafts and work.draft:
            yours[name] = work.draft
        elif work.passed:
            yours[name] = work.passed
    return reference_rules(chapter).with_answers(yours)
