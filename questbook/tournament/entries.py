"""Sets every student's bot against the game's own opponents, on the same seeds, and ranks them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from questbook import course
from questbook.checking.imports import borrows_reference
from questbook.checking.reference import reference_rules, solutions
from questbook.core.errors import QuestbookError
from questbook.core.workers import local_workers, progress_bar
from questbook.course import Chapter
from questbook.game import play_out
from questbook.grading import batch, submissions
from questbook.grading.ledger import Settings
from questbook.grading.sandbox import Limits, Lost, Sandbox
from questbook.grading.sandbox.contest import replay
from questbook.grading.sandboxed_answers import SandboxedAnswers
from questbook.hand_ins.answers import StudentAnswers
from questbook.hand_ins.files import StudentFiles
from questbook.hand_ins.marks import Marker
from questbook.tournament.leaderboard import Standing, ranked, write_results

GAMES_A_QUESTION = 25
LONGEST_CAUSE = 300
STUDENTS_AT_ONCE = 50


class Forfeit(Exception):
    """The message says why, for the leaderboard."""


@dataclass(frozen=True)
class Fixtures:
    """The games that every entry plays."""

    chapters: tuple[str, ...]
    seeds: list[int]
    limits: Limits


@dataclass
class StudentResults:
    """`trouble` says why some of their files could not be read."""

    student: str
    standings: dict[str, Standing]
    trouble: str


def entry_names(chapter: Chapter) -> list[str]:
    return [name for name, exercise in chapter.exercises.items() if exercise.part == "bot"]


def play_student(fixtures: Fixtures, student: str, work: StudentFiles) -> StudentResults:
    answers = StudentAnswers(work)
    standings = {}
    with Sandbox(fixtures.chapters, Settings().seed, fixtures.limits, draws=False) as sandbox:
        for chapter in map(course.chapter, fixtures.chapters):
            names = [name for name in entry_names(chapter) if answers.is_attempted(chapter, name)]
            if not names:
                continue
            try:
                entry = _entry(sandbox, chapter, names, answers)
                standings[chapter.name] = _play(sandbox, chapter, student, entry, fixtures.seeds)
            except Forfeit as cause:
                standings[chapter.name] = Standing(student, forfeit=str(cause)[:LONGEST_CAUSE])
    return StudentResults(student, standings, "; ".join(answers.troubles))


def _entry(sandbox: Sandbox, chapter: Chapter, names: list[str], answers: StudentAnswers) -> dict[str, str]:
    """The code of each part of an entry: the version that the grader marks."""
    marker = Marker(chapter, answers, SandboxedAnswers(sandbox, chapter, Settings().seed).try_code)
    entry = {}
    for name in names:
        mark = marker.mark(name)
        if mark.failure and not mark.file:
            raise Forfeit(mark.failure.sentence)
        if borrows_reference(name, mark.code):
            raise Forfeit("It uses the reference.")
        entry[name] = mark.code
    return entry


def _play(
    sandbox: Sandbox, chapter: Chapter, student: str, entry: dict[str, str], seeds: list[int]
) -> Standing:
    standing = Standing(student)
    others = {name: code for name, code in solutions(chapter).items() if name not in entry}
    for start in range(0, len(seeds), GAMES_A_QUESTION):
        some = seeds[start : start + GAMES_A_QUESTION]
        try:
            reply = sandbox.ask(
                "games", {"chapter": chapter.name, "entry": entry, "others": others, "seeds": some}
            )
        except Lost as lost:
            raise Forfeit(f"Its code {lost}.") from None
        if reply.refused:
            raise Forfeit(f"It tried to {reply.refused}.")
        if isinstance(reply.value, dict) and "problem" in reply.value:
            raise Forfeit(reply.value["problem"])
        try:
            _score(standing, chapter, list(entry), some, reply.value)
        except Exception:
            # The recording was made in the student's process, so it may be anything at all.
            raise Forfeit("Its games could not be played again from its own moves.") from None
    return standing


def _score(
    standing: Standing, chapter: Chapter, entry: list[str], seeds: list[int], recording: dict[str, Any]
) -> None:
    rules = reference_rules(chapter)
    for seed, decisions in zip(seeds, recording["decisions"], strict=True):
        recorded = (entry, seed, recording["constants"], decisions)
        game, bot, side = replay(chapter.name, rules, *recorded)
        play_out(game, bot, seed)
        has_won = game.winner == side
        standing.games += 1
        standing.wins += has_won
        standing.rounds += game.rounds
        rank = (False, game.rounds) if has_won else (True, -game.rounds)
        if rank < standing.best_rank:
            standing.best_rank = rank
            standing.best_game = recorded


def _play_class(path: Path, out: Path, fixtures: Fixtures) -> list[StudentResults]:
    results = []
    with submissions.opened(path, skip=out) as handed_in, progress_bar() as bar:
        task = bar.add_task("Playing", total=len(handed_in))
        with local_workers(batch.default_workers(2 * len(handed_in))) as (pool, _):
            # A few at a time, so that a large class's files are not all in memory at once.
            for start in range(0, len(handed_in), STUDENTS_AT_ONCE):
                some = handed_in[start : start + STUDENTS_AT_ONCE]
                students = [each.student for each in some]
                files = (each.read() for each in some)
                for result in pool.map(partial(play_student, fixtures), students, files):
                    results.append(result)
                    bar.advance(task)
    return results


def hold_tournament(
    path: Path, chapters: Sequence[Chapter], out: Path, games: int, seed: int, limits: Limits
) -> dict[Chapter, list[Standing]]:
    names = tuple(chapter.name for chapter in chapters if entry_names(chapter))
    if not names:
        raise QuestbookError("Learners write no bot in that chapter.")
    students = _play_class(path, out, Fixtures(names, Random(seed).sample(range(2**48), games), limits))
    results = {}
    for chapter in map(course.chapter, names):
        standings = [each.standings[chapter.name] for each in students if chapter.name in each.standings]
        if not standings:
            continue
        for each in students:
            if each.trouble and chapter.name not in each.standings:
                cause = f"No bot could be read ({each.trouble})."
                standings.append(Standing(each.student, forfeit=cause[:LONGEST_CAUSE]))
        results[chapter] = ranked(standings)
        write_results(out, chapter, results[chapter], games, seed)
    if not results:
        unread = "".join(f"\n  {each.student}: {each.trouble}" for each in students if each.trouble)
        raise QuestbookError(f"Nobody in {path} has written a bot yet.{unread}")
    return results
