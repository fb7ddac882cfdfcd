"""The map that `progress()` draws: one island for each chapter, with a stepping stone for each exercise."""

import os
from html import escape
from itertools import pairwise
from math import ceil, cos, radians, sin
from pathlib import Path
from urllib.parse import quote

from questbook import cards, course
from questbook.course.folder import learner_folder
from questbook.keeping.record import ExerciseRecord, Progress
from questbook.screen import scenery
from questbook.screen.pen import INK, Pen, Point
from questbook.screen.sprites import png_bytes

WIDTH = 780
ROW = 196
COLUMNS = 4
SHORE_DEGREES = 250
PASSED = "#ffd447"
TRIED = "#f08a4b"
AHEAD = "#e9efe0"


def map_card(progress: Progress) -> cards.Card:
    chapters = list(course.chapters().values())
    height = ROW * ceil(len(chapters) / COLUMNS) + 34
    pen = Pen(WIDTH, height)
    _sea(pen, height)
    places = [_place(index, len(chapters), height) for index in range(len(chapters))]
    for (x, y), (next_x, next_y) in pairwise(places):
        for dot in range(18):
            pen.circle(x + (next_x - x) * dot / 18, y + (next_y - y) * dot / 18, 2.2, "white", alpha=0.8)
    lines = []
    for chapter, (x, y) in zip(chapters, places, strict=True):
        work = [progress.of(name) for name in chapter.lesson_of]
        count = f"{sum(each.passed is not None for each in work)} of {len(work)}" if work else "your project"
        with pen.moved(x, y):
            _island(pen, chapter, work, count)
        lines.append(f"{chapter.title}: {count}")
    for index, (color, meaning) in enumerate([(PASSED, "yours"), (TRIED, "not yet"), (AHEAD, "still ahead")]):
        pen.circle(262 + index * 90, 16, 6, color, edge=INK, width=1)
        pen.text(274 + index * 90, 16, meaning, 12, "white", align="left")
    text = "\n".join(lines)
    style = f"width:{WIDTH}px;max-width:100%;border-radius:8px"
    picture = cards.picture(png_bytes(pen.image()), text, style)
    return picture + cards.Card("", text) + _next_step(progress)


def _next_step(progress: Progress) -> cards.Card:
    for chapter in course.chapters().values():
        for name, lesson in chapter.lesson_of.items():
            if progress.of(name).passed is None:
                address = quote(Path(os.path.relpath(learner_folder() / lesson.place)).as_posix())
                lead = f"Next: `{name}`, in "
                title = f"{chapter.title}: {lesson.title}"
                link = f'<a href="{address}">{escape(title)}</a>'
                return cards.Card(f"<div>{cards.prose(lead)}{link}</div>", lead + title)
    return cards.line("Every rule in the course is yours.")


def _place(index: int, count: int, height: int) -> Point:
    """The route winds left to right, then back."""
    row, column = divmod(index, COLUMNS)
    across = min(count, COLUMNS)
    if row % 2:
        column = across - 1 - column
    return WIDTH * (column + 0.5) / across, height - ROW * row - 92


def _sea(pen: Pen, height: int) -> None:
    pen.gradient(0, 0, WIDTH, height, "#2a6f97", "#4ba3c3")
    for wave in range(height // 6):
        with pen.moved(wave * 137 % WIDTH, 34 + wave * 61 % (height - 34)):
            pen.path("M0 0 Q4 4 8 0 Q12 4 16 0", None, "white", 1.2, 0.25)


def _stone_color(record: ExerciseRecord) -> str:
    if record.passed:
        return PASSED
    if record.draft:
        return TRIED
    return AHEAD


def _island(pen: Pen, chapter: course.Chapter, work: list[ExerciseRecord], count: str) -> None:
    pen.ellipse(0, -16, 92, 50, "white", alpha=0.25)
    pen.path(
        "M-86 -12 C-92 26 -40 38 0 36 C50 40 90 22 86 -14 C84 -50 40 -62 0 -59 C-50 -62 -84 -46 -86 -12 Z",
        "#ecd39a",
    )
    pen.ellipse(0, -9, 80, 43, "#7dba62")
    for number, each in enumerate(work):
        # The stones go round the front, from left to right, where the emblem hides none.
        turn = radians(SHORE_DEGREES) * ((number + 0.5) / len(work) - 0.5)
        size = min(6.4, 135 / len(work))
        color = _stone_color(each)
        pen.ellipse(72 * sin(turn), -9 - 36 * cos(turn), size, size * 0.8, color, edge=INK, width=1)
    if chapter.parts.emblem:
        chapter.parts.emblem(pen)
    else:
        scenery.oak(pen, 0, -24, 1.2)
    pen.text(0, -72, chapter.title, 15, "white", font="title", outline=INK, fit=180)
    pen.text(0, -90, count, 12, "white", outline=INK)
