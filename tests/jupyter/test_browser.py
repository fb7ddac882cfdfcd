"""Coming back to a lesson, in real JupyterLab."""

import nbformat
import pytest

from questbook.jupyter.place import last_notebook
from tests.support.classroom import wait_until
from tests.support.lab import Lab, Server

pytestmark = pytest.mark.browser

PEONS = "01_castle_battle/2_peons.ipynb"
BARRACKS = "01_castle_battle/3_the_barracks.ipynb"
GAME = "castle_battle.play(seed=7)"
ANSWER = 'def create_peon(name):\n    return {"name": name, "job": "nothing"}\n\n\ncheck(create_peon)'
WIDGET = "application/vnd.jupyter.widget-view+json"


def saved(server, place):
    return (server.folder / place).read_text(encoding="utf-8")


def go_on(cell):
    return cell.get_by_role("button", name="Run this cell")


def still_in(cell):
    return cell.get_by_role("img", name="Castle Battle, as you left it")


def colours_in(picture):
    return picture.evaluate(
        """async (picture) => {
            await picture.decode();
            const sheet = new OffscreenCanvas(40, 20).getContext("2d");
            sheet.drawImage(picture, 0, 0, 40, 20);
            return new Set(new Uint32Array(sheet.getImageData(0, 0, 40, 20).data.buffer)).size;
        }"""
    )


def notice_any_widget_error(lab):
    """Even one that is on the screen for a moment."""
    lab.page.add_init_script(
        """new MutationObserver(() => {
            window.sawWidgetError ||= document.body?.textContent.includes("Error displaying widget");
        }).observe(document, {subtree: true, childList: true});"""
    )
    return lambda: lab.page.evaluate("window.sawWidgetError")


def test_the_next_day_a_lesson_is_as_it_was_left(browser, tmp_path):
    with Server(tmp_path) as server, Lab(browser, server) as lab:
        lab.open_as_started()
        lab.expect(lab.tabs).to_have_text(["welcome.ipynb"])
        lab.open(PEONS)
        guess = lab.run(lab.cell('flag["color"]')).get_by_role("textbox")
        guess.fill("<b>blue</b>")
        guess.press("Enter")
        quiz = lab.run(lab.cell("quiz("))
        choice = quiz.get_by_role("button").first.inner_text()
        quiz.get_by_role("button").first.click()
        lab.panel(lab.run(lab.cell(GAME))).get_by_role("button", name="Create peon").click()
        for kept in ("You guessed", "You chose", "data:image/jpeg"):
            wait_until(lambda kept=kept: kept in saved(server, PEONS))
        wait_until(lambda: last_notebook(server.folder) == PEONS)

    with Server(tmp_path) as server, Lab(browser, server, keeps_work=True) as lab:
        saw_widget_error = notice_any_widget_error(lab)
        lab.open_as_started()
        # The first page's tab comes back too, and may be ready sooner.
        lab.page.wait_for_function(
            "path => jupyterapp.shell.currentWidget?.context?.path === path", arg=PEONS
        )
        lab.wait_for_kernel()
        game = lab.cell(GAME)
        lab.expect(still_in(game)).to_be_in_viewport()
        assert colours_in(still_in(game)) > 100
        lab.expect(lab.cell('flag["color"]')).to_contain_text("You guessed: <b>blue</b>")
        lab.expect(lab.cell("quiz(")).to_contain_text(f"You chose: {choice}")
        go_on(game).dblclick()
        lab.expect(lab.panel(game)).to_contain_text("0 of 19 rules are yours")
        lab.expect(go_on(game)).to_have_count(0)
        assert not saw_widget_error()


def test_a_game_lives_through_a_reload_and_rests_after_a_restart(lab):
    saw_widget_error = notice_any_widget_error(lab)
    lab.open(PEONS)
    lab.panel(lab.run(lab.cell(GAME)))
    wait_until(lambda: WIDGET in saved(lab.server, PEONS))
    lab.page.reload()
    lab.wait_for_kernel()
    game = lab.cell(GAME)
    lab.panel(game).get_by_role("button", name="Create peon").click()
    lab.expect(game).to_contain_text("Round 1:")

    lab.restart_kernel(keeps_outputs=True)
    lab.expect(still_in(game)).to_be_visible()
    lab.expect(lab.page.locator(".jupyter-widgets-disconnected")).to_have_count(0)
    go_on(game).click()
    lab.panel(game).get_by_role("button", name="Continue").click()
    lab.expect(game).to_contain_text("Round 1:")
    assert not saw_widget_error()


@pytest.mark.parametrize("is_trusted", [True, False])
def test_a_widget_saved_with_no_still_offers_to_run_its_cell_and_those_that_it_needs(lab, is_trusted):
    lesson = nbformat.read(lab.server.folder / PEONS, 4)
    cell = next(each for each in lesson.cells if each.source == GAME)
    cell.source = 'print("It has", goat["legs"], "legs")\ncastle_battle.play()'
    # As 0.2.0 saved it.
    view = {"model_id": "5d1c0b7e", "version_major": 2, "version_minor": 0}
    data = {WIDGET: view, "text/plain": "Castle Battle: run this cell in JupyterLab to play."}
    cell.outputs = [nbformat.v4.new_output("execute_result", data, execution_count=3)]
    # Jupyter trusts a notebook by its content, so the two must differ.
    cell.execution_count = 3 if is_trusted else 4
    nbformat.write(lesson, lab.server.folder / PEONS)
    if is_trusted:
        lab.server.api(f"contents/{PEONS}/trust", "POST")
    saw_widget_error = notice_any_widget_error(lab)
    lab.open(PEONS)
    game = lab.cell("It has")
    go_on(game).click()
    lab.panel(game)
    lab.expect(game).to_contain_text("It has 4 legs")
    lab.expect(lab.cell("quiz(").locator(".jp-InputPrompt")).to_have_text("[ ]:")
    assert not saw_widget_error()


def test_run_all_goes_past_errors_until_it_is_stopped(lab):
    lab.open(PEONS)
    lab.expect(lab.run(lab.cell('goat["name"]'), 'goat = {}\ngoat["wings"]')).to_contain_text("KeyError")
    lab.command("notebook:run-all-cells")
    lab.panel(lab.cell(GAME))

    lab.run(lab.cell("quiz("), "def wait():\n    print('waiting', flush=True)\n    while True: pass")
    lab.cell('goat["wings"]').locator(".cm-content").fill("wait()")
    lab.command("notebook:run-all-cells")
    lab.expect(lab.cell("wait()").locator(".jp-OutputArea")).to_contain_text("waiting")
    lab.command("notebook:interrupt-kernel")
    lab.expect(lab.cell("wait()")).to_contain_text("KeyboardInterrupt")
    lab.expect(lab.cell(GAME).locator(".jp-InputPrompt")).to_have_text("[ ]:")
    lab.wait_for_kernel()
    lab.expect(lab.cell(GAME).locator(".jp-OutputArea-child")).to_have_count(0)


def test_next_takes_the_place_of_the_lesson_and_keeps_its_last_edit(lab):
    lab.open(PEONS)
    lab.cell("def create_peon").locator(".cm-content").fill("# My last words")
    lab.page.get_by_role("link", name="Next: The barracks").dblclick()
    lab.expect(lab.tabs).to_have_text(["3_the_barracks.ipynb"])
    assert "# My last words" in saved(lab.server, PEONS)
    wait_until(lambda: [each["path"] for each in lab.server.api("sessions")] == [BARRACKS])
    wait_until(lambda: len(lab.server.api("kernels")) == 1)


def test_edits_and_passes_are_saved_unasked_and_saves_never_clash(lab):
    lab.open(PEONS)
    lab.cell("quiz(").locator(".cm-content").fill("# Never run")
    wait_until(lambda: "# Never run" in saved(lab.server, PEONS))
    lab.command("docmanager:toggle-autosave")
    try:
        lab.expect(lab.run(lab.cell("def create_peon"), ANSWER)).to_contain_text("Passed")
        wait_until(lambda: "Passed" in saved(lab.server, PEONS))
    finally:
        lab.command("docmanager:toggle-autosave")
    lab.page.evaluate(
        """async () => {
            const { context, content } = jupyterapp.shell.currentWidget;
            const saves = [];
            for (let count = 0; count < 40; count++) {
                content.activeCell.model.sharedModel.setSource(`# Edit ${count}`);
                saves.push(context.save());
                await new Promise((resume) => setTimeout(resume, 10));
            }
            Promise.all(saves).then(() => (window.hasSavedAll = true));
        }"""
    )
    lab.page.wait_for_function("window.hasSavedAll")
    assert "# Edit 39" in saved(lab.server, PEONS)
