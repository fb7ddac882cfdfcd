"""Makes the class page from a folder of hand-ins, for a room where laptops cannot reach one another."""

from pathlib import Path
from tempfile import TemporaryDirectory

from markupsafe import Markup

from questbook.cards.pages import render
from questbook.classroom.overview import Learner, Overview
from questbook.course import Chapter
from questbook.grading.gradebook import Gradebook
from questbook.grading.run import grade_class
from questbook.sharing.messages import Event


def write_pages(hand_ins: Path, chapters: list[Chapter], out: Path) -> Path:
    with TemporaryDirectory() as marks:
        book, _, _ = grade_class(hand_ins, Path(marks), {"chapters": [each.name for each in chapters]}, [])
    out.mkdir(parents=True, exist_ok=True)
    overviews = {chapter.name: _overview(book, chapter) for chapter in chapters}
    for kind in ("teacher", "projector"):
        views = [each.view(name, 0, names=kind == "teacher", live=False) for name, each in overviews.items()]
        page = render("class.html", kind=kind, view=Markup("".join(views)))
        (out / f"{kind}.html").write_bytes(page.encode())
    return out / "teacher.html"


def _overview(book: Gradebook, chapter: Chapter) -> Overview:
    overview = Overview()
    for number, grade in enumerate(book.grades):
        unread = "" if grade.result.marks else f" ({grade.status})"
        overview.learners[number] = Learner(grade.student + unread, 0, handed_in=True)
        for name, mark in grade.result.marks.items():
            if name in chapter.exercises and mark.status != "not attempted":
                mistake = mark.failure.mistake if mark.failure else ""
                passed = mark.status == "passed"
                event = Event(
                    id="", time=0, kind="check", about=name, ok=passed, text=mark.code, mistake=mistake
                )
                overview.apply(number, event)
    return overview
