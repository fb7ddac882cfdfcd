"""Each student's feedback page, and the class report."""

from collections import Counter
from pathlib import Path
from statistics import mean, median
from typing import Any

from questbook import course
from questbook.cards.pages import render
from questbook.checking import reference
from questbook.grading.gradebook import Grade, Gradebook
from questbook.grading.similarity import REFERENCE, similar_work

BANDS = 10
MOST_BARS = 12
MOST_EXERCISES_COMPARED = 6


def feedback_page(book: Gradebook, grade: Grade) -> str:
    return render("feedback.html", book=book, grade=grade)


def review_line(out: Path) -> str:
    """With the whole path, since a notebook seldom runs in the folder where `grade` did."""
    return f"from questbook.grading.review import review; review({out.resolve().as_posix()!r})"


def class_report(book: Gradebook, out: Path) -> str:
    scores = [grade.score for grade in book.grades if grade.score is not None]
    bands = Counter(min(BANDS - 1, int(BANDS * score / (book.max_score or 1))) for score in scores)
    guards = [grade.result.guards for grade in book.grades if grade.result.guards]
    return render(
        "report.html",
        book=book,
        scores=scores,
        review_line=review_line(out),
        names={grade.student: grade.name for grade in book.grades},
        guards=min(guards, key=len, default=[]),
        median=median(scores) if scores else None,
        bands=[(f"{100 * band // BANDS}%", bands[band]) for band in range(BANDS)],
        hardest=_hardest(book),
        mistakes=_commonest_mistakes(book),
        likenesses=_likenesses(book),
    )


def _hardest(book: Gradebook) -> list[tuple[str, float, int]]:
    """Exercises that cost marks, with the mean share earned by those who tried, and how many they were."""
    rows = []
    for name in book.points:
        marks = [grade.result.marks[name] for grade in book.grades if name in grade.result.marks]
        shares = [mark.share or 0 for mark in marks if mark.status != "not attempted"]
        if shares and mean(shares) < 1:
            rows.append((name, mean(shares), len(shares)))
    rows.sort(key=lambda row: row[1])
    return rows[:MOST_BARS]


def _commonest_mistakes(book: Gradebook) -> list[dict[str, Any]]:
    made = Counter(
        (name, mark.failure.mistake)
        for grade in book.grades
        for name, mark in grade.result.marks.items()
        if mark.failure and mark.failure.mistake
    )
    rows = []
    for (name, mistake_id), count in made.most_common(MOST_BARS):
        row = {"exercise": name, "label": mistake_id, "count": count, "note": ""}
        # Marks can be older than the course, which may since have dropped a mistake.
        mistake = reference.find_mistake(name, mistake_id)
        if mistake:
            row.update(label=mistake.label, note=mistake.note)
        rows.append(row)
    return rows


def _likenesses(book: Gradebook) -> list[dict[str, Any]]:
    chapters = [course.chapter(name) for name in book.settings.chapters]
    work = {
        grade.student: {name: mark.code for name, mark in grade.result.marks.items() if mark.code}
        for grade in book.grades
    }
    solutions = {name: code for chapter in chapters for name, code in reference.solutions(chapter).items()}
    shown = []
    for likeness in similar_work(work, chapters):
        first = work[likeness.first]
        second = solutions if likeness.second is REFERENCE else work[likeness.second]
        longest_first = sorted(likeness.exercises, key=lambda name: -len(first[name]))
        compared = longest_first[:MOST_EXERCISES_COMPARED]
        answers = [(name, first[name], second.get(name, "")) for name in compared]
        shown.append({"likeness": likeness, "answers": answers})
    return shown
