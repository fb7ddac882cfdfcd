import subprocess
import sys
from pathlib import Path

import pytest

from games.wizards_quest import modules
from questbook import course
from questbook.keeping import record
from tests.support.notebook import solve

pytestmark = pytest.mark.usefixtures("beside_the_notebook")
BORROWED = "from questbook.my_rules import SPELLBOOK"
OWN = "from data import SPELLBOOK"


def edit(file, old, new):
    text = Path(file).read_text(encoding="utf-8")
    assert old in text
    Path(file).write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture
def written():
    solve(course.chapter("wizards_quest"))
    modules.write(again=False)


def test_nothing_is_written_before_anything_has_passed():
    assert "Nothing to sort" in modules.write(again=False).text
    assert list(Path().glob("*.py")) == []


def test_the_modules_pass_once_they_are_joined_up_and_then_work_alone(written):
    assert "fetches `SPELLBOOK` from `questbook.my_rules`" in modules.inspect().text
    edit("battle.py", BORROWED, OWN)
    assert "All 27 rules pass" in modules.inspect().text
    code = "import battle, exploring; print(battle.spell_menu(['zap']), exploring.is_yes('Y'))"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stdout == "fire, ice, lightning, zap True\n"


def test_the_game_plays_by_the_code_in_modules_that_pass(written):
    edit("battle.py", BORROWED, OWN)
    edit("data.py", "Doodle", "Gnasher")
    modules.inspect()
    assert record.learner_rules("wizards_quest").MY_MONSTER["name"] == "Gnasher"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("battle.py", OWN, "", "Add `from data import SPELLBOOK`"),
        ("battle.py", OWN, "import data", "name what you need"),
        ("battle.py", "def take_item", "def grab", "`take_item` should be defined in `battle.py`"),
        ("exploring.py", "// 2 % 4", "% 4", "Each picture lasts for two steps"),
        ("exploring.py", "def is_yes(text):", "def is_yes(text)", "Python cannot read line"),
        ("data.py", "import json", "import json\nfrom battle import next_turn", "Keep it at the bottom"),
    ],
)
def test_a_slip_in_a_module_is_named_and_no_answer_is_lost(written, file, old, new, message):
    edit("battle.py", BORROWED, OWN)
    edit(file, old, new)
    before = record.load()
    assert message in modules.inspect().text
    assert record.load() == before


def test_edited_modules_are_never_lost(written):
    Path("data.py").write_text("# mine")
    modules.write(again=False)
    assert Path("data.py").read_text() == "# mine"
    modules.write(again=True)
    assert Path("data.old-1.py").read_text() == "# mine"
    assert "SPELLBOOK" in Path("data.py").read_text()


def test_modules_tidied_as_the_stretch_task_asks_still_pass(written):
    edit("battle.py", BORROWED, f'"""Fights."""\n{OWN}\nREADY = 100')
    edit("battle.py", "-= 100", "-= READY")
    assert "All 27 rules pass" in modules.inspect().text
