import pytest

from games.color_defense import content, hud, workshop
from games.color_defense.camera import Camera

pytestmark = pytest.mark.browser
PLAY = "panels.append(color_defense.play(seed=1))\npanels[-1]"
VIEW = Camera.fitting(hud.WINDOW, content.FIRST_BOUNDS)


def test_a_player_builds_kills_pauses_loses_and_buys_an_upgrade(lab):
    lab.open_cells("from games import color_defense\npanels = []", PLAY, "pass")
    cell, report = lab.cells.nth(1), lab.cells.nth(2)
    # Each old panel is left playing, as when a learner reruns the cell in mid-game.
    for _ in range(2):
        lab.panel(cell).get_by_role("button", name="Play").click()
        lab.expect(lab.panel(cell).get_by_role("button", name="Pause")).to_be_visible()
        lab.run(cell)
    ticks = "print('ticks', [each.game.state.tick for each in panels[:2]])"
    left_at = lab.run(report, ticks).get_by_text("ticks").inner_text()

    panel = lab.panel(cell)
    log = panel.locator(".questbook-log")
    lab.click_board(panel, *hud.slot_middle("gun"), hud.SIZE)
    for square in ((-3, 1), (-3, -1), (-4, 0)):
        lab.click_board(panel, *VIEW.screen(square), hud.SIZE)
        lab.expect(log).to_contain_text(f"Gun built at {square}. It has power.")
    for key in ("v", "v", "Space"):
        lab.page.keyboard.press(key)
    lab.expect(log).to_contain_text("Wave 3:")
    panel.get_by_role("button", name="Pause").click()
    lab.expect(panel.locator("canvas")).to_have_attribute("data-running", "false")
    lab.expect(log).to_contain_text("3 of 3 towers powered")
    assert " 0 kills" not in log.inner_text()
    lab.page.wait_for_timeout(300)
    frames = lab.frames(panel)
    lab.page.wait_for_timeout(400)
    assert lab.frames(panel) == frames
    lab.expect(lab.run(report, ticks)).to_contain_text(left_at)

    lab.run(report, "from games.color_defense.state import Wait\npanels[-1].play(Wait(6000))")
    panel = lab.panel(cell)
    panel.get_by_role("button", name="Workshop").click()
    lab.click_board(panel, *workshop.PLACES["vault"], hud.SIZE)
    panel.get_by_role("button", name="Buy").click()
    lab.expect(log).to_contain_text("Upgrades: Vault 1")
    panel.get_by_role("button", name="Back to the board").click()
    lab.expect(log).to_contain_text("The complex falls")
    panel.get_by_role("button", name="New game").click()
    lab.page.keyboard.press("s")
    lab.expect(log).to_contain_text("130 coins")
