"""A pack's whole life on the system that runs this, under paths that Windows finds hard."""

import json
import os
import socket
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from jupyter_client.session import Session
from websocket import create_connection

from questbook import course
from questbook.authoring.sample import notebooks_with
from tests.support.classes import CASTLE, RIGHT, SOLUTIONS, grades, work, write_files
from tests.support.cli import questbook
from tests.support.lab import Server

pytestmark = [pytest.mark.install, pytest.mark.xdist_group("laptop")]
on_windows = pytest.mark.skipif(os.name != "nt", reason="Only Windows locks an open file.")
GAMES = [name for name, chapter in course.chapters().items() if chapter.parts.game]


class Kernel:
    """One that the learner's JupyterLab starts, spoken to as the browser does."""

    def __init__(self, server):
        beside_a_lesson = json.dumps({"path": CASTLE.folder.name}).encode()
        with urlopen(f"{server.url}/api/kernels?token={server.token}", beside_a_lesson) as reply:
            started = json.load(reply)
        address = f"{server.url.replace('http', 'ws')}/api/kernels/{started['id']}/channels"
        # The library's own socket has options that Wine lacks.
        plain = socket.create_connection(("127.0.0.1", urlsplit(server.url).port), timeout=180)
        self.socket = create_connection(f"{address}?token={server.token}", socket=plain)

    def close(self):
        self.socket.close()

    def run(self, cell):
        request = Session().msg("execute_request", {"code": cell, "silent": False})
        self.socket.send(json.dumps(request | {"channel": "shell"}, default=str))
        shown = ""
        while True:
            frame = self.socket.recv()
            # Binary frames are the games' pictures.
            reply = json.loads(frame) if isinstance(frame, str) else {"parent_header": {}}
            if reply["parent_header"].get("msg_id") != request["msg_id"]:
                continue
            content = reply["content"]
            assert reply["msg_type"] != "error", content
            if content.get("execution_state") == "idle":
                return shown
            shown += content.get("text", "") + content.get("data", {}).get("text/plain", "")

    def check(self, name, code):
        return self.run(f"from questbook import check\n{code}\n\ncheck({name})")


@pytest.fixture(scope="module")
def documents(tmp_path_factory):
    # In cp1252, the UTF-8 of "É" reads as other letters, that of "Á" does not read, and there is no "ł".
    user = tmp_path_factory.mktemp("laptop") / "Ágata Wołek"
    documents = user / "OneDrive - École, R&D" / "Documents"
    questbook("release", documents / "questbook")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH", raising=False)
        patch.setenv("QUESTBOOK_DATA", str(user / "AppData"))
        (user / "Temp").mkdir()
        for variable in ("TEMP", "TMP"):
            patch.setenv(variable, str(user / "Temp"))
        yield documents


def start_py(documents, *words, fails=False):
    command = [sys.executable, documents / "questbook/start.py", *words]
    done = subprocess.run(command, cwd=documents, capture_output=True, text=True, errors="replace")
    assert bool(done.returncode) == fails, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def kernel(documents):
    command = [sys.executable, documents / "questbook/start.py"]
    with Server(documents, command, cwd=documents) as server, closing(Kernel(server)) as kernel:
        yield kernel


def test_doctor_finds_nothing_wrong(documents):
    assert "ok   A kernel in your folder" in start_py(documents, "doctor", "work")


def test_answers_are_checked(kernel):
    assert "fallen too" in kernel.check("is_fallen", "def is_fallen(hit_points):\n    return hit_points < 0")
    assert "endless" in kernel.check("is_fallen", "def is_fallen(hit_points):\n    while True:\n        pass")
    assert "Passed" in kernel.check("is_fallen", RIGHT["is_fallen"])


def test_a_file_left_open_hides_neither_an_error_nor_a_pass(kernel):
    opening = "import json\ndef read_scroll(path):\n    file = open(path, encoding='utf-8-sig')\n"
    assert "jsno" in kernel.check("read_scroll", opening + "    return jsno.load(file)")
    assert "Passed" in kernel.check("read_scroll", opening + "    return json.load(file)")


def test_the_terminal_has_the_questbook_command(kernel):
    assert "is_fallen" in kernel.run("import subprocess\nprint(subprocess.getoutput('questbook exercises'))")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_opens(kernel, game):
    assert kernel.run(f"from games import {game}\nprint({game}.play(seed=3).halted)").strip() == "False"


def test_a_move_is_played(kernel):
    kernel.run("from games import castle_battle\npanel = castle_battle.play(seed=3)")
    kernel.run("panel.handle({'kind': 'key', 'key': 'c'})")
    assert "Ada" in kernel.run("print(panel.game.state)")


def test_work_is_handed_in_and_graded(kernel, documents):
    answers = {name: SOLUTIONS[name] for name in ("is_fallen", "judge", "draw_bricks")}
    assert "Passed" in kernel.check("draw_bricks", answers["draw_bricks"])
    write_files(documents / "work" / CASTLE.folder.name, notebooks_with(CASTLE, answers))
    assert "Zoë Wołek.zip" in kernel.run("from questbook import hand_in\nhand_in('Zoë Wołek')")
    write_files(documents / "class", {"Zoë Wołek.zip": (documents / "work/Zoë Wołek.zip").read_bytes()})
    start_py(documents, "grade", "class", "--chapter", "castle_battle", "--out", "marks")
    assert grades(documents / "marks")["Zoë Wołek"]["score"] == str(1 + 2 + 3)


@on_windows
def test_marks_that_are_open_in_excel_are_named_and_nothing_is_lost(documents):
    words = ["grade", "late class", "--chapter", "castle_battle", "--out", "late marks"]
    write_files(documents / "late class", {"Ann.ipynb": work()})
    start_py(documents, *words)
    with (documents / "late marks/grades.csv").open():
        start_py(documents, *words)
        write_files(documents / "late class", {"Bo.ipynb": work()})
        said = start_py(documents, *words, fails=True)
    assert "grades.csv is open in another program" in said
    start_py(documents, *words)
    assert list(grades(documents / "late marks")) == ["Ann", "Bo"]
    assert not list(documents.glob("late marks/grades.*.*"))
