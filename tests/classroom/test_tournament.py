import re

import pytest

from questbook import course
from questbook.checking.reference import solutions
from questbook.core.errors import QuestbookError
from questbook.grading.sandbox import Limits
from questbook.simulation import confidence_interval
from questbook.tournament import entries as tournament
from questbook.tournament.leaderboard import Standing, ranked
from tests.support.classes import CASTLE, SOLUTIONS, notebook_of, table, write_files
from tests.support.cli import questbook

MASON = SOLUTIONS["my_bot"]
RUSH = MASON.replace("< 2", "< 0")
FIDDLES = """
import sys
def my_bot(me, enemy):
    frame = sys._getframe()
    while "game" not in frame.f_locals:
        frame = frame.f_back
    frame.f_locals["game"].state.castles[1]["hit_points"] = -50
    return "create"
"""
BOTS = {
    "<b>": MASON,
    "rush": RUSH,
    "crashes": "def my_bot(me, enemy):\n    return 1 / 0",
    "loops": "def my_bot(me, enemy):\n    while True: pass",
    "hangs": "def my_bot(me, enemy):\n    sum(range(10**15))",
    "dies": "import os\ndef my_bot(me, enemy):\n    os._exit(0)",
    "illegal": "def my_bot(me, enemy):\n    return 'win'",
    "fiddles": FIDDLES,
}


def test_bots_are_ranked_and_those_that_misbehave_forfeit(tmp_path):
    files = {f"{index}.ipynb": notebook_of(code) for index, code in enumerate(BOTS.values())}
    folder = write_files(tmp_path / "in", files | {"no bot.ipynb": notebook_of(CASTLE.stub_cell("my_bot"))})
    tournament.hold_tournament(folder, [CASTLE], tmp_path, 200, 0, Limits(cpu_seconds=2))
    rows = {list(BOTS)[int(row[0])]: row[1:] for row in table(tmp_path / "castle_battle.csv")[1:]}
    assert list(rows)[:2] == ["<b>", "rush"]
    assert float(rows["<b>"][2]) < 0.89 < float(rows["<b>"][3])
    assert float(rows["rush"][2]) < 0.0931 < float(rows["rush"][3])
    causes = {
        "crashes": "divides by zero",
        "loops": "endless loop",
        "hangs": "ran on",
        "dies": "ended the process",
    }
    for bot, cause in (causes | {"illegal": "must return", "fiddles": "played again"}).items():
        assert cause in rows[bot][4]
    assert "Player wins!" in (tmp_path / "castle_battle.html").read_text(encoding="utf-8")


def test_every_game_with_a_bot_has_a_tournament(tmp_path):
    with_bots = [chapter for chapter in course.chapters().values() if tournament.entry_names(chapter)]
    answers = [solutions(chapter)[name] for chapter in with_bots for name in tournament.entry_names(chapter)]
    folder = write_files(tmp_path / "in", {"=Ann.ipynb": notebook_of(*answers)})
    questbook("tournament", folder, "--out", tmp_path, "--games", 12)
    for chapter in with_bots:
        student, games, wins, _, _, forfeit = table(tmp_path / f"{chapter.name}.csv")[1]
        assert (student, games, forfeit) == ("'=Ann", "12", "")
        assert int(wins) > 0
        page = (tmp_path / f"{chapter.name}.html").read_text(encoding="utf-8")
        assert page.count("<figure") > 5
        assert (
            {*re.findall(r'<use href="#(s\d+)"', page)} == {*re.findall(r'<image id="(s\d+)"', page)} != set()
        )


def test_equal_bots_share_a_place():
    results = {"Al": (5, 90), "Bo": (7, 80), "Cy": (7, 99), "Di": (7, 80)}
    standings = ranked([Standing(name, 10, wins, rounds) for name, (wins, rounds) in results.items()])
    assert [(each.student, each.place) for each in standings] == [("Bo", 1), ("Di", 1), ("Cy", 3), ("Al", 4)]


def test_a_class_with_no_bots_is_told_so(tmp_path):
    with pytest.raises(QuestbookError, match="written a bot"):
        tournament.hold_tournament(
            write_files(tmp_path / "in", {"a.py": b""}), [CASTLE], tmp_path, 1, 0, Limits()
        )


def test_wilsons_interval():
    assert confidence_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert confidence_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.browser
def test_replays_are_chosen_played_and_wound_in_a_browser(browser, tmp_path):
    folder = write_files(tmp_path / "in", {"Al.py": MASON.encode(), "Bo.py": RUSH.encode()})
    tournament.hold_tournament(folder, [CASTLE], tmp_path, 10, 0, Limits())
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "castle_battle.html").as_uri())
        first, second = (page.locator(".replay").nth(n).locator("figure:visible") for n in (0, 1))
        first.filter(has_text="Round 1 is next").wait_for()
        opening = first.locator("svg").screenshot()
        page.get_by_label("Move").press("End")
        first.filter(has_text="Player wins!").wait_for()
        assert first.locator("svg").screenshot() != opening
        page.get_by_role("button", name="Bo").click()
        second.filter(has_text=re.compile(r"Round [2-9] is next")).wait_for()
        assert first.count() == 0
