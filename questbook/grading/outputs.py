"""Writes everything in the output folder from the ledger and the instructor's own marks."""

from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from questbook.core.files import unused_path, write_atomically
from questbook.grading import exports, pages
from questbook.grading.gradebook import Gradebook, read_gradebook
from questbook.grading.ledger import Ledger
from questbook.grading.manual import MANUAL, start_table
from questbook.grading.text import table_bytes, write_table


def write_outputs(ledger: Ledger, out: Path) -> tuple[Gradebook, list[str]]:
    """Returns the gradebook, and a line about each thing written."""
    book = read_gradebook(ledger, out)
    notes = _write_grades(book, ledger, out)
    (out / "feedback").mkdir(exist_ok=True)
    for grade in book.grades:
        (out / "feedback" / grade.page).write_bytes(pages.feedback_page(book, grade).encode())
    write_atomically(out / "report.html", pages.class_report(book, out).encode())
    notes += [f"{out / 'report.html'}: the class report", f"{out / 'feedback'}: a page for each student"]
    start_table(out / MANUAL, [(grade.student, name) for grade in book.grades for name in grade.to_mark])
    return book, notes + _write_uploads(book, out)


def _write_uploads(book: Gradebook, out: Path) -> list[str]:
    notes = []
    for name, rows, use in (
        ("canvas.csv", exports.canvas_rows(book), "the Canvas gradebook's Import"),
        ("moodle.csv", exports.moodle_rows(book), "Moodle's Upload grading worksheet"),
        ("blackboard.csv", exports.blackboard_rows(book), "Blackboard's upload of grades"),
    ):
        if rows:
            write_table(out / name, rows, quoted=name == "blackboard.csv")
            notes.append(f"{out / name}: for {use}")
    if from_moodle := [grade for grade in book.grades if grade.owner.prefix]:
        with ZipFile(out / "moodle-feedback.zip", "w", ZIP_DEFLATED) as archive:
            for grade in from_moodle:
                archive.write(out / "feedback" / grade.page, f"{grade.owner.prefix}_feedback.html")
        notes.append(f"{out / 'moodle-feedback.zip'}: for Moodle's Upload multiple feedback files")
    return notes


def advice(book: Gradebook, out: Path) -> list[str]:
    """What the instructor has still to do."""
    notes = []
    if book.settings.late_penalty and not any(grade.is_late for grade in book.grades):
        notes.append(
            "No work is known to be late, so nobody has lost marks for it. Blackboard needs --due, and "
            f"Moodle a --worksheet in English. Otherwise add `late` rows to {MANUAL}."
        )
    if waiting := sum(bool(grade.to_mark) for grade in book.grades):
        projects = "1 project has" if waiting == 1 else f"{waiting} projects have"
        notes.append(
            f"{projects} no score yet, because you mark the rubric by hand. Fill in {out / MANUAL} "
            f"and grade again, or run this in a notebook:\n    {pages.review_line(out)}"
        )
    return notes


def _write_grades(book: Gradebook, ledger: Ledger, out: Path) -> list[str]:
    path = out / "grades.csv"
    content = table_bytes(exports.grade_rows(book))
    notes = [f"{path}: the marks"]
    before = path.read_bytes() if path.exists() else content
    if before != content and sha256(before).hexdigest() != book.settings.grades_digest:
        kept = path.rename(unused_path(path, "edited"))
        notes.append(f"{kept}: your edited copy. To make a change last, put it in {MANUAL}")
    # On Windows, marks that are open in Excel cannot be replaced, even by the same marks.
    if before != content or not path.exists():
        write_atomically(path, content)
    book.settings.grades_digest = sha256(content).hexdigest()
    ledger.keep_settings(book.settings)
    return notes
