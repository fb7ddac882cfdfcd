"""The student's side. It holds the cases, but never what they should give."""

import gc
import json
import math
import os
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO

from questbook import course
from questbook.checking.access import AccessRules, empty_folder, readable_paths
from questbook.checking.guard import meter
from questbook.checking.probes import warm_up
from questbook.checking.rules import Rules
from questbook.checking.running import run_cases
from questbook.core.garbage import collect_garbage_seldom
from questbook.course.exercise import Case, Exercise, call
from questbook.grading.sandbox import linux
from questbook.grading.sandbox.contest import record_games


class Tasks:
    """What the parent may ask for."""

    def __init__(self, chapters: list[str], seed: int) -> None:
        self.exercises: dict[str, dict[str, Exercise]] = {}
        self.its_cases: dict[str, list[Case]] = {}
        for chapter in chapters:
            exercises = course.chapter(chapter).parts.exercises
            self.exercises[chapter] = {exercise.name: exercise for exercise in exercises}
            self.its_cases |= {exercise.name: exercise.marking_cases(seed) for exercise in exercises}

    def cases(self, chapter: str, name: str, code: str, others: dict[str, str]) -> object:
        rules = self._rules(chapter, {name: code}, others)
        return run_cases(self.exercises[chapter][name], rules, self.its_cases[name])

    def games(self, chapter: str, entry: dict[str, str], others: dict[str, str], seeds: list[int]) -> object:
        return record_games(chapter, self._rules(chapter, entry, others), list(entry), seeds)

    def _rules(self, chapter: str, answers: dict[str, str], others: dict[str, str]) -> Rules:
        return Rules(self.exercises[chapter], others | answers, yours=answers)


def serve(tasks: Tasks, reader: IO[bytes], writer: IO[bytes], access: AccessRules, guards: list[str]) -> None:
    def reply(value: object) -> None:
        writer.write(json.dumps(value).encode() + b"\n")
        writer.flush()

    access.install()
    access.is_on = True
    reply([os.getpid(), ["audit hook", *guards]])
    recursion_limit = sys.getrecursionlimit()
    for line in reader:
        task, request = json.loads(line)
        access.reset()
        value = getattr(tasks, task)(**request)
        reply([value, access.refused, access.wanted_reference])
        # Undo what an answer may have done by accident, so that the next does not suffer for it.
        sys.setrecursionlimit(recursion_limit)
        os.chdir(access.scratch)
        access.reset()
        empty_folder(access.scratch)


def silence() -> None:
    """Point the standard streams nowhere, so that a student's code can neither read nor flood them."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)


def serve_forks(tasks: Tasks, access: AccessRules, memory_bytes: int) -> None:
    """Fork a child for each request, until the parent hangs up."""
    line = socket.socket(fileno=os.dup(0))
    child = 0
    confinement = linux.Confinement(memory_bytes)
    guards = []
    if linux.restrict_files(readable_paths(), Path.cwd()):
        guards.append("Landlock")
    gc.freeze()
    collect_garbage_seldom()
    while True:
        scratch, descriptors, _, _ = socket.recv_fds(line, 4096, 1)
        if child:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
        if not descriptors:
            return
        child = os.fork()
        if child == 0:
            try:
                line.close()
                silence()
                access.move_to(os.fsdecode(scratch))
                streams = open(descriptors[0], "rb"), open(descriptors[0], "wb")  # noqa: SIM115
                serve(tasks, *streams, access, guards + confinement.apply())
            finally:
                os._exit(0)
        os.close(descriptors[0])
        line.sendall(str(child).encode())


def rehearse() -> None:
    """Try a wrong answer, so that what explains its error is loaded once, and not in each fork."""
    cases = [call({"key": number}) for number in range(20)]
    rules = Rules(["rule"], {"rule": "def rule(table):\n    return table['key'] + table['other']"}, ["rule"])
    json.dumps(run_cases(Exercise("rule", {}, []), rules, cases))


def main() -> None:
    settings = json.loads(sys.argv[1])
    sys.dont_write_bytecode = True
    if settings["draws"]:
        warm_up()
    meter.look_seconds = math.inf
    rehearse()
    tasks = Tasks(settings["chapters"], settings["seed"])
    access = AccessRules()
    if settings["portable"]:
        with open(os.dup(0), "rb") as reader, open(os.dup(1), "wb") as writer:
            silence()
            access.move_to(os.getcwd())
            serve(tasks, reader, writer, access, [])
    else:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        with suppress(ConnectionError):
            serve_forks(tasks, access, settings["memory_bytes"])
    os._exit(0)


if __name__ == "__main__":
    main()
