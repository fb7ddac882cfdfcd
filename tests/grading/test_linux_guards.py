"""The kernel's guards hold by themselves, with no audit hook in front of them."""

import json
import socket
import subprocess
import sys

import pytest

from tests.support.cli import environment

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Landlock and seccomp are Linux's.")
PROGRAM = """
import json, os, socket, sys
from pathlib import Path
from questbook.checking import access
from questbook.grading.sandbox import linux

outside, port = sys.argv[1], int(sys.argv[2])
solution = str(access.solution_folders()[0] / "castle_battle/judge.py")
confinement = linux.Confinement(10**8)
guards = [linux.restrict_files(access.readable_paths(), Path.cwd()), *confinement.apply()]
tries = {
    "own file": lambda: open("mine", "w").write("x"),
    "library": lambda: __import__("fractions"),
    "read": lambda: open(outside).read(),
    "solution": lambda: open(solution).read(),
    "write": lambda: open(outside, "w"),
    "chmod": lambda: os.chmod(outside, 0o600),
    "tcp": lambda: socket.create_connection(("127.0.0.1", port)),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM),
    "fork": lambda: os.fork() or os._exit(0),
    "memory": lambda: bytearray(10**9),
}
allowed = []
for name, attempt in tries.items():
    try:
        attempt()
        allowed.append(name)
    except (PermissionError, MemoryError):
        pass
print(json.dumps([guards, allowed]))
"""


def test_only_the_scratch_folder_and_the_libraries_are_within_reach(tmp_path, home):
    (outside := tmp_path / "classmate.txt").write_text("theirs")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-B", "-c", PROGRAM, outside, str(listener.getsockname()[1])]
        run = subprocess.run(command, cwd=home, env=environment(), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    guards, allowed = json.loads(run.stdout)
    if guards != [True, "resource limits", "seccomp"]:
        pytest.skip(f"This machine lacks Landlock or libseccomp: {guards}")
    assert allowed == ["own file", "library"]
    assert outside.read_text() == "theirs"
