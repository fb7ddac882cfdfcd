"""`start.py` and its environments. To be quick, these packs pin one small library."""

import os
import shutil
import socket
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from zipfile import ZipFile

import psutil
import pytest

from tests.support.classroom import wait_until
from tests.support.lab import ROOT, end_process

pytestmark = [pytest.mark.install, pytest.mark.xdist_group("installs")]
REPORT = "import pebble, sys; print(pebble.VERSION, __file__, sys.prefix, sep='\\n')"


def write_wheel(folder, version):
    folder.mkdir(parents=True, exist_ok=True)
    about = f"pebble-{version}.dist-info"
    with ZipFile(folder / f"pebble-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("pebble.py", f"VERSION = {version}")
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: pebble\nVersion: {version}\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{about}/RECORD", "")


def make_pack(folder, version=1):
    shutil.copytree(ROOT / "questbook_setup", folder / "questbook_setup")
    shutil.copy(ROOT / "start.py", folder)
    (folder / "questbook_setup/pins.txt").write_text(f"pebble=={version}\n")
    (folder / "questbook.py").write_text(REPORT)
    return folder


def begin(pack, cwd=None):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return psutil.Popen([sys.executable, pack / "start.py"], cwd=cwd, text=True, **pipes)


def start(pack, cwd=None, fails=False):
    """The lines that the course printed, and what `start.py` said."""
    process = begin(pack, cwd)
    printed, said = process.communicate()
    assert bool(process.returncode) == fails, said
    assert "Traceback" not in said
    return printed.splitlines(), said


class Index(SimpleHTTPRequestHandler):
    def send_head(self):
        if "pebble" in self.path:
            self.server.asked.set()
            self.server.may_answer.wait()
        return super().send_head()


@pytest.fixture
def index(wheels, offline, tmp_path, monkeypatch):
    """A school's own package index, named in pip's settings file."""
    for name in ("uv", "pip"):
        (tmp_path / "index" / name).mkdir(parents=True)
        shutil.copy(next(wheels.glob(f"{name}-*.whl")), tmp_path / "index" / name)
    for version in (1, 2):
        write_wheel(tmp_path / "index/pebble", version)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Index, directory=tmp_path / "index")) as server:
        server.asked, server.may_answer = threading.Event(), threading.Event()
        server.may_answer.set()
        monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.setenv("PIP_EXTRA_INDEX_URL", f"http://127.0.0.1:{server.server_port}/nothing")
        (tmp_path / "pip.conf").write_text(
            f"[global]\nindex-url = http://127.0.0.1:{server.server_port}\nrequire-virtualenv = true\n"
            f"find-links = {tmp_path / 'gone'}\n[install]\nuser = true\n"
        )
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.may_answer.set()
        server.shutdown()


def test_packs_share_an_environment_only_with_those_of_their_version(index, tmp_path):
    first, second = make_pack(tmp_path / "week 1"), make_pack(tmp_path / "week 2")
    newer = make_pack(tmp_path / "week 3", version=2)
    (_, _, shared), _ = start(first)
    assert shared.startswith(str(tmp_path / "data"))
    assert start(second, cwd=first) == (["1", str(second / "questbook.py"), shared], "")
    assert start(newer)[0][0] == "2"
    assert start(first) == (["1", str(first / "questbook.py"), shared], "")
    assert {path.name for path in first.iterdir()} <= {
        "start.py",
        "questbook_setup",
        "questbook.py",
        "__pycache__",
    }


def test_libraries_are_compiled_once_even_where_python_is_told_not_to(index, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    start(make_pack(tmp_path / "pack"))
    assert list((tmp_path / "data").rglob("pebble.*.pyc"))


def test_a_second_window_waits_for_the_first_to_install(index, tmp_path):
    index.may_answer.clear()
    first = begin(make_pack(tmp_path / "week 1"))
    wait_until(index.asked.is_set)
    second = begin(make_pack(tmp_path / "week 2"))
    assert "Waiting" in second.stderr.readline()
    index.may_answer.set()
    assert first.communicate()[0].startswith("1\n")
    printed, said = second.communicate()
    assert printed.startswith("1\n")
    assert "Installing" not in said


def test_an_interrupted_install_is_made_again_from_nothing(index, tmp_path):
    index.may_answer.clear()
    pack = make_pack(tmp_path / "pack")
    interrupted = begin(pack)
    wait_until(index.asked.is_set)
    end_process(interrupted)
    (libraries,) = (tmp_path / "data").glob("*/[lL]ib/**/site-packages")
    (libraries / "pebble").mkdir()
    (libraries / "pebble/__init__.py").write_text("VERSION = 'half there'")
    index.may_answer.set()
    assert start(pack)[0][0] == "1"


def test_a_library_that_the_index_lacks_is_not_blamed_on_the_network(index, tmp_path):
    _, said = start(make_pack(tmp_path / "pack", version=3), fails=True)
    assert "pebble==3" in said
    assert "The package index answers" in said
    assert "connection" not in said


def test_no_network_and_the_wrong_wheels_are_both_named(index, tmp_path, monkeypatch):
    pack = make_pack(tmp_path / "pack")
    write_wheel(pack / "wheels", 2)
    monkeypatch.delenv("PIP_EXTRA_INDEX_URL")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        _, said = start(pack, fails=True)
    assert f"The wheels folder does not have all that Python 3.{sys.version_info.minor} on" in said
    assert "Check your connection" in said


def test_a_data_folder_that_cannot_be_made_is_named(offline, tmp_path):
    (tmp_path / "data").write_text("")
    _, said = start(make_pack(tmp_path / "pack"), fails=True)
    assert f"Could not use {tmp_path / 'data'}" in said


def test_broken_pip_settings_are_named(offline, tmp_path, monkeypatch):
    (tmp_path / "pip.conf").write_text("index-url = no section")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    _, said = start(make_pack(tmp_path / "pack"), fails=True)
    assert "its settings file" in said
    assert "pip.conf" in said


def test_a_folder_whose_name_would_split_the_path_is_refused(offline, tmp_path):
    _, said = start(make_pack(tmp_path / f"Year 9{os.pathsep}10"), fails=True)
    assert "Rename that folder" in said
