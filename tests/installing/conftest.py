import os
import subprocess
import sys

import pytest

from tests.support.cli import questbook

BUILD_TOOLS = ("hatchling", "hatch-requirements-txt")


@pytest.fixture(scope="session")
def wheels(tmp_path_factory):
    """The libraries are downloaded once."""
    questbook("wheels", folder := tmp_path_factory.mktemp("download") / "wheels")
    subprocess.check_call(
        [sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder, *BUILD_TOOLS]
    )
    return folder


@pytest.fixture
def offline(monkeypatch, tmp_path):
    """A new user, whose pip may not use the network."""
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_", "PYTHONPATH"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("QUESTBOOK_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    # Compiling every library takes longer than installing them. pip reads a 0 here as --no-compile.
    monkeypatch.setenv("PIP_COMPILE", "0")
