from itertools import permutations

import pytest

from games import rajans_conquest
from games.rajans_conquest import card_table, geography, saving
from games.rajans_conquest.art import land
from games.rajans_conquest.art.palette import MAP_HEIGHT, MAP_WIDTH, SIZE
from games.rajans_conquest.board import still
from games.rajans_conquest.content import PROVINCES
from games.rajans_conquest.engine import new_game
from games.rajans_conquest.rivals import CARDS
from questbook.checking.plain import plain
from questbook.screen.pen import text_width, wrap
from tests.support.notebook import click, finish_animation, press, submit


@pytest.fixture
def panel():
    opened = rajans_conquest.play(seed=3, name="Mira")
    yield opened
    assert opened.errors == []


def to_battle(panel):
    press(panel, "s")
    finish_animation(panel)
    click(panel, *geography.CAPITALS["Saltmere"])
    assert panel.asking == "battle"


def sprites(panel):
    return [stamp.sprite for stamp in panel.frame().stamps]


def test_the_title_page_asks_for_a_name_until_it_gets_one():
    panel = rajans_conquest.play(seed=3, name="")
    for name, complaint in [("  ", "needs a name"), ("x" * 5000, "16 characters")]:
        submit(panel, name)
        press(panel, "1", "s", "r")
        assert panel.asking == "title"
        submit(panel, name)
        assert complaint in panel.notice.value
    assert not saving.saves_folder().exists()


@pytest.mark.parametrize("name", ["<b>$x^{$</b>", "W" * 16, "ラジャン", "Ironfell"])
def test_any_name_stays_text_and_stays_on_the_board(name):
    panel = rajans_conquest.play(seed=3)
    submit(panel, name)
    press(panel, "1")
    assert (panel.errors, panel.game.player.name) == ([], name)
    assert "<b>" not in panel.log.value
    for stamp in panel.frame().stamps:
        assert stamp.x + (stamp.sprite.size[0] - stamp.sprite.origin[0]) * stamp.scale_x <= SIZE[0]


def test_a_key_a_button_and_a_click_on_the_card_are_the_same_move():
    panels = [rajans_conquest.play(seed=3, name="Mira") for _ in range(3)]
    press(panels[0], "2")
    panels[1].choices[2].click()
    click(panels[2], 650, 130)
    assert panels[0].game.chronicle.steps == 1
    assert plain(panels[0].game.state) == plain(panels[1].game.state) == plain(panels[2].game.state)


def test_a_declaration_is_drawn_and_stands_until_it_is_withdrawn(panel):
    arrow = land.arrow("Amberdale", "Frostwatch")
    press(panel, *"111")
    click(panel, 100, 320)
    assert arrow in sprites(panel)
    press(panel, *"222 ")
    assert (panel.game.calendar.month, arrow in sprites(panel)) == (3, True)
    press(panel, *"3330")
    assert (panel.game.calendar.month, arrow in sprites(panel)) == (4, False)


def test_a_click_on_a_province_tells_of_its_ruler(panel):
    click(panel, *geography.CAPITALS["Ironfell"])
    assert "Queen Brakka of Ironfell is warlike" in panel.log.value
    assert panel.game.chronicle.steps == 0


def test_impossible_troop_counts_ask_again_and_change_nothing(panel):
    to_battle(panel)
    before, held = plain(panel.game.state), panel.game.player.stats["troops"]
    for text in ("", "many", "-1", "2.5", str(held + 1)):
        submit(panel, text, box=1)
        assert str(held) in panel.notice.value
        panel.troops.value = text
        press(panel, " ")
        assert (plain(panel.game.state), panel.view.sent) == (before, held)


def test_troops_are_chosen_by_slider_keys_or_typing_and_conquest_recolours_the_map(panel):
    to_battle(panel)
    panel.slider.value = 20
    assert "Send 20:" in panel.log.value
    press(panel, "7", "5", "ArrowUp", "ArrowLeft")
    assert "Send 84:" in panel.log.value
    submit(panel, "90", box=1)
    press(panel, " ")
    assert "conquers" not in panel.log.value
    finish_animation(panel)
    assert "Amberdale (90 troops, 22 lost) attacks Saltmere" in panel.log.value
    assert land.ground("Saltmere", "Amberdale") in sprites(panel)


def test_a_new_panel_resumes_in_the_middle_of_battle_day(panel):
    to_battle(panel)
    again = rajans_conquest.play()
    assert again.saves.label == "Mira: year 1, month 12"
    press(again, "r")
    assert plain(again.game.state) == plain(panel.game.state)
    press(again, " ")
    assert again.game.calendar.year == 2


def test_the_game_goes_on_and_says_so_when_it_cannot_save(panel, home):
    (home / ".questbook").mkdir(exist_ok=True)
    saving.saves_folder().write_text("in the way")
    press(panel, "1")
    assert "could not save" in panel.notice.value
    assert panel.game.chronicle.steps == 1


def test_a_campaign_plays_to_its_end_with_its_chart(panel):
    while not panel.game.finished:
        press(panel, "s")
        finish_animation(panel)
        press(panel, str(max(panel.game.legal_moves())), " ")
        finish_animation(panel)
    assert "rules all six" in panel.log.value or "is over" in panel.log.value
    on_the_map = panel.frame()
    press(panel, "c", "1")
    assert "campaign is over" in panel.notice.value
    assert not panel.frame().looks_like(on_the_map)


def test_every_card_fits_its_parchment(rules):
    width = card_table.RIGHT - card_table.LEFT
    for title, card in CARDS.items():
        assert len(wrap(card.story, 12, width)) <= 3, title
        assert len(wrap(title, 17, width - 68, "title")) <= 2, title
        assert all(text_width(words, 12) <= width - 35 for words, _ in card.options), title
    assert len(still(new_game(rules, 1)).stamps) > 50


def test_each_capital_is_in_its_province_and_every_route_runs_forwards_on_the_map():
    assert [geography.province_at(*geography.CAPITALS[each]) for each in PROVINCES] == list(PROVINCES)
    assert geography.province_at(5, 5) is None
    for attacker, target in permutations(PROVINCES, 2):
        places = [geography.route(attacker, target, step / 10) for step in range(11)]
        assert all(0 < x < MAP_WIDTH and 0 < y < MAP_HEIGHT for x, y, _ in places)
        goal = complex(*geography.CAPITALS[target])
        assert abs(complex(*places[0][:2]) - goal) > abs(complex(*places[-1][:2]) - goal) + 15


@pytest.mark.parametrize(
    ("ruler", "games", "why"),
    [
        ("wise", 5, "no bot called 'wise'"),
        ("random", 0, "from 1 to 5,000"),
        ("random", 10**6, "from 1 to 5,000"),
        (object(), 5, "the class itself"),
    ],
)
def test_a_trial_refuses_what_it_cannot_run(ruler, games, why, capsys):
    rajans_conquest.trial(ruler, games)
    assert why in capsys.readouterr().out


def test_a_trial_stops_a_ruler_that_never_decides(notebook):
    notebook.run("class Stuck:\n    def decide(self, me, options):\n        while True:\n            pass")
    assert "endless loop" in notebook.run("from games import rajans_conquest\nrajans_conquest.trial(Stuck)")
