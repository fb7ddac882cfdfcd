"""A lesson and every game, in the browsers that Playwright cannot drive here. `.ci/slow browsers` runs it."""

import os
import secrets
import shutil
from glob import glob
from io import BytesIO

import nbformat
import pytest
from PIL import Image

from questbook import course
from tests.support.lab import Server

pytestmark = pytest.mark.skipif(
    not os.environ.get("QUESTBOOK_OTHER_BROWSERS"), reason="`.ci/slow browsers` runs these."
)
NOTEBOOK = "jupyterapp.shell.currentWidget"
CSS = "css selector"
ENTER, CONTROL, DOWN = "\ue007", "\ue009", "\ue015"
GAMES = [name for name, chapter in course.chapters().items() if chapter.parts.game]


def firefox():
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    (options.binary_location,) = glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def text_of(element):
    """WebKit's driver gives no `text` for a widget's button."""
    return element.get_property("textContent")


class Page:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def wait(self, condition):
        from selenium.common import JavascriptException, StaleElementReferenceException
        from selenium.webdriver.support.wait import WebDriverWait

        passing = (JavascriptException, StaleElementReferenceException)
        return WebDriverWait(self.driver, 60, 0.2, passing).until(lambda _: condition())

    def open(self, place):
        self.driver.get(
            f"{self.server.url}/lab/workspaces/{secrets.token_hex(4)}/tree/{place}?token={self.server.token}"
        )
        idle = f"return {NOTEBOOK}.sessionContext.session.kernel.status === 'idle'"
        self.wait(lambda: self.driver.execute_script(idle) and not self.all("#jupyterlab-splash"))

    def open_cells(self, *sources):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(each) for each in sources])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        name = f"{secrets.token_hex(4)}.ipynb"
        nbformat.write(notebook, self.server.folder / name)
        self.open(name)
        for source in sources:
            self.run(source)

    def run(self, text, source=None):
        """Run, from the keyboard, the first code cell that holds `text`, with `source` in it if given."""
        editor = self.driver.execute_script(
            f"""const [text, source] = arguments;
            const cell = {NOTEBOOK}.content.widgets.find(
                ({{model}}) => model.type === "code" && model.sharedModel.getSource().includes(text));
            if (source) cell.model.sharedModel.setSource(source);
            return cell.node.querySelector(".cm-content");""",
            text,
            source,
        )
        self.click(editor)
        self.actions().key_down(CONTROL).send_keys(ENTER).key_up(CONTROL).perform()

    def actions(self):
        from selenium.webdriver import ActionChains

        return ActionChains(self.driver)

    def all(self, selector):
        return self.driver.find_elements(CSS, selector)

    def one(self, selector):
        return self.wait(lambda: self.all(selector))[-1]

    def click(self, element):
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def press_button(self, name):
        self.click(
            self.wait(lambda: [each for each in self.all(".jupyter-button") if name in text_of(each)])[0]
        )

    def shows(self, text, selector=".jp-OutputArea"):
        self.wait(lambda: any(text in text_of(each) for each in self.all(selector)))

    def board(self):
        board = self.one("canvas[data-frames]")
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", board)
        return board


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1366, 900)
        yield driver


@pytest.fixture
def page(driver, tmp_path):
    with Server(tmp_path) as server:
        yield Page(driver, server)
        driver.save_screenshot(tmp_path / "last.png")
        driver.get("about:blank")


def test_a_learner_gets_it_wrong_mends_it_and_plays_with_their_rule(page):
    page.open("01_castle_battle/1_who_wins.ipynb")
    page.run("import check")
    answer = "def is_fallen(hit_points):\n    return hit_points < 0\n\ncheck(is_fallen)"
    page.run("def is_fallen", answer)
    page.shows("A castle at exactly 0 has fallen too")
    page.run("def is_fallen", answer.replace("<", "<="))
    page.shows("Passed")
    page.run("castle_battle.play()")
    page.shows("1 of 19 rules are yours", ".questbook-panel")
    page.board()
    page.press_button("Create peon")
    page.shows("Round 1:", ".questbook-log")


def test_keys_reach_the_game_and_never_the_notebook(page):
    page.open_cells("from games import castle_battle\ncastle_battle.play(seed=3)", "1 + 1")
    page.board()
    page.press_button("Create peon")
    page.shows("creates a peon called Ada", ".questbook-log")
    page.actions().send_keys("x", DOWN, "d", "d", "m", "c").perform()
    page.shows("creates a peon called Bram", ".questbook-log")
    page.actions().send_keys(ENTER, "<b>car$x$", ENTER).perform()
    page.shows("creates a peon called <b>car$x$.", ".questbook-log")
    assert len(page.all(".jp-CodeCell")) == 2


def test_a_game_runs_in_real_time(page):
    page.open_cells("from games import arena_duel\narena_duel.play(seed=3)")
    board = page.board()
    page.press_button("Play")
    page.shows("Round 3:", ".questbook-log")
    assert int(board.get_attribute("data-frames")) > 10


def test_questions_take_answers(page):
    page.open_cells("from questbook import predict, quiz\npredict('2 + 3 * 10')", "quiz('quotes')")
    page.one("input[placeholder*='your guess']").send_keys("32", ENTER)
    page.shows("Yes, you predicted it")
    page.press_button("12")
    page.shows("Not that one")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_painted(page, game):
    page.open_cells(f"from games import {game}\n{game}.play(seed=3)")
    picture = Image.open(BytesIO(page.board().screenshot_as_png)).convert("RGB")
    assert len(picture.getcolors(picture.width * picture.height)) > 200
