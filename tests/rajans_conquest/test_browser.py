import pytest

from games.rajans_conquest.art.palette import SIZE
from games.rajans_conquest.geography import CAPITALS

pytestmark = pytest.mark.browser


def test_a_ruler_plays_through_battle_day_and_resumes_after_a_restart(lab):
    lab.open_cells("from games import rajans_conquest\nrajans_conquest.play(seed=3)")
    panel, keyboard = lab.panel(), lab.page.keyboard
    log = panel.locator(".questbook-log")
    panel.get_by_placeholder("Your name").fill("<i>Mira$")
    keyboard.press("Enter")
    lab.expect(log).to_contain_text("<i>Mira$ takes the throne")
    keyboard.press("1")
    lab.expect(log).to_contain_text("Decision 2 of 3")

    panel.get_by_role("button", name="Steward").click()
    lab.expect(panel.get_by_role("button", name="On 3", exact=True)).to_be_visible()
    assert panel.bounding_box()["height"] <= 600
    lab.click_board(panel, *CAPITALS["Saltmere"], SIZE)
    lab.expect(log).to_contain_text("You attack Saltmere")
    for typed, answer in [("9999", "That is not between 0 and"), ("90", "Send 90:")]:
        panel.get_by_placeholder("Troops").fill(typed)
        keyboard.press("Enter")
        lab.expect(panel).to_contain_text(answer)
    frames = lab.frames(panel)
    panel.get_by_role("button", name="Fight!").click()
    lab.expect(log).to_contain_text("Amberdale (90 troops, 22 lost) attacks Saltmere")
    lab.expect(log).to_contain_text("You learn trade")
    assert lab.frames(panel) > frames + 20

    lab.restart_kernel()
    panel = lab.panel(lab.run(lab.cells.first))
    panel.get_by_role("button", name="Continue").click()
    lab.expect(panel.locator(".questbook-log")).to_contain_text("Amberdale conquers Saltmere!")
