"""Writes everything in the output folder from the ledger and the instructor's own marks."""

from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from questbook.folder import unused_path
from questbook.grading import exports, pages
from questbook.grading.gradebook import Gradebook, read_gradebook
from questbook.grading.ledger import Ledger
from questbook.grading.manual import COLUMNS, MANUAL
from questbook.grading.text import table_bytes, write_table
from questbook.store import write_atomically


def write_outputs(ledger: Ledger, out: Path) -> tuple[Gradebook, list[str]]:
    """Returns the gradebook, and a line about each thing written."""
    book = read_gradebook(ledger, out)
    worksheet = book.settings.worksheet and exports.Worksheet.read(Path(book.settings.worksheet)).filled(book)
    notes = _write_grades(book, ledger, out)
    (out / "feedback").mkdir(exist_ok=True)
    for grade in book.grades:
        (out / "feedback" / grade.page).write_bytes(pages.feedback_page(book, grade).encode())
    write_atomically(out / "report.html", pages.class_report(book).encode())
    notes += [f"{out / 'report.html'}: the class report", f"{out / 'feedback'}: a page for each student"]
    if not (out / MANUAL).exists():
        write_table(out / MANUAL, [COLUMNS])
    if waiting := sum(bool(grade.to_mark) for grade in book.grades):
        projects = "1 project has" if waiting == 1 else f"{waiting} projects have"
        notes.append(f"{out / MANUAL}: {projects} no score until you mark each line of the rubric")
    if rows := exports.canvas_rows(book):
        write_table(out / "canvas.csv", rows)
        notes.append(f"{out / 'canvas.csv'}: for the Canvas gradebook's Import")
    if worksheet:
        write_table(out / "moodle.csv", worksheet)
        notes.append(f"{out / 'moodle.csv'}: for Moodle's Upload grading worksheet")
    if from_moodle := [grade for grade in book.grades if grade.owner.prefix]:
        with ZipFile(out / "moodle-feedback.zip", "w", ZIP_DEFLATED) as archive:
            for grade in from_moodle:
                archive.write(out / "feedback" / grade.page, f"{grade.owner.prefix}_feedback.html")
        notes.append(f"{out / 'moodle-feedback.zip'}: for Moodle's Upload multiple feedback files")
    return book, notes


def _write_grades(book: Gradebook, ledger: Ledger, out: Path) -> list[str]:
    path, content = out / "grades.csv", table_bytes(exports.grade_rows(book))
    notes = [f"{path}: the marks"]
    before = path.read_bytes() if path.exists() else content
    if before != content and sha256(before).hexdigest() != book.settings.grades_digest:
        kept = path.rename(unused_path(path, "edited"))
        notes.append(f"{kept}: your edited copy. To make a change last, put it in {MANUAL}")
    write_atomically(path, content)
    book.settings.grades_digest = sha256(content).hexdigest()
    ledger.keep_settings(book.settings)
    return notes
