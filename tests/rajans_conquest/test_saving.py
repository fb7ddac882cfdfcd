import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rajans_conquest import bots, saving
from games.rajans_conquest.engine import new_game
from questbook.checking.plain import plain
from questbook.core.errors import IllegalMove, QuestbookError
from questbook.core.store import StoreError
from questbook.game import play_out, random_bot

SAMPLE = Path(__file__).parents[1] / "samples" / "rajans_conquest_campaign-1.json"


def saved_game(rules, name="Mira", seed=1):
    game, file = new_game(rules, seed, name=name), saving.new_file(rules, name)
    game.apply(1)
    saving.save(game, file)
    return game, file


def reopened(rules, path):
    return saving.resume(rules, saving.SaveFile(path))


@pytest.mark.parametrize(("seed", "bot"), [(1, bots.sensible), (2, random_bot)])
def test_a_campaign_resumed_after_every_step_is_one_that_never_stopped(rules, seed, bot):
    steady, stopped = new_game(rules, seed), new_game(rules, seed)
    file = saving.new_file(rules, "Rajan")
    for move in play_out(new_game(rules, seed), bot, seed):
        steady.apply(move)
        stopped.apply(move)
        saving.save(stopped, file)
        file = saving.SaveFile(file.path)
        stopped = saving.resume(rules, file)
        assert (plain(stopped.state), stopped.text()) == (plain(steady.state), steady.text())
    assert stopped.finished
    assert [path.name for path in saving.saves_folder().glob("*.json")] == ["ruler-rajan.json"]
    assert saving.unfinished() == ({}, [])


def test_the_stored_sample_opens_and_plays_on(rules, home):
    game = reopened(rules, Path(shutil.copy(SAMPLE, home)))
    assert (game.player.name, game.calendar.year, game.phase) == ("Mira", 2, "battle")
    assert (game.player.lands, game.player.skills) == (["Amberdale", "Saltmere"], ["trade", "fleets"])
    play_out(game, bots.sensible, 1)
    assert game.winner in game.sides


@given(
    name=st.text(max_size=16) | st.sampled_from(["../../x", "CON", "a/b\\c", "$x^$", "<b>", "ラジャン", "."])
)
def test_any_name_is_refused_or_saved_inside_the_folder(rules, name):
    tidy = " ".join(name.split())
    if not (tidy and tidy.isprintable()):
        with pytest.raises(IllegalMove):
            saved_game(rules, name)
        return
    game, file = saved_game(rules, name)
    assert file.path.parent == saving.saves_folder()
    assert file.path.name.isascii()
    assert reopened(rules, file.path).player.name == game.player.name == tidy


def test_a_new_campaign_never_writes_over_another(rules):
    files = [saved_game(rules, name)[1] for name in ("Zoë", "Zoé", "Zoë")]
    assert [reopened(rules, file.path).player.name for file in files] == ["Zoë", "Zoé", "Zoë"]
    assert len(saving.unfinished()[0]) == 3


def test_two_notebooks_on_one_campaign_both_keep_their_moves(rules):
    first, first_file = saved_game(rules)
    second_file = saving.SaveFile(first_file.path)
    second = saving.resume(rules, second_file)
    for game, file, move in [(first, first_file, 1), (second, second_file, 2)] * 2:
        game.apply(move)
        saving.save(game, file)
    assert plain(reopened(rules, first_file.path).state) == plain(first.state)
    assert plain(reopened(rules, second_file.path).state) == plain(second.state) != plain(first.state)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.clear(),
        lambda data: data["players"].pop(),
        lambda data: data["players"][0]["stats"].pop("gold"),
        lambda data: data["players"][0]["stats"].update(troops=-1),
        lambda data: data["players"][0]["skills"].append("flying"),
        lambda data: data["progress"].update(month=13),
        lambda data: data["progress"].update(phase="battle", decisions_left=0),
        lambda data: data["progress"].update(declarations=[["Amberdale", "Atlantis"]]),
        lambda data: data["progress"]["chronicle"].update(card="No such card"),
    ],
)
def test_a_damaged_save_is_kept_named_and_replaced_by_its_spare(rules, spoil):
    game, file = saved_game(rules)
    stored = json.loads(file.path.read_text())
    spoil(stored["data"])
    file.path.write_text(json.dumps(stored))
    found, [problem] = saving.unfinished()
    assert "ruler-mira.damaged-1.json" in problem
    assert list(found) == [file.path]
    assert plain(reopened(rules, file.path).state) == plain(game.state)


def test_a_save_from_a_newer_version_is_left_alone(rules):
    _, file = saved_game(rules)
    newer = file.path.read_text().replace('"version":1', '"version":99')
    file.path.write_text(newer)
    found, [problem] = saving.unfinished()
    assert (found, "newer Questbook" in problem) == ({}, True)
    assert saved_game(rules)[1].path != file.path
    assert file.path.read_text() == newer


def test_unfinished_rules_can_neither_spoil_a_save_nor_leave_the_folder(rules):
    game, file = saved_game(rules)
    before = file.path.read_bytes()
    game.rules = rules.with_answer("GameState", rules.code["GameState"].replace("each.lands", "[]"))
    with pytest.raises(StoreError, match="not saved"):
        saving.save(game, file)
    assert file.path.read_bytes() == before
    with pytest.raises(QuestbookError, match="no plain"):
        saving.new_file(rules.with_answer("save_file_name", "save_file_name = lambda n: n + '.json'"), "../x")
