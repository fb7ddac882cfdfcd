import re
from contextlib import contextmanager

import pytest

pytestmark = pytest.mark.browser
PLAY = 'from games import wizards_quest\nwizards_quest.play(seed=3, pace="instant")'
ACTIVE_CELL = "jupyterapp.shell.currentWidget.content.activeCellIndex"
# Each guardian's weakness, in the keys of its turn: 1 fire, 2 lightning, 3 ice and 4 shield.
PLANS = {"Bramblejaw": "1", "Old Rumble": "224", "Cindermaw": "32"}


@contextmanager
def holding(lab, key):
    lab.page.keyboard.down(key)
    yield
    lab.page.keyboard.up(key)


def type_command(lab, text):
    lab.page.keyboard.press("Enter")
    lab.page.keyboard.type(text)
    lab.page.keyboard.press("Enter")


def walk_until(lab, log, words):
    with holding(lab, "ArrowRight"):
        lab.expect(log).to_contain_text(words)


def beat(lab, log, monster):
    # Number keys do nothing once the battle is over, so it is safe to press too many.
    for key in (PLANS[monster] * 14)[:14]:
        lab.page.keyboard.press(key)
    lab.expect(log).to_contain_text(f"{monster} is beaten!")


def test_from_the_introduction_to_the_last_chest_by_keyboard(lab):
    lab.open_cells(PLAY, "1 + 1")
    panel, keyboard = lab.panel(), lab.page.keyboard
    log = panel.locator(".questbook-log")
    panel.get_by_role("button", name="Help").click()
    active = lab.page.evaluate(ACTIVE_CELL)
    for key in ("x", "ArrowDown", "ArrowUp", "x"):
        keyboard.press(key)
    type_command(lab, "Yes please")
    lab.expect(log).to_contain_text("How to play")
    panel.get_by_role("button", name="Right").click()
    for key in ("ArrowDown", "x", "ArrowUp"):
        keyboard.press(key)
    lab.expect(log).to_contain_text("The larks have waited")
    lab.expect(lab.cells).to_have_count(2)
    assert lab.page.evaluate(ACTIVE_CELL) == active

    walk_until(lab, log, "Get off my lawn")
    lab.expect(panel.locator("canvas")).to_have_attribute("data-running", "false")
    frames = lab.frames(panel)
    with holding(lab, "ArrowLeft"):
        lab.page.wait_for_timeout(400)
    assert lab.frames(panel) == frames
    type_command(lab, "cast lightening at the big ugly troll, x marks the spot")
    lab.expect(panel).to_contain_text(
        'You do not know "lightening at the big ugly troll, x mark". Did you mean'
    )
    type_command(lab, " FIRE ")
    lab.expect(log).to_contain_text(re.compile(r"You cast Fireball.*You take 6\. \(114 left\)", re.DOTALL))
    beat(lab, log, "Bramblejaw")
    walk_until(lab, log, "You are in Lantern Marsh")
    keyboard.press("s")
    lab.expect(log).to_contain_text("Saved: Lantern Marsh")

    lab.restart_kernel()
    panel = lab.panel(lab.run(lab.cells.nth(0)))
    log = panel.locator(".questbook-log")
    panel.locator("canvas").focus()
    keyboard.press("l")
    lab.expect(log).to_contain_text("Loaded: Lantern Marsh, normal, power, monsters beaten: 1")
    for monster in ("Old Rumble", "Cindermaw"):
        walk_until(lab, log, f'{monster}: "')
        beat(lab, log, monster)
    walk_until(lab, log, "You have won!")
    lab.expect(lab.cells).to_have_count(2)
