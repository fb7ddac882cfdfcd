"""A game in real JupyterLab: reruns, reloads, restarts, and who has the keyboard."""

import pytest

pytestmark = pytest.mark.browser
CASTLE = "from games import castle_battle\ncastle_battle.play(seed=3)"


def command(lab, name, **arguments):
    lab.page.evaluate(
        "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, arguments]
    )


def sources(lab):
    return lab.page.evaluate(
        """() => jupyterapp.shell.currentWidget.content.widgets.map(
            (cell) => [cell.model.type, cell.model.sharedModel.getSource()])"""
    )


def play(lab, panel, keys, until):
    for key in keys:
        lab.page.keyboard.press(key)
    lab.expect(panel.locator(".questbook-log")).to_contain_text(until)


def test_a_game_survives_a_rerun_then_a_reload_and_a_restart(lab):
    lab.open_cells(CASTLE)
    panel = lab.panel()
    panel.locator("canvas").click()
    play(lab, panel, "c", "peon called Ada")
    command(lab, "docmanager:save")

    # The notebook on file now names a panel that has been replaced.
    lab.page.evaluate("() => { jupyterapp.shell.currentWidget.context.save = async () => {} }")
    panel = lab.panel(lab.run(lab.cells.first))
    panel.get_by_role("button", name="Continue").click()
    play(lab, panel, "c", "peon called Bram")
    lab.page.on("dialog", lambda dialog: dialog.accept())
    lab.page.reload()
    lab.wait_for_kernel()
    panel = lab.panel()
    lab.expect(panel).to_contain_text("peon called Bram")
    panel.locator("canvas").click()
    play(lab, panel, "r", "sets Bram to repair")

    lab.restart_kernel()
    panel = lab.panel(lab.run(lab.cells.first))
    lab.expect(panel).not_to_contain_text("Bram")
    panel.get_by_role("button", name="Continue").click()
    lab.expect(panel).to_contain_text("sets Bram to repair")
    lab.expect(panel.get_by_role("button", name="Continue")).to_be_hidden()


def test_the_keys_stay_with_the_game_until_the_player_leaves_it(lab):
    lab.open_cells(CASTLE, "1 + 1")
    before = sources(lab)
    panel = lab.panel()
    board = panel.locator("canvas")
    lab.expect(board).to_have_css("opacity", "0.6")
    board.click()
    lab.expect(board).to_have_css("opacity", "1")

    command(lab, "launcher:create")
    lab.expect(board).to_be_hidden()
    lab.page.locator(".lm-DockPanel-tabBar .lm-TabBar-tab", has_text="scratch.ipynb").click()
    lab.expect(board).to_be_focused()
    play(lab, panel, "xc", "peon called Ada")

    lab.page.get_by_role("menuitem", name="View").click()
    lab.page.locator(".lm-Menu-item", has_text="Show Line Numbers").click()
    lab.expect(board).to_be_focused()

    menu = panel.locator("select").first
    menu.click()
    lab.page.keyboard.press("Enter")
    play(lab, panel, "r", "sets Ada to repair")
    panel.get_by_label("Castles").select_option("3")
    lab.expect(board).to_be_focused()
    panel.get_by_label("Repairs 1 to 3").click()
    lab.expect(board).to_be_focused()

    lab.page.keyboard.press("n")
    lab.expect(panel.get_by_text("Leave the game")).to_be_visible()
    panel.get_by_role("button", name="No (N)").click()

    lab.page.keyboard.press("Escape")
    lab.expect(lab.cells.first).to_be_focused()
    lab.expect(board).to_have_css("opacity", "0.6")

    panel.get_by_role("button", name="Create peon").focus()
    lab.page.keyboard.press("Shift+Enter")
    lab.expect(lab.cells.nth(1)).to_be_focused()
    board.click()
    play(lab, panel, "a", "Round 3: Player sets Ada to attack")
    assert sources(lab) == before


def test_the_focus_goes_with_a_shuffled_line(lab):
    lab.open_cells(
        "from questbook import course\n"
        "from questbook.notebook.shuffle import ShuffledLines\n"
        "ShuffledLines(course.chapter('castle_battle'), 'judge', 'a = 1\\nb = 2\\nc = 3\\nd = 4')"
    )
    rows = lab.cells.first.locator(".widget-hbox")
    lab.expect(rows).to_have_count(4)
    line = rows.first.inner_text().strip()
    rows.first.get_by_title("Move down").focus()
    for place, arrow in ((1, "Move down"), (2, "Move down"), (3, "Move up")):
        lab.page.keyboard.press("Enter")
        lab.expect(rows.nth(place)).to_have_text(line)
        lab.expect(rows.nth(place).get_by_title(arrow)).to_be_focused()


def test_nothing_overprints_at_double_zoom(lab):
    lab.open_cells(CASTLE)
    lab.page.set_viewport_size({"width": 683, "height": 384})
    panel = lab.panel()
    faults = panel.evaluate(
        """(panel) => {
            const edge = panel.getBoundingClientRect().right;
            const parts = panel.querySelectorAll(".questbook-heading > *, label, button, select");
            const boxes = [...parts].map((part) => [part.textContent, part.getBoundingClientRect()]);
            const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right
                && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
            return boxes
                .filter(([, a]) => a.right > edge + 1 || boxes.some(([, b]) => a !== b && meet(a, b)))
                .map(([text]) => text);
        }"""
    )
    assert faults == []
