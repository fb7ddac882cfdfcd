"""The grader's side: starts a student's process, asks it things, and watches it from outside."""

import atexit
import json
import os
import shutil
import socket
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp
from time import monotonic
from typing import IO, Any, NamedTuple

import platformdirs
import psutil

from questbook.core import roots
from questbook.core.errors import QuestbookError

MOST_REPLY_BYTES = 20_000_000
LOOK_SECONDS = 0.05
LOOKS_TO_SEEM_ASLEEP = 20
KEPT_VARIABLES = ("SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")


@dataclass(frozen=True)
class Limits:
    """For each question. Time is counted as work done or as sleep, so that a busy machine changes nothing.

    `cpu_seconds` is six times what `check` allows, for twice the cases on a slower computer.
    `portable` takes the path that Windows takes: no fork, no resource limits and no Linux guards.
    """

    cpu_seconds: float = 30
    sleep_seconds: float = 10
    wall_seconds: float = 180
    memory_bytes: int = 600_000_000
    portable: bool = not hasattr(os, "fork") or sys.platform == "darwin"


class Lost(Exception):
    """The process gave no answer. The message completes "Your code ..."."""


class Reply(NamedTuple):
    value: Any
    refused: str
    wanted_reference: bool


class Child(NamedTuple):
    process: psutil.Process
    reader: IO[bytes]
    writer: IO[bytes]


def _launch(settings: dict[str, Any], scratch: Path, **pipes: Any) -> psutil.Popen:
    environment = {name: os.environ[name] for name in KEPT_VARIABLES if name in os.environ}
    environment |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "QUESTBOOK_HOME"), str(scratch))
    environment |= {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "agg"}
    environment |= {"MPLCONFIGDIR": _font_cache(), "PYTHONUTF8": "1"}
    environment |= roots.for_child_processes()
    kit = Path(__file__).parents[3]
    if (kit / "start.py").exists():
        environment["PYTHONPATH"] = str(kit)
    command = [sys.executable, "-P", "-m", "questbook.grading.sandbox.child", json.dumps(settings)]
    return psutil.Popen(command, cwd=scratch, env=environment, **pipes)


def _font_cache() -> str:
    """matplotlib takes seconds to list the fonts, so it is told where its list is kept."""
    return os.environ.get("MPLCONFIGDIR") or str(Path(platformdirs.user_cache_dir("questbook"), "matplotlib"))


class ForkServer:
    """A process that has loaded the course, but no solution and no student's work, and forks on request."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self.scratch = Path(mkdtemp(prefix="questbook-"))
        self.line, theirs = socket.socketpair()
        with theirs:
            self.process = _launch(settings, self.scratch, stdin=theirs, stdout=subprocess.DEVNULL)
        atexit.register(self.close)

    def fork(self, scratch: Path) -> Child:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            socket.send_fds(self.line, [os.fsencode(scratch)], [theirs.fileno()])
            return Child(psutil.Process(int(self.line.recv(32))), ours.makefile("rb"), ours.makefile("wb"))

    def close(self) -> None:
        self.line.close()
        self.process.wait()
        shutil.rmtree(self.scratch, ignore_errors=True)


class ForkServers(threading.local):
    def __init__(self) -> None:
        self.by_settings: dict[str, ForkServer] = {}


_fork_servers = ForkServers()


class Sandbox:
    """One student's process and scratch folder. If the process is lost, the next question gets a new one."""

    def __init__(self, chapters: tuple[str, ...], seed: int, limits: Limits, *, draws: bool) -> None:
        """`draws` loads matplotlib and ipywidgets first."""
        self.limits = limits
        self.guards: list[str] = []
        self._settings = {"chapters": chapters, "seed": seed, "draws": draws, **vars(limits)}
        self._child: Child | None = None
        self._cause = ""
        self._question: object = None

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def ask(self, task: str, request: dict[str, Any]) -> Reply:
        child = self._child or self._start()
        self._cause = ""
        self._question = object()
        try:
            child.writer.write(json.dumps([task, request]).encode() + b"\n")
            child.writer.flush()
            line = child.reader.readline(MOST_REPLY_BYTES)
            value, refused, wanted_reference = json.loads(line)
        except (OSError, ValueError, TypeError, RecursionError):
            cause = self._cause or "ended the process that was running it, or gave far too much back"
            self.close()
            raise Lost(cause) from None
        finally:
            self._question = None
        return Reply(value, str(refused)[:80], bool(wanted_reference))

    def close(self) -> None:
        if child := self._child:
            self._child = None
            self._closed.set()
            with suppress(psutil.NoSuchProcess):
                child.process.kill()
            for stream in child[1:]:
                with suppress(OSError):
                    stream.close()
            if self.limits.portable:
                self._launcher.wait()
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _start(self) -> Child:
        try:
            child = self._spawn() if self.limits.portable else self._fork()
            # On Windows a virtual environment's python.exe is a launcher, so the process names itself.
            pid, self.guards = json.loads(child.reader.readline())
            self._child = child._replace(process=psutil.Process(pid))
        except (OSError, ValueError, psutil.Error) as error:
            raise QuestbookError(
                f"The process for running students' code would not start ({error})."
            ) from error
        self._closed = threading.Event()
        threading.Thread(target=self._watch, args=(self._child.process, self._closed), daemon=True).start()
        return self._child

    def _spawn(self) -> Child:
        self._scratch = Path(mkdtemp(prefix="questbook-"))
        self._launcher = _launch(self._settings, self._scratch, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        return Child(self._launcher, self._launcher.stdout, self._launcher.stdin)

    def _fork(self) -> Child:
        key = json.dumps(self._settings)
        server = _fork_servers.by_settings.get(key)
        if server is None or server.process.poll() is not None:
            server = ForkServer(self._settings)
            _fork_servers.by_settings[key] = server
        self._scratch = Path(mkdtemp(dir=server.scratch))
        return server.fork(self._scratch)

    def _watch(self, process: psutil.Process, closed: threading.Event) -> None:
        limits = self.limits
        watched = None
        with suppress(psutil.Error):
            memory_at_start = process.memory_info().rss
            while not closed.wait(LOOK_SECONDS):
                question = self._question
                if question is None:
                    continue
                cpu = sum(process.cpu_times()[:2])
                if question is not watched:
                    watched = question
                    cpu_before = cpu
                    began = monotonic()
                    slept = 0.0
                    recent_cpu: deque[float] = deque(maxlen=LOOKS_TO_SEEM_ASLEEP)
                recent_cpu.append(cpu)
                if self._is_asleep(process, recent_cpu):
                    slept += LOOK_SECONDS
                if process.memory_info().rss - memory_at_start > limits.memory_bytes:
                    self._cause = "kept filling the computer's memory"
                elif cpu - cpu_before > limits.cpu_seconds:
                    self._cause = "ran on and on"
                elif slept > limits.sleep_seconds or monotonic() - began > limits.wall_seconds:
                    self._cause = "waited for something that never came"
                else:
                    continue
                process.kill()
                return

    def _is_asleep(self, process: psutil.Process, recent_cpu: deque[float]) -> bool:
        if self.limits.portable:
            # Windows and macOS call every process "running". Even a busy computer gives each a turn sooner.
            return len(recent_cpu) == LOOKS_TO_SEEM_ASLEEP and recent_cpu[0] == recent_cpu[-1]
        return bool(process.status() == psutil.STATUS_SLEEPING)
