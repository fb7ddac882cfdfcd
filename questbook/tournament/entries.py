"""Sets every student's bot against the game's own opponents, on the same seeds, and ranks them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from questbook import course
from questbook.checking.reference import reference_rules, solutions
from questbook.checking.verdict import borrows_reference
from questbook.core.errors import QuestbookError
from questbook.core.workers import local_workers, progress_bar
from questbook.course import Chapter
from questbook.game import play_out
from questbook.grading import batch, submissions
from questbook.grading.sandbox import Limits, Lost, Sandbox
from questbook.grading.sandbox.contest import replay
from questbook.hand_ins.answers import find_answers
from questbook.hand_ins.documents import documents_in
from questbook.tournament.leaderboard import Standing, ranked, write_results

GAMES_A_QUESTION = 10


def entry_names(chapter: Chapter) -> list[str]:
    return [name for name, exercise in chapter.exercises.items() if exercise.part == "bot"]


def play_entry(
    chapter_name: str, seeds: list[int], limits: Limits, student: str, code: dict[str, str]
) -> Standing:
    chapter, standing = course.chapter(chapter_name), Standing(student)
    others = {name: each for name, each in solutions(chapter).items() if name not in code}
    if any(map(borrows_reference, code.values())):
        return Standing(student, forfeit="It uses the reference.")
    try:
        with Sandbox((chapter_name,), 0, limits, draws=False) as sandbox:
            for start in range(0, len(seeds), GAMES_A_QUESTION):
                some = seeds[start : start + GAMES_A_QUESTION]
                reply = sandbox.ask(
                    "games", {"chapter": chapter_name, "entry": code, "others": others, "seeds": some}
                )
                if reply.refused or "problem" in reply.value:
                    cause = f"It tried to {reply.refused}." if reply.refused else str(reply.value["problem"])
                    return Standing(student, forfeit=cause[:300])
                _score(standing, chapter, [*code], some, reply.value)
    except Lost as lost:
        return Standing(student, forfeit=f"Its code {lost}.")
    except Exception:
        # The recording was made in the student's process, so it may be anything at all.
        return Standing(student, forfeit="Its games could not be played again from its own moves.")
    return standing


def _score(
    standing: Standing, chapter: Chapter, entry: list[str], seeds: list[int], recording: dict[str, Any]
) -> None:
    rules = reference_rules(chapter)
    for seed, decisions in zip(seeds, recording["decisions"], strict=True):
        recorded = (entry, seed, recording["constants"], decisions)
        game, bot, side = replay(chapter.name, rules, *recorded)
        play_out(game, bot, seed)
        won = game.winner == side
        standing.games += 1
        standing.wins += won
        standing.rounds += game.rounds
        if (rank := (not won, game.rounds if won else -game.rounds)) < standing.best_rank:
            standing.best_rank, standing.best_game = rank, recorded


def _entries(path: Path, out: Path, chapters: Sequence[Chapter]) -> dict[str, dict[str, dict[str, str]]]:
    """For each chapter, each student's code for the parts of an entry that they have written."""
    entries: dict[str, dict[str, dict[str, str]]] = {chapter.name: {} for chapter in chapters}
    with submissions.opened(path, skip=out) as handed_in:
        for submission in handed_in:
            found = find_answers(documents_in(submission.read())[0], chapters)
            for chapter in chapters:
                if code := {
                    name: next(iter(found[name].versions))
                    for name in entry_names(chapter)
                    if found[name].versions
                }:
                    entries[chapter.name][submission.student] = code
    return entries


def hold_tournament(
    path: Path, chapters: Sequence[Chapter], out: Path, games: int, seed: int, limits: Limits
) -> dict[Chapter, list[Standing]]:
    chapters = [chapter for chapter in chapters if entry_names(chapter)]
    if not chapters:
        raise QuestbookError("Learners write no bot in that chapter.")
    entries, seeds = _entries(path, out, chapters), Random(seed).sample(range(2**48), games)
    if not (total := sum(map(len, entries.values()))):
        raise QuestbookError(f"Nobody in {path} has written a bot yet.")
    results = {}
    with local_workers(batch.default_workers(2 * total)) as (pool, _), progress_bar() as bar:
        for chapter in (each for each in chapters if entries[each.name]):
            its = entries[chapter.name]
            played = pool.map(partial(play_entry, chapter.name, seeds, limits), its, its.values())
            results[chapter] = ranked([*bar.track(played, total=len(its), description=chapter.title)])
            write_results(out, chapter, results[chapter], games, seed)
    return results
