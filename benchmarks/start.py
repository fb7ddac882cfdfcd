"""The first `python start.py` against a plain `pip install -r requirements.txt`, both with cold caches."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.measuring import cost_of, scratch, verdict
from questbook import course
from questbook.authoring.pack import write_pack
from tests.support.lab import Server

ROUNDS = 3
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
# The Python that a learner would type, and not the environment that this runs in.
PYTHON = sys._base_executable
FIRST_GAME = "from games import castle_battle; castle_battle.play(seed=1)"


def new_computer(folder: Path) -> Path:
    write_pack(folder / "course", list(course.chapters().values()))
    for variable in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        os.environ.pop(variable, None)
    for variable in ("QUESTBOOK_DATA", "PIP_CACHE_DIR", "MPLCONFIGDIR"):
        os.environ[variable] = str(folder / variable.lower())
    return folder / "course"


def plain_pip() -> tuple[float, float]:
    """Only the install is timed, and not the making of its environment. Then the first game."""
    with scratch() as folder:
        pack = new_computer(folder)
        subprocess.check_call([PYTHON, "-m", "venv", folder / "env"])
        python = folder / "env" / SCRIPTS / "python"
        install = cost_of([python, "-m", "pip", "install", "-r", "requirements.txt"], pack)
        return install.seconds, cost_of([python, "-c", FIRST_GAME], pack).seconds


def until_it_listens(pack: Path, folder: Path) -> float:
    folder.mkdir()
    began = perf_counter()
    with Server(folder, [PYTHON, pack / "start.py"], cwd=folder):
        return perf_counter() - began


def start_py() -> tuple[float, float, float]:
    """The first start, the second, and the first game, whose libraries uv leaves uncompiled."""
    with scratch() as folder:
        pack = new_computer(folder)
        first = until_it_listens(pack, folder / "first")
        second = until_it_listens(pack, folder / "second")
        (python,) = (folder / "questbook_data").glob(
            f"*/{SCRIPTS}/{'python.exe' if os.name == 'nt' else 'python'}"
        )
        return first, second, cost_of([python, "-c", FIRST_GAME], pack).seconds


if __name__ == "__main__":
    rounds = [(*plain_pip(), *start_py()) for _ in range(int(sys.argv[1]) if sys.argv[1:] else ROUNDS)]
    pip, game_after_pip, first, second, game = map(median, zip(*rounds, strict=True))
    print(f"Medians of {len(rounds)}. `pip install -r requirements.txt`: {pip:.1f} s")
    print(f"`python start.py`, until JupyterLab listens: {first:.1f} s, and the next time {second:.1f} s")
    print(f"  the first start against pip: {verdict(first / pip, 1 / 3)}")
    print(f"A first game in a new Python then takes {game:.1f} s, and {game_after_pip:.1f} s after pip")
