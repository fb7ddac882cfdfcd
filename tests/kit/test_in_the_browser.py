"""Checks, errors in callbacks and an updated lesson, in real JupyterLab."""

import shutil
from zipfile import ZipFile

import pytest
from nbformat.v4 import new_code_cell

from questbook import course
from questbook.authoring.updating import Update
from tests.kit.test_updating import FIRST, NEW_EXERCISE, RELEASED_WORK, edit, index_of
from tests.support.classes import CASTLE

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("kit in the browser")]


def test_an_error_in_a_learners_callback_is_shown_once_under_its_widget(lab):
    lab.open_cells(
        "import questbook\nfrom ipywidgets import Button, Checkbox\ncoins = 3",
        "def pay(button):\n    print('Coins: ' + coins)\n"
        "button = Button(description='Pay')\nbutton.on_click(pay)\nbutton",
        "box = Checkbox(description='Moat')\nbox.observe(lambda change: change['knew'], 'value')\nbox",
    )
    cards = lab.cells.nth(1).locator(".questbook-card")
    lab.page.get_by_role("button", name="Pay").dblclick()
    lab.expect(cards).to_contain_text("cannot join text and a number")
    lab.expect(cards).to_contain_text("print('Coins: ' + coins)")
    lab.page.get_by_label("Moat").click()
    lab.expect(lab.cells.nth(2).locator(".questbook-card")).to_contain_text("'knew'")
    lab.expect(cards).to_have_count(1)


def test_a_released_lesson_is_updated_and_its_answers_still_pass_and_can_be_got_back(lab, tmp_path):
    with ZipFile(RELEASED_WORK) as archive:
        archive.extractall(lab.server.folder)
    newer = course.Chapter(CASTLE.name, shutil.copytree(CASTLE.folder, tmp_path / CASTLE.folder.name))
    edit(
        newer, FIRST, lambda cells: cells.insert(index_of(cells, "check(judge)"), new_code_cell(NEW_EXERCISE))
    )
    Update(lab.server.folder).run([newer])

    lab.open(FIRST)
    lab.expect(lab.page.locator(".jp-RenderedMarkdown blockquote").first).to_contain_text("moat_depth")
    lab.restart_kernel()
    lab.run(lab.cells.first)
    answer = lab.cell("check(is_fallen)")
    lab.expect(lab.run(answer)).to_contain_text("Passed: is_fallen")
    misspelt = lab.run(answer, "def is_falen(n): return n\ncheck(is_fallen)")
    lab.expect(misspelt).to_contain_text("This cell defines is_falen")
    lab.run(answer, "from questbook import my_answer\nmy_answer('is_fallen')")
    lab.expect(lab.run(lab.cell("return hit_points <= 0"))).to_contain_text("Passed: is_fallen")
