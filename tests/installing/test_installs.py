"""Installs the project into new environments, outside the checkout, in each way that the docs give."""

import json
import os
import shutil
import subprocess
import sys
import venv
from zipfile import ZipFile

import pytest

from questbook import course
from tests.support.classes import work, write_files
from tests.support.cli import questbook
from tests.support.lab import ROOT, Server

pytestmark = [pytest.mark.install, pytest.mark.xdist_group("installs")]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project as it stands, committed to a repository of its own."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    if not (ROOT / ".git").exists():
        pytest.skip("This needs a git checkout.")
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    copy = write_files(
        tmp_path / "checkout", {name: (ROOT / name).read_bytes() for name in names if (ROOT / name).is_file()}
    )
    for words in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-m", "all"],
    ):
        run("git", *words, cwd=copy)
    return copy


def run(*words, cwd, **options):
    done = subprocess.run([*map(str, words)], cwd=cwd, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git", "requirements"])
def test_an_installed_course_starts_with_all_its_lessons(
    wheels, offline, checkout, tmp_path, monkeypatch, source
):
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheels))
    target = f"git+{checkout.as_uri()}"
    if source == "wheel":
        run(
            sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, checkout, cwd=tmp_path
        )
        (target,) = tmp_path.glob("questbook-*.whl")
        with ZipFile(target) as wheel:
            folders = {name.split("/")[0] for name in wheel.namelist() if ".dist-info/" not in name}
        assert folders == {"questbook", "games", "solutions"}
    venv.create(tmp_path / "env")
    command = tmp_path / "env" / SCRIPTS / "questbook"
    wanted = ["-r", "requirements.txt"] if source == "requirements" else [target]
    run(sys.executable, "-m", "pip", "--python", tmp_path / "env", "install", *wanted, cwd=checkout)
    checkout.rename(tmp_path / "out of the way")
    with Server(tmp_path, command=[command], cwd=tmp_path) as server:
        for chapter in course.chapters().values():
            listed = {each["name"] for each in server.api(f"contents/{chapter.folder.name}")["content"]}
            assert {lesson.path.name for lesson in chapter.lessons} <= listed
    if source == "wheel":
        # Here the solutions lie among the libraries, which students' code may read.
        peek = "import games\ndef judge(a, b):\n"
        peek += "    return open(games.__path__[0] + '/../solutions/castle_battle/judge.py').read()"
        write_files(tmp_path / "class", {"Ann.ipynb": work(judge=peek)})
        assert "Ann: judge uses the reference" in run(
            command, "grade", "class", "--chapter", "castle_battle", cwd=tmp_path
        )
        run(command, "release", "pack", "--graded", "--chapter", "first_steps", cwd=tmp_path)
        for name in (
            "start.py",
            "questbook_setup/pins.txt",
            "Start on Windows.bat",
            "Start on macOS.command",
        ):
            assert (tmp_path / "pack" / name).read_bytes() == (ROOT / name).read_bytes()
        assert [path.name for path in (tmp_path / "pack").rglob("0*_*")] == ["00_first_steps"]
        run(command, "new", "moon_race", "--in", "mine", cwd=tmp_path)
        assert "moon_race_dragon_wakes" in run(command, "exercises", cwd=tmp_path / "mine")


def test_start_py_explains_a_failed_install_then_installs_from_wheels_once(wheels, offline, tmp_path):
    questbook("release", pack := tmp_path / "École, my pack", "--graded", "--chapter", "castle_battle")
    start = [sys.executable, pack / "start.py"]
    failed = subprocess.run([*start, "exercises"], capture_output=True, text=True)
    assert failed.returncode != 0
    assert "pip is set to download nothing" in failed.stderr
    shutil.copytree(wheels, pack / "wheels")
    with Server(tmp_path, command=start, cwd=tmp_path) as server:
        assert server.api("contents/01_castle_battle/1_who_wins.ipynb")["type"] == "notebook"
    assert "Installing" in (tmp_path / "server.log").read_text()
    assert len(json.loads(run(*start, "exercises", "--json", cwd=tmp_path))) == 19


@pytest.mark.skipif(os.name != "posix", reason="Gradescope runs shell scripts.")
def test_the_gradescope_autograder_runs_on_its_folder_layout(wheels, offline, tmp_path, monkeypatch):
    questbook("gradescope", tmp_path / "autograder.zip", "--chapter", "castle_battle", "--weight", "judge=5")
    root = write_files(tmp_path / "autograder", {"submission/a (1).ipynb": work(is_fallen="is_fallen = abs")})
    with ZipFile(tmp_path / "autograder.zip") as archive:
        archive.extractall(root / "source")
        (root / "run_autograder").write_bytes(archive.read("run_autograder"))
        (root / "run_autograder").chmod(archive.getinfo("run_autograder").external_attr >> 16)
    monkeypatch.setenv("AUTOGRADER", str(root))
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheels))
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable), prepend=os.pathsep)
    run("bash", root / "source/setup.sh", cwd=tmp_path)
    run(root / "run_autograder", cwd=root)
    results = json.loads((root / "results/results.json").read_text())
    tests = {each["name"]: each for each in results["tests"]}
    assert results["score"] == 27 + 3 - 1
    assert (tests["judge"]["score"], tests["judge"]["max_score"], tests["judge"]["status"]) == (
        5,
        5,
        "passed",
    )
    assert (tests["is_fallen"]["status"], tests["is_fallen"]["visibility"]) == ("failed", "visible")
    assert "needs True or False" in tests["is_fallen"]["output"]
