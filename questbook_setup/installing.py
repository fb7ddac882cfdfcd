"""Installs pinned libraries with uv, which pip fetches first."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from questbook_setup.failures import SetupError, explain_failed_install
from questbook_setup.index import PipSettings

UV_PIN = Path(__file__).with_name("uv_pin.txt")
# These settings of a user's pip are about where libraries go, and would refuse a target folder.
PIP_OVERRIDES = {"PIP_REQUIRE_VIRTUALENV": "0", "PIP_USER": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


def say(news: str) -> None:
    """Standard output is left to the command, which may be printing JSON."""
    print(news, file=sys.stderr, flush=True)


def install(pins: Path, python: Path, python_with_pip: Path, wheels: Path, compiled: bool) -> None:
    installer = _Installer(pins, python, python_with_pip, compiled)
    # A teacher may have put everything in a folder called wheels, for a room with no network.
    if wheels.is_dir():
        # As an address, since uv would split a plain path at a comma.
        if installer.install_from("--no-index", f"--find-links={wheels.as_uri()}"):
            return
        say("The wheels folder was not enough. Trying the network ...")
    if not installer.install_from():
        cause = explain_failed_install(
            installer.folder,
            wheels,
            no_index=installer.settings.no_index,
            index_answers=installer.index_answers,
        )
        raise SetupError(f"The install did not finish. {cause}\nYour work has not been touched.")


class _Installer:
    def __init__(self, pins: Path, python: Path, python_with_pip: Path, compiled: bool) -> None:
        self.pins = pins
        self.compiled = compiled
        self.python = python
        self.folder = python.parents[1]
        self.uv_folder = self.folder / "uv"
        self.pip = [str(python_with_pip), "-P", "-m", "pip"]
        self.variables = os.environ | PIP_OVERRIDES
        self.settings = self._read_settings()

    def install_from(self, *source: str) -> bool:
        if not (self._fetch_uv(source) and self._run_uv(source)):
            return False
        # Antivirus may still have it open.
        shutil.rmtree(self.uv_folder, ignore_errors=True)
        return True

    def index_answers(self) -> bool:
        options = ["--dry-run", "--no-cache-dir", "--retries=0", "--timeout=10", "pip"]
        return not self._pip_install(options, capture_output=True)

    def _read_settings(self) -> PipSettings:
        variables = self.variables | {"PYTHONIOENCODING": "utf-8"}
        listed = subprocess.run([*self.pip, "config", "list"], env=variables, capture_output=True)
        if listed.returncode:
            said = (listed.stdout + listed.stderr).decode(errors="replace").strip()
            raise SetupError(f"pip, or its settings file, needs mending. It says:\n{said}")
        return PipSettings(listed.stdout.decode())

    def _pip_install(self, words: list[str], *, capture_output: bool = False) -> int:
        options = ["--quiet", "--no-deps", "--no-compile", "--only-binary=:all:", "--root-user-action=ignore"]
        command = [*self.pip, "install", *options, "--upgrade", f"--target={self.uv_folder}", *words]
        return subprocess.run(command, env=self.variables, capture_output=capture_output).returncode

    def _fetch_uv(self, source: Sequence[str]) -> bool:
        say("Step 1 of 2: getting the installer ...")
        return not self._pip_install([*source, "--retries=2", f"--requirement={UV_PIN}"])

    def _run_uv(self, source: Sequence[str]) -> bool:
        say("Step 2 of 2: getting the libraries ...")
        command = [str(self.uv_folder / "bin/uv"), "pip", "install", "--no-config", "--no-deps"]
        command += ["--only-binary=:all:", f"--python={self.python}"]
        # Environments on the same disk as the cache share its files, and a broken download carries on.
        command.append(f"--cache-dir={self.folder.with_name('uv-cache')}")
        if self.compiled:
            command.append("--compile-bytecode")
        command += source or self.settings.uv_options()
        command.append(f"--requirements={self.pins}")
        return not subprocess.call(command, env=self.variables | self.settings.uv_variables())
