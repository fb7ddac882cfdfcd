import json
from array import array
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from games import castle_battle
from questbook.keeping import record
from questbook.screen.sprites import Frame, block, flatten, label
from tests.support.notebook import finish_animation, press

MOVING = """
from games.castle_battle.art import castles, effects, lands, palette
from questbook.screen.panel import Panel
from questbook.screen.sprites import Frame, block

ticks = globals().get("ticks", [])

class Moving(Panel):
    size, running, x = palette.SIZE, True, 0
    def restart(self):
        ticks.append(0)
        self.number = len(ticks) - 1
    def on_tick(self, seconds):
        ticks[self.number] += 1
        self.x += 3
    def frame(self):
        return Frame(self.size, [lands.valley().at(0, 0), effects.boulder().at(self.x % 800, 200)])

panel = Moving("castle_battle")
panel.open()
panel
"""
STILL = """
class Still(Moving):
    running = False
    def frame(self):
        castle, bar = castles.castle("red", 1), block("blue")
        turned = castle.at(500, 90, flip=True, scale=0.8, angle=30, alpha=0.7)
        return Frame(self.size, [lands.valley().at(0, 0), turned, bar.stretched(50, 40, 300, 60, angle=20)])
"""


def sent_by(panel):
    messages = []
    panel.canvas.send = lambda message, buffers=None: messages.append((message, buffers))
    return messages


def draft(name, code):
    record.change(name, lambda work: setattr(work, "draft", code))
    panel = castle_battle.play(seed=1)
    panel.use_drafts.value = True
    return panel


def test_a_sprite_is_sent_once_and_an_idle_board_sends_nothing():
    panel = castle_battle.play(seed=1)
    messages = sent_by(panel)
    panel.handle({"kind": "hello"})
    press(panel, "c")
    finish_animation(panel)
    sprites = [sprite[0] for message, _ in messages for sprite in message.get("sprites", [])]
    assert len(sprites) == len(set(sprites))
    assert {number for _, buffers in messages if buffers for number in array("f", buffers[0])[::7]} == set(
        sprites
    )
    assert messages[-1][0]["running"] is False
    messages.clear()
    press(panel, "x")
    assert messages == []


def test_stamps_land_where_they_are_put():
    picture = flatten(Frame((40, 40), [block("red").stretched(20, 10, 20, 6, angle=90)]))
    assert picture.getpixel((17, 20)) == pytest.approx((255, 0, 0), abs=3)
    assert picture.getpixel((30, 27)) == (255, 255, 255)


def test_a_label_is_never_markup_and_never_too_wide():
    assert label("$\\frac{$ 城", fit=60).size[0] <= 68
    assert label("$x$").size[0] > 2 * label("x").size[0] - 10


@pytest.mark.parametrize(
    ("body", "said"),
    [("return 1 / 0", "divides by zero"), ("while True: pass", "endless loop"), ("input()", "nobody")],
)
def test_an_error_in_a_rule_is_shown_in_the_panel_at_the_learners_line(body, said):
    panel = draft("judge", f"def judge(a, b):\n    {body}\n")
    panel.create_button.click()
    assert len(panel.errors) == 1
    assert said in panel.notice.value
    assert body in panel.notice.value
    assert not panel.running or panel.halted
    panel.use_drafts.value = False
    panel.create_button.click()
    assert (panel.notice.value, panel.game.rounds) == ("", 1)


def test_a_rule_that_returns_nonsense_stops_the_game_politely():
    panel = draft("judge", "def judge(a, b):\n    return 'me'\n")
    press(panel, "c")
    assert "using your unfinished <code" in panel.notice.value
    assert "judge(" in panel.notice.value


def test_many_short_calls_are_not_mistaken_for_an_endless_loop():
    panel = draft(
        "is_fallen", "def is_fallen(n):\n    for _ in range(400_000):\n        pass\n    return n <= 0\n"
    )
    assert [panel.rules.is_fallen(1) for _ in range(8)] == [False] * 8


@pytest.mark.browser
def test_one_loop_lives_however_often_the_cell_runs_and_none_while_out_of_sight(lab):
    lab.open_cells(
        MOVING, "print('\\n' * 80)", "ticks", STILL + "still = Still('castle_battle')\nstill.open()\nstill"
    )
    game, _, report, still = (lab.cells.nth(index) for index in range(4))
    for _ in range(2):
        panel = lab.panel(lab.run(game))

    def ticks():
        counts = lab.run(report).locator("pre")
        # Text is drawn a moment after its cell has finished.
        lab.expect(counts).to_contain_text("]")
        return json.loads(counts.text_content())

    before = ticks()
    lab.page.wait_for_timeout(600)
    paused = ticks()
    lab.page.wait_for_timeout(600)
    assert ticks() == paused
    lab.panel(game)
    blank_frames = panel.locator("canvas").evaluate(
        """async (canvas) => {
            const [context, last] = [canvas.getContext("2d"), Number(canvas.dataset.frames) + 20];
            let blank = 0;
            while (Number(canvas.dataset.frames) < last) {
                await new Promise(requestAnimationFrame);
                blank += context.getImageData(10, 350, 1, 1).data[1] < 100;
            }
            return blank;
        }"""
    )
    assert blank_frames == 0
    assert [now > then for now, then in zip(ticks(), before, strict=True)] == [False, False, False, True]

    # The browser and `flatten` must put the same frame together in the same way.
    shown = lab.panel(still).locator("canvas").evaluate("canvas => canvas.toDataURL()").partition(",")[2]
    exec(MOVING + STILL, namespace := {})
    expected = flatten(namespace["Still"]("castle_battle").frame())
    difference = ImageChops.difference(Image.open(BytesIO(b64decode(shown))).convert("RGB"), expected)
    assert max(ImageStat.Stat(difference).mean) < 2
