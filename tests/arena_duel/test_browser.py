import pytest

pytestmark = pytest.mark.browser


def test_a_duel_is_played_paused_and_scrubbed_and_a_slider_restarts_the_lab(lab):
    lab.open_cells("from games import arena_duel\narena_duel.play(seed=3)", "arena_duel.lab()")
    duel = lab.panel(lab.cells.nth(0))
    log = duel.locator(".questbook-log")
    duel.get_by_role("button", name="Play").click()
    lab.expect(log).to_contain_text("Round 2:")
    duel.get_by_role("button", name="Pause").click()
    lab.expect(duel.locator("canvas")).to_have_attribute("data-running", "false")
    duel.locator(".noUi-handle").drag_to(duel.get_by_text("Speed"))
    lab.expect(log).to_contain_text("Wally wins!")
    duel.locator("canvas").click()
    lab.page.keyboard.press("ArrowLeft")
    lab.expect(log).not_to_contain_text("Wally wins!")

    balance = lab.panel(lab.cells.nth(1))
    report = balance.locator(".questbook-log")
    lab.expect(report).to_contain_text("of 4,000 duels. Ralph has the edge.")
    attack = balance.locator(".widget-slider", has_text="Attack").first
    attack.locator(".noUi-handle").drag_to(attack.locator(".widget-readout"))
    lab.expect(report).to_contain_text("Wally won 100.0% of 4,000 duels")
    attack.locator(".noUi-handle").press("ArrowLeft")
    lab.expect(attack.locator(".widget-readout")).to_have_text("19")
    lab.page.keyboard.press("r")
    lab.expect(attack.locator(".widget-readout")).to_have_text("5")
