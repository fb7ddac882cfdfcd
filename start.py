"""Sets Questbook up and starts it. All that it needs is Python 3.11 or later.

python start.py              open the course in JupyterLab
python start.py test         run the tests
python start.py WORDS...     run `questbook WORDS...`
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def make_environment() -> None:
    ready = VENV / "questbook-ready"
    if PYTHON.exists() and ready.exists() and ready.read_bytes() == bytes(HERE):
        return
    print("Making a private Python environment in .venv ...", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit(
            f"\nPython could not make {VENV}. If this folder is read-only, copy it to your home folder.\n"
            "On Debian or Ubuntu, first run: sudo apt install python3-venv"
        )
    ready.write_bytes(bytes(HERE))


def install(requirements: str) -> None:
    """Install a list of requirements, unless this very list has been installed already."""
    wanted = hashlib.sha256((HERE / requirements).read_bytes() + (HERE / "pyproject.toml").read_bytes())
    done = VENV / f"installed-{wanted.hexdigest()[:16]}"
    if done.exists():
        return
    print("Installing what Questbook needs. This happens once, and can take a few minutes ...", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # A teacher may have put everything in a folder called wheels, for a room with no network.
    sources = [["--no-index", "--find-links", "wheels"], []] if (HERE / "wheels").is_dir() else [[]]
    if all(subprocess.call([*pip, *source, "-r", requirements], cwd=HERE) for source in sources):
        sys.exit(
            "\nThe install did not finish: the lines above say why. The usual cause is the network.\n"
            "Check your connection, then run `python start.py` again. Your work has not been touched."
        )
    done.touch()


def hand_over(arguments: "list[str]") -> None:
    command = [str(PYTHON), "-m", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    # Windows cannot replace a process. Wait instead, and leave Ctrl+C to the child.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(words: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        found = sys.version.split()[0]
        sys.exit(f"Questbook needs Python 3.11 or later, and this is {found}. Get a newer one at python.org.")
    make_environment()
    install("requirements.txt")
    if words[:1] == ["test"]:
        install("tests/requirements.txt")
        os.chdir(HERE)
        hand_over(["pytest", "--numprocesses=auto", "--dist=loadgroup", *words[1:]])
    starts = not words or (words[0].startswith("-") and words[0] != "--help")
    hand_over(["questbook", *(["start"] if starts else []), *words])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run `python start.py` again to carry on.")
