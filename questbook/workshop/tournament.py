"""Sets every student's bot against the game's own opponents, on the same seeds, and ranks them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from random import Random
from typing import Any

from questbook import course
from questbook.checking.reference import reference_rules, solutions
from questbook.checking.verdict import borrows_reference
from questbook.course import Chapter
from questbook.errors import QuestbookError
from questbook.game import Bot, Game, play_out, turns
from questbook.grading import batch, submissions
from questbook.grading.answers import find_answers
from questbook.grading.run import progress_bar
from questbook.grading.sandbox import Limits, Lost, Sandbox
from questbook.grading.text import write_table
from questbook.pages import render
from questbook.screen.sprites import flatten, jpeg_address
from questbook.simulation import confidence_interval
from questbook.workshop.contest import replay

GAMES_A_QUESTION = 10
REPLAYS = 3
MOST_PICTURES = 60


@dataclass
class Standing:
    """`best_game` sets up its quickest win or, with none, its longest game, as `contest.replay` does."""

    student: str
    games: int = 0
    wins: int = 0
    rounds: int = 0
    forfeit: str = ""
    best_rank: tuple[bool, int] = (True, 1)
    best_game: tuple[Any, ...] = ()

    @property
    def interval(self) -> tuple[float, float]:
        return confidence_interval(self.wins, self.games)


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


def _pictures(chapter: Chapter, standing: Standing) -> list[tuple[str, str]]:
    """A standing's best game, as pictures with their text. A long game is thinned out."""
    wanted = standing.best_game[1]

    def best_game() -> tuple[Game, Bot]:
        return replay(chapter.name, reference_rules(chapter), *standing.best_game)[:2]

    moves = len(play_out(*best_game(), wanted))
    shown = {round(moves * step / min(moves, MOST_PICTURES)) for step in range(min(moves, MOST_PICTURES) + 1)}
    game, bot = best_game()
    return [
        (jpeg_address(flatten(chapter.module("board").still(game))), game.text())
        for move, _ in enumerate(chain([None], turns(game, bot, wanted)))
        if move in shown
    ]


def _entries(path: Path, out: Path, chapters: Sequence[Chapter]) -> dict[str, dict[str, dict[str, str]]]:
    """For each chapter, each student's code for the parts of an entry that they have written."""
    entries: dict[str, dict[str, dict[str, str]]] = {chapter.name: {} for chapter in chapters}
    with submissions.opened(path, skip=out) as handed_in:
        for submission in handed_in:
            found, _ = find_answers(submission.read(), chapters)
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
    with batch.local_workers(batch.default_workers(2 * total)) as (pool, _), progress_bar() as bar:
        for chapter in (each for each in chapters if entries[each.name]):
            its = entries[chapter.name]
            played = pool.map(partial(play_entry, chapter.name, seeds, limits), its, its.values())
            standings = bar.track(played, total=len(its), description=chapter.title)
            results[chapter] = sorted(
                standings, key=lambda each: (bool(each.forfeit), -each.wins, each.rounds)
            )
            _write(out, chapter, results[chapter], games, seed)
    return results


def _write(out: Path, chapter: Chapter, standings: list[Standing], games: int, seed: int) -> None:
    out.mkdir(parents=True, exist_ok=True)
    rows = [
        [
            each.student,
            *map(str, (each.games, each.wins)),
            *([""] * 2 if each.forfeit else [f"{end:.3f}" for end in each.interval]),
            each.forfeit,
        ]
        for each in standings
    ]
    write_table(out / f"{chapter.name}.csv", [["student", "games", "wins", "low", "high", "forfeit"], *rows])
    replays = [(each.student, _pictures(chapter, each)) for each in standings[:REPLAYS] if not each.forfeit]
    page = render(
        "tournament.html", chapter=chapter, standings=standings, replays=replays, games=games, seed=seed
    )
    (out / f"{chapter.name}.html").write_bytes(page.encode(errors="replace"))
