"""Packs a learner's saved work into one zip, and marks it as the grader will find it."""

import json
import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from questbook import cards, course
from questbook.checking.credit import Scale
from questbook.checking.key import key_for
from questbook.checking.running import run_cases
from questbook.checking.verdict import borrows_reference
from questbook.core.errors import QuestbookError
from questbook.core.files import write_atomically
from questbook.course.folder import learner_folder
from questbook.hand_ins.answers import Found, find_answers
from questbook.hand_ins.documents import documents_in
from questbook.hand_ins.files import HAND_IN_MARKER, StudentFiles, folder_entries, read_entries
from questbook.hand_ins.projects import project_in
from questbook.keeping import record
from questbook.sharing.client import Unreachable, classroom


def saved_work() -> StudentFiles:
    entries = [
        each for each in folder_entries(learner_folder()) if each.parts[-1].endswith((".ipynb", ".py"))
    ]
    work = read_entries(entries)
    if not work.files:
        raise QuestbookError(
            f"Nothing in {learner_folder()} can be handed in. {' '.join(work.troubles)}".strip()
        )
    return work


def zipped(work: StudentFiles, name: str) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        archive.writestr(
            HAND_IN_MARKER, json.dumps({"format": "questbook hand-in", "version": 1, "name": name})
        )
        for place, content in work.files.items():
            archive.writestr(place, content)
    return buffer.getvalue()


def hand_in_card(name: str) -> cards.Card:
    member = classroom().membership()
    name, work = str(name).strip() or (member.name if member else ""), saved_work()
    safe_name = re.sub(r"[^\w\- ]", "_", name)[:60]
    path, content = learner_folder() / f"{safe_name or 'hand-in'}.zip", zipped(work, name)
    try:
        write_atomically(path, content)
    except OSError as error:
        raise QuestbookError(f"Could not write {path} ({error.strerror}). Is the folder read-only?") from None
    scores, worries = _scores(work)
    if name.casefold() == "your name":
        worries.append("That zip is called Your Name. Run `hand_in` again, with your own name in the quotes.")
    body = sum(map(cards.line, scores or ["No saved notebook has an answer in it yet."]), cards.NOTHING)
    if member:
        try:
            classroom().deliver(content)
            body += cards.line("Your teacher has it already, so there is nothing to upload.")
        except Unreachable as error:
            worries.append(f"{error} It will be sent when the class server is back, if a lesson is open.")
        except QuestbookError as error:
            worries.append(f"The class server did not take it. {error}")
    card = cards.framed(cards.GREEN if scores else cards.AMBER, f"Hand in this file: `{path}`", body)
    return sum(map(cards.warning, worries), card)


def _scores(work: StudentFiles) -> tuple[list[str], list[str]]:
    chapters, progress = list(course.chapters().values()), record.load()
    documents, worries = documents_in(work)
    found = find_answers(documents, chapters)
    scores, unsaved = [], []
    for chapter in chapters:
        shares = {name: _share(chapter, name, found[name]) for name in chapter.exercises}
        unsaved += [name for name, share in shares.items() if share < 1 and progress.of(name).passed]
        if any(found[name].versions for name in shares):
            points = {name: exercise.points for name, exercise in chapter.exercises.items()}
            earned, passed = sum(shares[name] * points[name] for name in shares), [*shares.values()].count(1)
            scores.append(
                f"{chapter.title}: {passed} of {len(shares)} saved answers pass, "
                f"for about {round(earned, 1):g} of {sum(points.values())} points."
            )
    scores += [
        f"{chapter.title}: your project is in the zip, for your teacher to mark."
        for chapter in chapters
        if project_in(documents, [chapter])
    ]
    if names := ", ".join(f"`{name}`" for name in unsaved):
        worries.append(
            f"You have passed {names}, but your saved notebooks do not show it. "
            "Make sure that each answer is in its cell, choose File, Save All, and run `hand_in` again."
        )
    return scores, worries + [each.note for each in found.values() if each.note and not each.versions]


def _share(chapter: course.Chapter, name: str, found: Found) -> float:
    best = 0.0
    for code in found.versions:
        if best < 1 and not borrows_reference(code):
            key = key_for(chapter, name)
            outcomes = run_cases(key.exercise, record.stand_ins(chapter).with_answer(name, code), key.cases)
            best = max(best, Scale(key, len(key.cases)).share(key.faults(outcomes)))
    return best
