"""Packs a learner's kept answers and saved files into one zip, and marks it as the grader will."""

import re
from functools import partial
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from questbook import cards, course
from questbook.checking.verdict import try_answer
from questbook.core.errors import QuestbookError
from questbook.core.files import write_atomically
from questbook.course.folder import learner_folder
from questbook.hand_ins.answers import StudentAnswers
from questbook.hand_ins.files import HAND_IN_MARKER, StudentFiles, folder_entries, read_entries
from questbook.hand_ins.kept import note_for
from questbook.hand_ins.marks import Mark, Marker
from questbook.hand_ins.projects import project_in
from questbook.keeping import record
from questbook.sharing.client import Unreachable, classroom


def hand_in_card(name: str) -> cards.Card:
    member = classroom().membership()
    name = str(name).strip()
    if member and not name:
        name = member.name
    work = _work_of(name)
    content = _zipped(work)
    path = _write(name, content)
    scores, worries = _preview(work)
    if name.casefold() == "your name":
        worries.append("That zip is called Your Name. Run `hand_in` again, with your own name in the quotes.")
    body = sum(map(cards.line, scores or ["You have not answered an exercise yet."]), cards.NOTHING)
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


def _work_of(name: str) -> StudentFiles:
    folder = learner_folder()
    work = read_entries(
        [each for each in folder_entries(folder) if each.parts[-1].endswith((".ipynb", ".py"))]
    )
    note = note_for(name, record.load())
    if not work.files and (work.troubles or not note.answers):
        raise QuestbookError(f"Nothing in {folder} can be handed in. {' '.join(work.troubles)}".strip())
    work.files[HAND_IN_MARKER] = msgspec.json.encode(note)
    return work


def _zipped(work: StudentFiles) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for place, content in work.files.items():
            archive.writestr(place, content)
    return buffer.getvalue()


def _write(name: str, content: bytes) -> Path:
    safe_name = re.sub(r"[^\w\- ]", "_", name)[:60]
    path = learner_folder() / f"{safe_name or 'hand-in'}.zip"
    try:
        write_atomically(path, content)
    except OSError as error:
        raise QuestbookError(f"Could not write {path} ({error.strerror}). Is the folder read-only?") from None
    return path


def _preview(work: StudentFiles) -> tuple[list[str], list[str]]:
    """What the work would score, and what the learner should look at before they send it."""
    answers = StudentAnswers(work)
    progress = record.load()
    scores = []
    worries = list(answers.troubles)
    for chapter in course.chapters().values():
        if any(answers.is_attempted(chapter, name) for name in chapter.exercises):
            marker = Marker(
                chapter, answers, partial(try_answer, chapter, stand_ins=record.stand_ins(chapter))
            )
            marks = {name: marker.mark(name) for name in chapter.exercises}
            scores += _score_lines(chapter, marks)
            worries += _worries(marks, progress)
        if project_in(answers.documents, [chapter]):
            scores.append(
                f"{chapter.title}: your project is in the zip as last saved, for your teacher to mark."
            )
    return scores, worries


def _score_lines(chapter: course.Chapter, marks: dict[str, Mark]) -> list[str]:
    exercises = chapter.exercises
    passed = [name for name, mark in marks.items() if mark.status == "passed"]
    earned = sum((mark.share or 0) * exercises[name].points for name, mark in marks.items())
    most = sum(exercise.points for exercise in exercises.values())
    lines = [
        f"{chapter.title}: {len(passed)} of {len(marks)} answers pass, "
        f"for about {round(earned, 1):g} of {most} points."
    ]
    for name in passed:
        if exercises[name].part == "bot":
            lines.append(f"A tournament would play the `{name}` from {marks[name].file}.")
    return lines


def _worries(marks: dict[str, Mark], progress: record.Progress) -> list[str]:
    worries = []
    for name, mark in marks.items():
        if mark.status == "passed":
            continue
        if progress.of(name).passed:
            worries.append(
                f"`{name}` passed once, but does not now. Run its check again, and then `hand_in`."
            )
        elif mark.trouble and mark.failure:
            worries.append(f"`{name}`: {mark.failure.sentence}")
    return worries
