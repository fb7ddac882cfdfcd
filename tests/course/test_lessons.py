"""Reads the lessons as a learner would meet them."""

import json
import re

import nbformat
import pytest

from questbook import course
from questbook.checking.reference import solutions
from questbook.course import find_quiz
from questbook.course.lesson import Lesson, checked_in
from tests.support.features import SHOWN_AS, features

WELCOME = Lesson(course.LESSONS / course.FIRST_PAGE)
LESSONS = [(chapter, lesson) for chapter in course.chapters().values() for lesson in chapter.lessons]
each_lesson = pytest.mark.parametrize(
    "lesson", [each for _, each in LESSONS], ids=lambda lesson: lesson.place
)


def prose(lesson):
    return [cell["source"] for cell in lesson.cells if cell["cell_type"] == "markdown"]


def links(lesson):
    targets = re.findall(r'\]\(([^)\s]+\.\w+)\)|src="([^"]+)"', "\n".join(prose(lesson)))
    return {(lesson.path.parent / "".join(target)).resolve() for target in targets if "://" not in target[0]}


def untaught(lessons):
    taught, faults = set(), []
    for chapter, lesson in lessons:
        for cell in lesson.cells:
            source = cell["source"]
            if cell["cell_type"] == "markdown":
                shown = " ".join(re.findall(r"`+([^`]+)`+", source))
                claims = cell["metadata"].get("teaches", [])
                faults += [
                    f"{lesson.place} never shows {each}"
                    for each in claims
                    if SHOWN_AS.get(each, each) not in shown
                ]
                taught.update(claims)
                continue
            answers = [solutions(chapter)[name] for name in checked_in(source)]
            used = set().union(*map(features, [source, *answers]))
            faults += [f"{lesson.place} uses {each} in {source[:40]!r}" for each in sorted(used - taught)]
    return faults


def test_nothing_is_used_before_it_is_taught():
    assert untaught([(None, WELCOME), *LESSONS]) == []


def test_the_order_check_notices_a_lesson_moved_too_early():
    loops = next(pair for pair in LESSONS if "count_job" in pair[1].exercise_cells)
    faults = "\n".join(untaught([(None, WELCOME), loops]))
    assert "uses def" in faults
    assert "uses len" in faults


@each_lesson
def test_a_lesson_says_how_long_it_takes_and_has_a_stretch_task(lesson):
    assert re.search(r"\d+ minutes", prose(lesson)[0])
    assert any("**Stretch" in text for text in prose(lesson))


@each_lesson
def test_a_lesson_links_to_those_either_side(lesson):
    order = [WELCOME, *(each for _, each in LESSONS), WELCOME]
    index = order.index(lesson)
    assert {order[index - 1].path, order[index + 1].path} <= links(lesson)
    assert [path for path in links(lesson) if not path.exists()] == []


def test_the_first_page_leads_to_every_chapter():
    assert {chapter.lessons[0].path for chapter in course.chapters().values()} <= links(WELCOME)


@each_lesson
def test_a_stored_lesson_is_valid_and_holds_no_widgets(lesson):
    text = lesson.path.read_text(encoding="utf-8")
    nbformat.validate(json.loads(text))
    assert "jupyter.widget" not in text
    assert all(cell["execution_count"] for cell in lesson.cells if cell["cell_type"] == "code")


def test_every_quiz_is_asked_once():
    code = "\n".join(cell["source"] for _, lesson in LESSONS for cell in lesson.cells)
    asked = re.findall(r'^quiz\("(\w+)"\)', code, re.MULTILINE)
    chapters = course.chapters().values()
    assert sorted(asked) == sorted(name for each in chapters for name in each.parts.quizzes)
    assert all(find_quiz(name).wrong for name in asked)
