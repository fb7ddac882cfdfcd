import re

import pytest

from questbook import course
from tests.support.cli import questbook

pytestmark = pytest.mark.xdist_group("slides")
LESSONS = [lesson for chapter in course.chapters().values() for lesson in chapter.lessons]


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    questbook("slides", folder := tmp_path_factory.mktemp("slides"))
    return {lesson: (folder / lesson.place).with_suffix(".html") for lesson in LESSONS}


def test_each_deck_stands_alone_and_has_its_exercises(decks):
    for lesson, path in decks.items():
        page = path.read_text(encoding="utf-8")
        assert re.findall(r'src="(?!data:)|<link', page) == []
        assert all(f">{name}</span>" in page for name in lesson.exercise_cells)
        assert ('class="board"' in page) == any(
            ".play(" in cell["source"] for cell in lesson.cells if cell["cell_type"] == "code"
        )


@pytest.mark.browser
def test_a_deck_turns_with_the_keys_and_every_slide_fits_with_no_network(decks, browser):
    page = browser.new_page(offline=True, viewport={"width": 1366, "height": 768})
    for path in decks.values():
        page.goto(path.as_uri())
        sizes = page.evaluate(
            """() => slides.map((slide, index) => {
                history.replaceState(null, "", `#${index + 1}`);
                show();
                return slide.scrollHeight > slide.clientHeight ? 0 : parseFloat(slide.style.fontSize);
            })"""
        )
        assert min(sizes) >= 1.5, path
    page.keyboard.press("ArrowLeft")
    page.locator("footer", has_text=f"{len(sizes) - 1} / {len(sizes)}").wait_for()
    page.close()
