import re

import pytest

from games.castle_battle.art.palette import SIZE

pytestmark = pytest.mark.browser
PLAY = "from games import castle_battle\npanel = castle_battle.play(seed=3)\npanel"


def test_a_learner_gets_it_wrong_takes_a_hint_mends_it_and_plays(lab):
    lab.open("01_castle_battle/1_who_wins.ipynb")
    lab.run(lab.cell("import check"))
    exercise = lab.cell("def is_fallen")
    lab.expect(lab.run(exercise)).to_contain_text("Not attempted")

    answer = "def is_fallen(hit_points):\n    return hit_points < 0\n\ncheck(is_fallen)"
    output = lab.run(exercise, answer)
    lab.expect(output).to_contain_text("A castle at exactly 0 has fallen too")
    lab.expect(output).to_contain_text("is_fallen(0)")
    lab.expect(lab.run(lab.cell("hit_points > 5"), "hint(is_fallen)")).to_contain_text("Hint 1 of 2")
    lab.expect(lab.run(exercise, answer.replace("<", "<="))).to_contain_text("Passed")

    lab.restart_kernel()
    lab.run(lab.cell("import check"))
    panel = lab.panel(lab.run(lab.cell("castle_battle.play()"), "castle_battle.play(seed=3)"))
    lab.expect(panel).to_contain_text("1 of 19 rules are yours")
    log = panel.locator(".questbook-log")
    for number, move in enumerate(["Create peon", "Repair"] * 2 + ["Create peon", "Attack"] * 20, 1):
        panel.get_by_role("button", name=move).click()
        lab.expect(panel).to_contain_text(re.compile(f"Round {number}:|This battle is over"))
        if "This battle is over" in panel.inner_text():
            break
    lab.expect(log).to_contain_text("Player wins!")


def test_keys_and_clicks_reach_the_game_and_never_the_notebook(lab):
    lab.open_cells(PLAY, "1 + 1")
    panel = lab.panel()
    lab.expect(panel.get_by_text("Click the game")).to_be_visible()
    panel.get_by_role("button", name="Create peon").click()
    lab.expect(panel.get_by_text("Click the game")).to_be_hidden()
    # Autosave would hide a dead key, but it makes no checkpoint.
    with lab.page.expect_request(lambda sent: sent.method == "POST" and "ipynb/checkpoints" in sent.url):
        lab.page.keyboard.press("Control+s")
    for key in ["x", "ArrowDown", "d", "d", "m", "c"]:
        lab.page.keyboard.press(key)
    log = panel.locator(".questbook-log")
    lab.expect(log).to_contain_text("creates a peon called Bram")
    lab.expect(lab.cells).to_have_count(2)

    lab.click_board(panel, 32, 85, SIZE)
    lab.page.keyboard.press("a")
    lab.expect(log).to_contain_text("sets Ada to attack")

    lab.page.keyboard.press("Enter")
    lab.page.keyboard.type("<b>car$x$")
    lab.page.keyboard.press("Enter")
    lab.expect(log).to_contain_text("creates a peon called <b>car$x$.")


def test_questions_answer_at_once_and_nothing_floods_or_covers_the_page(lab):
    flood = "while True:\n    print('again')"
    lab.open_cells("from questbook import predict, quiz\npredict('2 + 3 * 10')", "quiz('quotes')", flood)
    lab.expect(lab.cells.nth(2)).to_contain_text("printed on and on")
    lab.expect(lab.page.get_by_text("Jupyter news")).to_have_count(0)
    lab.page.get_by_placeholder("your guess").fill("32")
    lab.page.keyboard.press("Enter")
    lab.expect(lab.cells.nth(0)).to_contain_text("Yes, you predicted it")
    lab.page.get_by_role("button", name="12", exact=True).click()
    lab.expect(lab.cells.nth(1)).to_contain_text("Not that one")
