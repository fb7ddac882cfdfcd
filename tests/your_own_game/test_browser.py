import pytest

from questbook.tabletop import Table

pytestmark = pytest.mark.browser


def test_a_learner_wires_a_control_plays_and_breaks_their_game(lab):
    lab.open("06_your_own_game/3_board_and_controls.ipynb")
    for words in ("import IntSlider", "def draw_dragon", "def draw_cave"):
        lab.run(lab.cell(words))
    lab.run(
        lab.cell("def click_cave"), "def click_cave(game, x, y):\n    return 'coins' if x < 300 else None"
    )
    panel = lab.panel(lab.run(lab.cell("greed = ")))
    log = panel.locator(".questbook-log")
    lab.click_board(panel, 250, 100, Table.size)
    lab.page.keyboard.press("1")
    lab.expect(log).to_contain_text("bag 4, noise 2")
    assert panel.bounding_box()["height"] <= 600
    panel.locator(".noUi-target").click(position={"x": 5, "y": 2})
    lab.expect(log).not_to_contain_text("bag 4")

    mine = lab.server.folder / "06_your_own_game/my_game.py"
    mine.write_text(mine.read_text().replace("self.place += 1\n", "while True: self.place += 1\n"))
    panel = lab.panel(lab.run(lab.cell("my_controls = ")))
    panel.get_by_role("button", name="1: walk").click()
    lab.expect(panel).to_contain_text("endless loop")
    lab.expect(panel).to_contain_text("of my_game.py: while True: self.place += 1")
