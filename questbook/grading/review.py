"""A panel in a notebook for paging through a class's answers, and marking them by hand."""

from pathlib import Path

import ipywidgets as widgets

from questbook import cards
from questbook.core.errors import QuestbookError
from questbook.grading.gradebook import Grade, read_gradebook
from questbook.grading.ledger import LEDGER, open_ledger
from questbook.grading.manual import MANUAL, Remark, write_remark
from questbook.grading.outputs import write_outputs
from questbook.grading.text import mark_text, number
from questbook.screen.box import Box

SHOWN = {"every answer": ("passed", "not yet"), "wrong answers": ("not yet",), "every student": None}


class Review(Box):
    def __init__(self, out: Path) -> None:
        if not (out / LEDGER).exists():
            raise QuestbookError(
                f"There are no marks in {out.resolve()}. "
                "Give the whole path of the folder that `grade` wrote, or copy the line from its report."
            )
        self.out = out
        with open_ledger(out) as ledger:
            self.book = read_gradebook(ledger, out)
        self.showing: tuple[Grade, str] | None = None
        self.exercise = widgets.Dropdown(options=list(self.book.points), description="Exercise")
        if waiting := [name for grade in self.book.grades for name in grade.to_mark]:
            self.exercise.value = waiting[0]
        self.filter = widgets.Dropdown(options=list(SHOWN), description="Show")
        self.student = widgets.Dropdown(description="Student")
        self.answer = widgets.HTML()
        self.notice = widgets.HTML()
        self.score = widgets.Text(description="Your mark", placeholder="automatic", continuous_update=False)
        self.comment = widgets.Textarea(
            description="Comment", continuous_update=False, layout={"width": "98%"}
        )
        self.previous = widgets.Button(description="Previous")
        self.next = widgets.Button(description="Next")
        self.publish = widgets.Button(description="Update the files")
        self.previous.on_click(lambda _: self.turn(-1))
        self.next.on_click(lambda _: self.turn(1))
        self.publish.on_click(lambda _: self.update_files())
        for picker in (self.exercise, self.filter):
            picker.observe(lambda _: self.list_students(), "value")
        self.student.observe(lambda _: self.show_answer(), "value")
        for field in (self.score, self.comment):
            field.observe(lambda _: self.save(), "value")
        rows = [[self.exercise, self.filter], [self.student, self.previous, self.next, self.publish]]
        parts = [*map(widgets.HBox, rows), self.score, self.comment, self.notice, self.answer]
        super().__init__(parts, f"Review of {self.book.title}: run this cell in JupyterLab.")
        self.list_students()

    def list_students(self) -> None:
        self.student.options = [
            (grade.name, index) for index, grade in enumerate(self.book.grades) if self._is_listed(grade)
        ]
        self.student.index = 0 if self.student.options else None
        self.show_answer()

    def turn(self, step: int) -> None:
        if self.student.options:
            self.student.index = (self.student.index + step) % len(self.student.options)

    def _is_listed(self, grade: Grade) -> bool:
        statuses = SHOWN[self.filter.value]
        if statuses is None:
            return True
        mark = grade.result.marks.get(self.exercise.value)
        if mark is None:
            return bool(grade.result.project)
        return mark.status in statuses

    def show_answer(self) -> None:
        # While this is None, filling in the boxes saves nothing.
        self.showing = None
        self.notice.value = ""
        self.score.disabled = self.comment.disabled = self.student.value is None
        if self.student.value is None:
            self.answer.value = cards.line("There are no such answers.").html
            return
        grade = self.book.grades[self.student.value]
        name = self.exercise.value
        remark = grade.remarks.get(name, Remark())
        self.score.value = mark_text(remark.score)
        self.comment.value = remark.comment
        self.score.placeholder = (
            "automatic" if name in grade.result.marks else f"0 to {self.book.points[name]:g}"
        )
        self.answer.value = self._answer_card(grade, name).html
        self.showing = grade, name

    def _answer_card(self, grade: Grade, name: str) -> cards.Card:
        mark = grade.result.marks.get(name)
        most = self.book.points[name]
        body = cards.NOTHING
        for level, description in self.book.levels.get(name, {}).items():
            body += cards.line(f"{level}: {description}")
        code = mark.code if mark else grade.result.project
        if code:
            body += cards.code(code)
        if mark and mark.failure:
            body += cards.failure_details(mark.failure)
        if mark:
            outcome = f"{mark.status}, {mark_text((mark.share or 0) * most)} of {most:g}"
        else:
            outcome = f"yours to mark, out of {most:g}"
        place = f"{self.student.index + 1} of {len(self.student.options)}"
        color = cards.GREEN if mark and mark.status == "passed" else cards.AMBER
        return cards.framed(color, f"{grade.name} ({place}): {outcome}", body)

    def save(self) -> None:
        """Every change is written at once, so that turning the page loses nothing."""
        if self.showing is None:
            return
        grade, name = self.showing
        try:
            typed = self.score.value.strip()
            most = self.book.points[name]
            remark = Remark(number(typed, "Your mark") if typed else None, self.comment.value)
            if remark.score is not None and not 0 <= remark.score <= most:
                raise QuestbookError(f"{name} is marked from 0 to {most:g}.")
            write_remark(self.out / MANUAL, self.book.names, grade.student, name, remark)
        except (QuestbookError, OSError) as error:
            self.notice.value = cards.warning(f"Not saved. {error}").html
            return
        grade.remarks[name] = remark
        self.notice.value = cards.line(f"Saved in {MANUAL}.", faint=True).html

    def update_files(self) -> None:
        try:
            with open_ledger(self.out) as ledger:
                self.book, notes = write_outputs(ledger, self.out)
        except (QuestbookError, OSError) as error:
            self.notice.value = cards.warning(str(error)).html
            return
        self.show_answer()
        self.notice.value = sum(map(cards.line, notes), cards.NOTHING).html


def review(out: str | Path = "marks") -> Review:
    """Page through the answers that `questbook grade` marked into the folder `out`."""
    return Review(Path(out).expanduser())
