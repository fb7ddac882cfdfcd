"""What the benchmarks share."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from jupyter_client.manager import start_new_kernel

from questbook.authoring.sample import made_up_answers
from questbook.course import Chapter


@dataclass
class Cost:
    seconds: float
    cpu_seconds: float
    peak_bytes: int


@contextmanager
def scratch() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        os.environ["QUESTBOOK_HOME"] = folder
        yield Path(folder)


def _busy_seconds() -> float:
    return sum(os.times()[2:4])


def cost_of(command: Sequence[object], cwd: Path, *, watch_memory: bool = False) -> Cost:
    """CPU time includes that of the command's own children, kernels and students' processes among them."""
    began, busy, peak = perf_counter(), _busy_seconds(), 0
    with (cwd / "command.log").open("w") as log:
        process = psutil.Popen([*map(str, command)], cwd=cwd, stdout=log, stderr=subprocess.STDOUT)
        while process.poll() is None:
            with suppress(psutil.Error):
                if watch_memory:
                    peak = max(
                        peak, sum(each.memory_info().rss for each in [process, *process.children(True)])
                    )
                process.wait(0.5)
    if process.returncode:
        raise RuntimeError((cwd / "command.log").read_text()[-3000:])
    return Cost(perf_counter() - began, _busy_seconds() - busy, peak)


class Kernel:
    """A real, new kernel."""

    def __init__(self, folder: Path) -> None:
        self.manager, self.client = start_new_kernel(cwd=str(folder), stderr=subprocess.DEVNULL)
        self.run("pass")

    def __enter__(self) -> "Kernel":
        return self

    def __exit__(self, *error: object) -> None:
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)

    def run(self, cell: str) -> float:
        """The seconds from sending a cell to having all its output, which is left in `shown`."""
        outputs: list[dict] = []
        began = perf_counter()
        reply = self.client.execute_interactive(cell, output_hook=outputs.append, timeout=600)["content"]
        seconds = perf_counter() - began
        if reply["status"] != "ok":
            raise RuntimeError(f"{cell}\n{reply['evalue']}")
        contents = [each["content"] for each in outputs]
        self.shown = "".join(
            each.get("text") or each.get("data", {}).get("text/plain", "") for each in contents
        )
        return seconds


def made_up_class(chapter: Chapter, size: int) -> list[dict[str, str]]:
    """Each student's answers. No two students have the same ones."""
    rng, students = Random(size), {}
    while len(students) < size:
        answers = made_up_answers(chapter, rng, rng.uniform(0.5, 1))
        students[repr(answers)] = answers
    return list(students.values())


def verdict(ratio: float, most: float) -> str:
    return f"{ratio:.3f} (1/{1 / ratio:.1f}; target {most:g}: {'met' if ratio <= most else 'MISSED'})"
