"""Downloads what `start.py` installs, for computers that may be of another kind than this one."""

import platform
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from packaging.requirements import Requirement

from questbook.core.errors import QuestbookError
from questbook.course.places import LOOSE_FILES

PINS = (LOOSE_FILES / "questbook_setup/uv_pin.txt", LOOSE_FILES / "questbook_setup/pins.txt")
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
SYSTEM_MARKERS = {
    "windows": {"sys_platform": "win32", "os_name": "nt", "platform_system": "Windows"},
    "macos": {"sys_platform": "darwin", "os_name": "posix", "platform_system": "Darwin"},
    "linux": {"sys_platform": "linux", "os_name": "posix", "platform_system": "Linux"},
}
# pip adds the older versions of macOS to a tag by itself, but not those of glibc.
LINUX_TAGS = [f"manylinux_2_{minor}_x86_64" for minor in range(28, 16, -1)] + ["manylinux2014_x86_64"]
TAGS_BY_PROCESSOR = {
    "windows": {"AMD64": ["win_amd64"]},
    "macos": {"arm64": ["macosx_12_0_arm64"], "x86_64": ["macosx_12_0_x86_64"]},
    "linux": {"x86_64": LINUX_TAGS},
}


@dataclass(frozen=True)
class Computer:
    """With no markers and no tags, it is of this computer's kind."""

    system: str
    python: str
    markers: dict[str, str] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return f"Python {self.python} on {self.system}"

    def libraries(self) -> list[str]:
        """pip would judge the pins' conditions by the computer that it runs on, so they are judged here."""
        # A pin may depend on the last part of the version, which the teacher cannot know.
        versions = [f"{self.python}.{patch}" for patch in (0, 99)]
        markers = self.markers | {"python_version": self.python}
        settings = [markers | {"python_full_version": version} for version in versions]
        wanted = []
        for path in PINS:
            for pin in map(Requirement, path.read_text(encoding="utf-8").splitlines()):
                if pin.marker is None or any(map(pin.marker.evaluate, settings)):
                    wanted.append(f"{pin.name}{pin.specifier}")
        return wanted


def computers_for(systems: list[str], pythons: list[str]) -> list[Computer]:
    for option, given, known in (("--for", systems, SYSTEM_MARKERS), ("--python", pythons, PYTHONS)):
        for word in given:
            if word.lower() not in known:
                raise QuestbookError(f"{option} is one of {', '.join(known)}, and not {word}.")
    if not systems:
        this_python = ".".join(platform.python_version_tuple()[:2])
        return [Computer("this kind of computer", python) for python in pythons or [this_python]]
    computers = []
    for system in map(str.lower, systems):
        for processor, tags in TAGS_BY_PROCESSOR[system].items():
            markers = SYSTEM_MARKERS[system] | {"platform_machine": processor}
            for python in pythons or PYTHONS:
                computers.append(Computer(f"{system} ({processor})", python, markers, tags))
    return computers


def download(computer: Computer, folder: Path) -> None:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary=:all:", "--ignore-requires-python", f"--dest={folder}"]
    command.append(f"--python-version={computer.python}")
    command += [f"--platform={tag}" for tag in computer.tags]
    for batch in _one_version_each(computer.libraries()):
        if subprocess.call([*command, *batch]):
            raise QuestbookError(
                f"The download for {computer.name} did not finish: the lines above say why. "
                "Run it again to carry on."
            )


def _one_version_each(pins: list[str]) -> list[list[str]]:
    """pip takes only one version of a library at a time."""
    batches: list[dict[str, str]] = []
    for pin in pins:
        name = Requirement(pin).name
        if all(name in batch for batch in batches):
            batches.append({})
        next(batch for batch in batches if name not in batch)[name] = pin
    return [list(batch.values()) for batch in batches]
