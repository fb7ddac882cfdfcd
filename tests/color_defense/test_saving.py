import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from games import color_defense
from games.color_defense import saving
from games.color_defense.saving import Savings
from questbook.core.errors import IllegalMove

ROOT = Path(__file__).parents[2]
CRASH = """
import os, pathlib
from games.color_defense import saving
saving.buy("vault")
{step} = lambda *args: os._exit(9)
saving.buy("mortar")
"""


def test_the_sample_opens():
    path = saving.store().path
    path.parent.mkdir()
    shutil.copy(ROOT / "tests/samples/color_defense_savings-1.json", path)
    assert saving.load() == Savings(17, 12, {"vault": 2, "icicle": 1})


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_savings_survive_a_restart_and_a_crash_during_a_save(step):
    saving.store().write(Savings(20, 7, {"coil": 1}))
    assert subprocess.run([sys.executable, "-c", CRASH.format(step=step)], cwd=ROOT).returncode == 9
    assert saving.load() == Savings(17, 7, {"coil": 1, "vault": 1})
    assert saving.buy("mortar").prisms == 9


@pytest.mark.parametrize(
    ("name", "reason"), [("plasma", "needs Mortar first"), ("coil", "all there is"), ("reactor", "costs 24")]
)
def test_a_refused_purchase_costs_nothing(name, reason):
    saving.store().write(before := Savings(23, 0, {"coil": 1, "reactor": 2}))
    with pytest.raises(IllegalMove, match=reason):
        saving.buy(name)
    assert saving.load() == before


def test_a_damaged_file_is_named_and_its_spare_is_used():
    saving.store().write(Savings(5, 3, {"vault": 1}))
    saving.store().path.write_text("{")
    panel = color_defense.play(seed=1)
    assert "was damaged" in panel.notice.value
    assert panel.game.state.coins == 130


def test_a_file_from_a_newer_version_is_left_alone_while_the_game_plays():
    path = saving.store().path
    path.parent.mkdir()
    path.write_text(newer := '{"format": "color defense savings", "version": 2, "data": {}}')
    panel = color_defense.play(seed=1)
    panel.act(panel.toggle_pause)
    for _ in range(30):
        panel.advance(0.2)
    assert "newer Questbook" in panel.notice.value
    assert (path.read_text(), panel.game.state.tick) == (newer, 60)
