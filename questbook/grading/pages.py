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
    return render(
        "report.html",
        book=book,
        scores=scores,
        review_line=review_line(out),
        names={grade.student: grade.name for grade in book.grades},
        guards=min(filter(None, (grade.result.guards for grade in book.grades)), key=len, default=[]),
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
        if tried := [mark.share or 0 for mark in marks if mark.status != "not attempted"]:
            rows.append((name, mean(tried), len(tried)))
    return sorted((row for row in rows if row[1] < 1), key=lambda row: row[1])[:MOST_BARS]


def _commonest_mistakes(book: Gradebook) -> list[dict[str, Any]]:
    made = Counter(
        (name, mark.failure.mistake)
        for grade in book.grades
        for name, mark in grade.result.marks.items()
        if mark.failure and mark.failure.mistake
    )
    return [
        {"exercise": name, "label": label, "count": count, "note": reference.teaching_note(name, label)}
        for (name, label), count in made.most_common(MOST_BARS)
    ]


def _likenesses(book: Gradebook) -> list[dict[str, Any]]:
    chapters = [course.chapter(name) for name in book.settings.chapters]
    work = {
        grade.student: {name: mark.code for name, mark in grade.result.marks.items() if mark.code}
        for grade in book.grades
    }
    solutions = {name: code for chapter in chapters for name, code in reference.solutions(chapter).items()}
    shown = []
    for likeness in similar_work(work, chapters):
        first, second = (
            work[likeness.first],
            solutions if likeness.second is REFERENCE else work[likeness.second],
        )
        longest = sorted(likeness.exercises, key=lambda name: -len(first[name]))[:MOST_EXERCISES_COMPARED]
        shown.append(
            {"likeness": likeness, "answers": [(name, first[name], second.get(name, "")) for name in longest]}
        )
    return shown
