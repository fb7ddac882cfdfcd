"""The pins, the launchers, `wheels` and `doctor`, short of installing anything."""

import os
import re
import subprocess
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from questbook.authoring import wheels
from questbook_setup import failures
from questbook_setup.index import PipSettings
from tests.support.cli import command, environment, questbook
from tests.support.lab import ROOT


def listed(name):
    lines = (ROOT / name).read_text(encoding="utf-8").splitlines()
    return [Requirement(line) for line in lines if not line.startswith(("#", "-"))]


def versions(name):
    return {(pin.name, str(pin.specifier).removeprefix("==")) for pin in listed(name)}


@pytest.mark.parametrize(
    ("requirements", "pins"),
    [
        ("requirements.txt", "questbook_setup/pins.txt"),
        ("tests/requirements.txt", "questbook_setup/tool_pins.txt"),
    ],
)
def test_the_pins_are_up_to_date(requirements, pins):
    for wanted in listed(requirements):
        found = [version for name, version in versions(pins) if name == wanted.name]
        assert found and all(map(wanted.specifier.contains, found)), f"Run .ci/pin for {wanted}."


def test_learners_get_the_versions_that_are_tested_and_no_test_tools():
    learners = versions("questbook_setup/pins.txt")
    assert learners <= versions("questbook_setup/tool_pins.txt")
    assert all(re.fullmatch(r"\d[\w.]*", version) for _, version in learners)
    assert not {name for name, _ in learners} & {tool.name for tool in listed("tests/requirements.txt")}


def test_wheels_are_chosen_for_the_laptop_and_not_for_this_computer():
    (windows,) = wheels.computers_for(["Windows"], ["3.11"])
    apple, intel = wheels.computers_for(["macos"], ["3.14"])
    particular = {"uv", "pywinpty", "colorama", "appnope", "pexpect", "overrides"}

    def names(computer):
        return {Requirement(pin).name for pin in computer.libraries()} & particular

    assert names(windows) == {"uv", "pywinpty", "colorama", "overrides"}
    assert names(apple) == names(intel) == {"uv", "appnope", "pexpect"}
    assert len(wheels.computers_for(["windows", "macos"], [])) == 3 * 4
    assert "one of windows, macos, linux" in questbook("wheels", "here", "--for", "mac", fails=True)


def test_uv_gets_pips_settings_and_no_password_is_in_its_command():
    settings = PipSettings(
        ":env:.index-url='https://ann:secret@school.example/simple'\n"
        ":env:.default-timeout='7.5'\n"
        "download.no-index='true'\n"
        "global.index-url='https://old.example/simple'\n"
        "global.extra-index-url='\\nhttps://a.example\\nhttps://b.example'\n"
        "global.cert='C:\\\\École\\\\our root.pem'\n"
        "install.proxy='http://proxy.example:3128'\n"
    )
    assert settings.uv_variables() == {
        "UV_DEFAULT_INDEX": "https://ann:secret@school.example/simple",
        "UV_INDEX": "https://a.example https://b.example",
        "SSL_CERT_FILE": "C:\\École\\our root.pem",
        "UV_HTTP_TIMEOUT": "8",
        "HTTP_PROXY": "http://proxy.example:3128",
        "HTTPS_PROXY": "http://proxy.example:3128",
    }
    assert not re.search("secret|no-index", " ".join(settings.uv_options()))


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("shutil.disk_usage", lambda folder: SimpleNamespace(free=20_000_000), "The disk has 20 MB free"),
        ("questbook_setup.failures.sys", SimpleNamespace(maxsize=2**31 - 1), "32-bit"),
        ("questbook_setup.failures.NEWEST_TESTED_PYTHON", (3, 10), "newer than this Questbook"),
    ],
)
def test_a_failed_install_names_what_is_wrong_with_the_computer(tmp_path, monkeypatch, name, value, cause):
    monkeypatch.setattr(name, value)
    said = failures.explain_failed_install(
        tmp_path, tmp_path / "wheels", no_index=False, index_answers=lambda: True
    )
    assert cause in said


def test_doctor_notices_a_kernel_that_cannot_find_the_course_though_doctor_can(home):
    pack = home.with_name("pack")
    questbook("release", pack, "--chapter", "first_steps")
    variables = environment(root="")
    done = subprocess.run(command("doctor", home), cwd=pack, env=variables, capture_output=True, text=True)
    assert "ok   Libraries" in done.stdout
    assert re.search("FIX  A kernel in your folder .*`python start.py`|FIX  A kernel .*Delete", done.stdout)


@pytest.mark.parametrize("name", ["numpy.py", "matplotlib.py"])
def test_doctor_names_a_learners_file_that_hides_a_library(home, name):
    (home / name).write_text("score = 0")
    assert f"Rename {name} in your folder" in questbook("doctor", home, fails=True)


@pytest.fixture
def launcher(tmp_path):
    questbook("release", tmp_path / "R&D (é)", "--chapter", "first_steps")
    return tmp_path / "R&D (é)" / ("Start on Windows.bat" if os.name == "nt" else "Start on macOS.command")


def double_click(launcher, **variables):
    # Windows runs a .bat with this line.
    words = f'cmd /c ""{launcher}" "' if os.name == "nt" else [launcher]
    done = subprocess.run(words, env=os.environ | variables, input=b"\n", capture_output=True)
    return done.stdout.decode(errors="replace")


def test_a_launcher_runs_the_start_py_beside_it(launcher):
    launcher.with_name("start.py").write_text("print('started')")
    assert double_click(launcher).strip() == "started"


def test_a_launcher_says_how_to_get_python(launcher, home):
    assert "Get Python 3.14 at https://www.python.org" in double_click(launcher, PATH=str(home))
