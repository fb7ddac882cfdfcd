import json
import shutil
from pathlib import Path

import pytest

from games import wizards_quest
from games.wizards_quest.saving import save_store
from tests.support.notebook import press, submit

pytestmark = pytest.mark.usefixtures("beside_the_notebook")
SAMPLES = Path(__file__).parents[1] / "samples"
SCROLL = (SAMPLES / "wizards_quest_scroll.json").read_text(encoding="utf-8")
HAND_TYPED = SCROLL.replace("meteor", " Meteor").replace("64", '"64"').replace("300", "300.0")
SAMPLE_HERO = {
    **{"difficulty": "hard", "focus": "speed", "robe": "red", "health": 64, "area": 2, "x": 300, "y": 20},
    **{"beaten": ["troll", "toad"], "spells": ["mend", "meteor"], "items": ["bomb", "pepper"]},
    **{"chests": ["reeds", "throne"], "facing": "right", "steps": 0},
}


def opened(*keys):
    panel = wizards_quest.play(seed=1, pace="instant")
    press(panel, *keys)
    return panel


@pytest.fixture
def saved():
    path = save_store().path
    path.parent.mkdir()
    return Path(shutil.copy(SAMPLES / "wizards_quest_save-1.json", path))


def test_the_stored_sample_opens_whole(saved):
    panel = opened("l")
    assert (panel.game.hero, panel.game.state.mode) == (SAMPLE_HERO, "exploring")


def test_a_quest_saves_over_its_own_save_without_asking(saved):
    panel = opened("l", "ArrowLeft", "s")
    assert panel.question is None
    assert opened("l").game.hero == SAMPLE_HERO | {"x": 290}


def test_a_new_game_never_overwrites_a_save_unasked(saved):
    before = saved.read_bytes()
    panel = opened("l")
    submit(panel, "new game")
    press(panel, "n", "ArrowRight", "s")
    assert "Another quest is saved (The Singing Caves, hard" in panel.log.value
    submit(panel, "hmm")
    press(panel, "n")
    assert saved.read_bytes() == before
    press(panel, "s")
    submit(panel, "Yes please")
    assert save_store().read().place == (0, 70, 40)


def test_a_save_from_a_second_notebook_is_not_overwritten_unasked():
    first, second = opened("n", "s"), opened("l", "ArrowUp", "s")
    press(first, "ArrowRight", "s")
    assert (first.question is None, second.question is None) == (False, True)
    assert save_store().read().place == (0, 60, 50)


@pytest.mark.parametrize("command", ["load", "new"])
def test_unsaved_progress_is_not_thrown_away_unasked(saved, command):
    panel = opened("n", "ArrowRight")
    submit(panel, command)
    press(panel, "n")
    assert panel.game.hero["x"] == 70
    submit(panel, command)
    press(panel, "y")
    assert panel.game.hero["x"] == {"load": 300, "new": 60}[command]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("}}", "", "truncated"),
        ("meteor", "meteorite", "meteorite"),
        ("[2,", "[9,", "the area must be from 0 to 4"),
    ],
)
@pytest.mark.parametrize("keys", ["l", "ns"])
def test_a_damaged_save_is_kept_and_explained(saved, old, new, cause, keys):
    damaged = saved.read_text().replace(old, new)
    saved.write_text(damaged)
    panel = opened(*keys)
    assert "was damaged" in panel.notice.value
    assert cause in panel.notice.value
    assert [each.read_text() for each in saved.parent.glob("*.damaged-*")] == [damaged]
    assert not panel.halted


def test_a_damaged_save_comes_back_from_its_spare_copy():
    opened("n", "ArrowUp", "s")
    save_store().path.write_text("")
    assert opened("l", "l").game.hero["y"] == 50


def test_there_is_no_saving_in_battle_or_loading_of_nothing():
    assert "no saved quest" in opened("l").notice.value
    panel = wizards_quest.practise("troll")
    submit(panel, "save")
    assert "only while you are exploring" in panel.notice.value
    assert not save_store().path.exists()


def test_a_misspelt_errand_gets_a_suggestion():
    panel = opened("n")
    submit(panel, "exprot")
    assert ">export<" in panel.notice.value


@pytest.mark.parametrize(
    "content",
    [SCROLL, "\ufeff" + SCROLL.replace("\n", "\r\n"), HAND_TYPED],
    ids=["clean", "notepad", "hand-typed"],
)
@pytest.mark.parametrize("typed", ["import My Quest", 'IMPORT "my quest.json"'])
def test_a_scroll_imports_and_exports_without_touching_other_files(content, typed):
    Path("My Quest.json").write_bytes(content.encode())
    Path("scroll1.json").write_text("mine")
    panel = opened()
    submit(panel, typed)
    assert panel.game.hero == SAMPLE_HERO
    submit(panel, "export")
    assert json.loads(Path("scroll2.json").read_text()) == json.loads(SCROLL)
    assert Path("scroll1.json").read_text() == "mine"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SCROLL.replace("64,", "64").encode(), "line 7 is not JSON"),
        (SCROLL.replace("64", "9999").encode(), "health must be from 1 to 80"),
        (SCROLL.replace("bomb", "bom").encode(), "Did you mean"),
        (SCROLL.replace('"robe"', '"hat"').encode(), "robe"),
        (SCROLL.encode("utf-16"), "not UTF-8"),
        (b"[" * 50_000, "nested too deeply"),
        (b" " * 200_000, "too big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_scroll_is_explained_and_left_alone(content, cause):
    Path("bad.json").write_bytes(content)
    panel = opened()
    submit(panel, "import bad")
    assert cause in panel.notice.value
    assert (panel.game.state.mode, panel.halted, Path("bad.json").read_bytes()) == ("intro", False, content)
