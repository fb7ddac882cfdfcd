import pytest

from games import color_defense
from games.color_defense import hud, saving, workshop
from games.color_defense.overlays import OVERLAYS
from games.color_defense.state import Wait
from questbook import course
from questbook.checking.plain import plain
from questbook.checking.reference import solutions
from questbook.checking.rules import Rules
from questbook.core.errors import QuestbookError
from questbook.notebook.comparison import first_divergence
from tests.support.notebook import click, finish_animation, press

CHAPTER = course.chapter("color_defense")
GLUE = """from games.color_defense.state import Tower
class Sticky(Tower):
    price = 30
class MyTower(Sticky):
    name = "$<b>Glue$"
    def hit(self, creep):
        creep.frozen = 9
"""


def at(panel, square):
    return panel.board.current_camera().screen(square)


def point(panel, kind, place, button="left", wheel=0):
    panel.handle({"kind": "pointer", "pointer": [kind, *place, button, wheel]})


def armed():
    panel = color_defense.play(seed=1)
    click(panel, *hud.slot_middle("gun"))
    for square in ((-3, 1), (-3, -1)):
        click(panel, *at(panel, square))
    return panel


def test_the_result_depends_on_neither_frame_rate_nor_speed_nor_overlay():
    states = []
    for frames, seconds, keys in ((150, 0.2, ""), (900, 1 / 30, ""), (210, 1 / 14, "v"), (50, 0.15, "vvoo")):
        panel = armed()
        press(panel, " ", *keys)
        for _ in range(frames):
            panel.advance(seconds)
        assert (panel.errors, panel.game.state.tick) == ([], 300)
        states.append(plain(panel.game.state))
    assert panel.game.state.kills
    assert states == states[:1] * 4


def test_pause_and_single_step():
    panel = armed()
    panel.advance(1)
    press(panel, "s", "s")
    panel.advance(1)
    assert panel.game.state.tick == 2


def test_a_fast_drag_builds_an_unbroken_line_and_sells_it_again():
    panel = color_defense.play(seed=1)
    state = panel.game.state
    blue = next(square for square, source in state.sources.items() if source.color == "blue")
    for tool, connected in (("w", True), ("x", False)):
        press(panel, tool)
        click(panel, *at(panel, (1, 0)))
        point(panel, "up", at(panel, blue))
        assert state.sources[blue].connected == connected
    assert state.coins == 100


def test_the_keyboard_builds_and_a_refusal_says_why():
    panel = color_defense.play(seed=1)
    press(panel, "1", "ArrowUp", "ArrowLeft", "b", "b")
    assert (list(panel.game.state.powered), panel.game.state.coins) == ([(-1, 1)], 75)
    assert "cannot build on a tower" in panel.notice.value
    press(panel, "4")
    assert "Research Mortar" in panel.notice.value


def test_clicks_land_on_the_right_square_after_zooming_and_panning():
    panel = color_defense.play(seed=1)
    place = at(panel, (2, 3))
    point(panel, "wheel", place, wheel=1)
    assert at(panel, (2, 3)) == pytest.approx(place)
    point(panel, "down", (300, 200), "right")
    point(panel, "drag", (250, 170), "right")
    point(panel, "up", (250, 170), "right")
    click(panel, place[0] - 50, place[1] - 30)
    assert set(panel.game.state.structures) == {(-2, 0), (-1, 0), (2, 3)}


def test_every_overlay_differs_and_follows_a_wall_built_while_paused():
    panel = color_defense.play(seed=1)
    pictures = []
    for name in OVERLAYS[:3]:
        panel.picker.value = name
        pictures.append(panel.board.stamps(panel.overlay))
    assert len({len(stamps) for stamps in pictures}) == 3
    numbers = panel.board._layers["overlay"][1:]
    click(panel, *at(panel, (-4, 0)))
    assert panel.board._layers["overlay"][1:] != numbers
    with pytest.raises(QuestbookError, match="none, routes"):
        color_defense.play(overlay="green")


def test_prisms_are_banked_once_and_buy_an_upgrade_for_the_next_game():
    panel = armed()
    while not panel.game.finished:
        panel.play(Wait())
    earned = panel.game.state.kills // 4
    assert saving.load().prisms == earned >= 3
    press(panel, "t", "ArrowRight")
    click(panel, *workshop.PLACES["vault"])
    press(panel, "b", "n")
    assert (saving.load().prisms, panel.game.state.coins) == (earned - 3, 130)


def test_the_learners_tower_appears_in_the_shop_and_fires(notebook):
    assert "my_tower" not in color_defense.play(seed=1).game.shop
    assert notebook.check("MyTower", GLUE).startswith("Passed")
    panel = color_defense.play(seed=1)
    press(panel, "0")
    click(panel, *at(panel, (-4, 0)))
    panel.act(lambda: panel.play(Wait(150)))
    assert "$&lt;b&gt;Glue$ built" in panel.log.value
    assert any(creep.frozen > 1 for creep in panel.game.state.creeps)


def test_the_board_opens_without_the_late_rules(monkeypatch):
    names = list(CHAPTER.exercises)
    code = {name: solutions(CHAPTER)[name] for name in names[: names.index("seconds_per_run")]}
    monkeypatch.setattr("questbook.keeping.record.learner_rules", lambda *_, **__: Rules(names, code))
    panel, race = color_defense.play(seed=1), color_defense.race()
    press(panel, "s", "o")
    assert (panel.halted, race.halted, panel.overlay, list(panel.game.shop)) == (
        False,
        False,
        "routes",
        ["spark"],
    )


def test_in_the_race_only_the_slow_search_pays_for_more_creeps():
    panel = color_defense.race()
    alone = len(panel.replays["slow_search"].looks)
    panel.crowd.value = 4
    press(panel, " ")
    finish_animation(panel)
    slow, field = panel.replays.values()
    assert (panel.errors, slow.seen.total() > 2 * alone) == ([], True)
    assert list(field.seen.values()) == [1] * 48


def test_show_me_finds_a_freeze_ray_that_does_not_freeze():
    code = solutions(CHAPTER)["FreezeRay"].replace("0.7", "0")
    assert first_divergence(CHAPTER, "FreezeRay", code).yours.state.creeps


def test_a_panel_that_could_not_start_keeps_saying_why():
    panel = color_defense.play(["routes"])
    press(panel, " ")
    point(panel, "hover", (100, 100))
    assert "must be a whole number" in panel.notice.value and not panel.errors
