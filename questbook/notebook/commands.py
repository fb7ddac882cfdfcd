"""The functions that learners call. Anything that draws is imported on use, so that lessons open quickly."""

import sys
from pathlib import Path
from types import ModuleType

from questbook import cards, course
from questbook.cards.speaking import speaks_plainly
from questbook.checking import reference
from questbook.checking.verdict import Verdict, try_answer
from questbook.core.errors import QuestbookError
from questbook.keeping import record
from questbook.notebook.caller import exercise_meant, latest_answer
from questbook.notebook.classes import report

FEWEST_LINES_TO_SHUFFLE = 3


@speaks_plainly
def check(exercise: object = None) -> None:
    """Try your answer to an exercise, as in `check(create_peon)`. Once it passes, the game uses it."""
    frame = sys._getframe(2)
    chapter, name = exercise_meant("check", exercise, frame)
    answer = latest_answer(chapter, name, frame)
    if reference.is_untouched(chapter, name, answer.definition):
        nudge = f"Write your answer and run the cell again. Stuck? Run `hint({name})` in a new cell."
        cards.framed(cards.GREY, f"Not attempted: `{name}`", cards.line(nudge)).show()
        return
    verdict = try_answer(chapter, name, answer.code, record.stand_ins(chapter))

    def keep(work: record.ExerciseRecord) -> None:
        if verdict.status == "passed":
            work.passed, work.draft = answer.code, None
        else:
            work.draft = answer.code

    _verdict_card(chapter, name, verdict, record.change(name, keep)).show()
    report(
        "check",
        name,
        verdict.failure is None,
        answer.code,
        verdict.failure.mistake if verdict.failure else "",
    )


def _verdict_card(chapter: course.Chapter, name: str, verdict: Verdict, kept: record.Progress) -> cards.Card:
    if verdict.failure is None:
        yours = sum(kept.of(each).passed is not None for each in chapter.exercises)
        tally = f"{yours} of {len(chapter.exercises)} rules in {chapter.title} are yours."
        return cards.framed(cards.GREEN, f"Passed: `{name}`", cards.line(tally))
    next_steps = f"Right in {verdict.right} of {verdict.cases} cases. " if verdict.cases > 1 else ""
    next_steps += f"For a nudge, run `hint({name})`."
    if chapter.exercises[name].part in ("rule", "board") and not reference.is_graded(chapter):
        next_steps += f" To see it on the board, run `show_me({name})`."
    details = cards.failure_details(verdict.failure) + cards.line(next_steps, faint=True)
    return cards.framed(cards.AMBER, f"Not yet: `{name}`", details)


@speaks_plainly
def hint(exercise: object = None) -> None:
    """Get the next hint for an exercise. After the last one comes the solution, shuffled into a puzzle."""
    chapter, name = exercise_meant("hint", exercise, sys._getframe(2))
    hints = chapter.exercises[name].hints

    def take(work: record.ExerciseRecord) -> None:
        work.help_taken = min(work.help_taken + 1, len(hints) + 1)

    taken = record.change(name, take).of(name).help_taken
    body = sum((cards.line(f"{n}. {text}") for n, text in enumerate(hints[:taken], 1)), cards.NOTHING)
    code = reference.solutions(chapter).get(name, "")
    can_shuffle = len(code.strip().splitlines()) >= FEWEST_LINES_TO_SHUFFLE
    if taken < len(hints):
        body += cards.line(f"Run `hint({name})` again for more.", faint=True)
    elif taken == len(hints) and can_shuffle:
        body += cards.line(f"Run `hint({name})` again to get a solution as a puzzle.", faint=True)
    elif code:
        body += cards.line(f"If you are still stuck, `solution({name})` shows one answer.", faint=True)
    cards.framed(cards.BLUE, f"Hint {min(taken, len(hints))} of {len(hints)}: `{name}`", body).show()
    if taken > len(hints) and can_shuffle:
        from questbook.notebook.shuffle import ShuffledLines

        ShuffledLines(chapter, name, code).show()


@speaks_plainly
def solution(exercise: object = None) -> None:
    """Show one right answer to an exercise."""
    chapter, name = exercise_meant("solution", exercise, sys._getframe(2))
    code = reference.solutions(chapter).get(name)
    if code is None:
        raise QuestbookError(f"This chapter is graded, so it has no solutions. `hint({name})` still works.")
    advice = cards.line("Read it, hide it, then write it again from memory in your own cell.", faint=True)
    cards.framed(cards.BLUE, f"One solution: `{name}`", cards.code(code) + advice).show()


@speaks_plainly
def show_me(exercise: object = None) -> None:
    """Play one game by your rule and by the built-in one, and draw both boards where they first differ."""
    from questbook.notebook.comparison import comparison_card

    frame = sys._getframe(2)
    chapter, name = exercise_meant("show_me", exercise, frame)
    answer = latest_answer(chapter, name, frame)
    if reference.is_untouched(chapter, name, answer.definition):
        raise QuestbookError(f"Have a go at `{name}` first. Then there will be something to show.")
    comparison_card(chapter, name, answer.code).show()


@speaks_plainly
def progress() -> None:
    """Draw the map of the course, with how far you have come."""
    from questbook.notebook.course_map import map_card

    map_card(record.load()).show()


@speaks_plainly
def export(game: ModuleType | str) -> None:
    """Write your answers for one game, as in `export(castle_battle)`, to a Python file of your own."""
    from questbook.keeping.exporting import export_answers

    chapter = course.chapter(str(getattr(game, "__name__", game)).removeprefix("games."))
    path, count = export_answers(chapter, Path.cwd())
    usage = cards.line(f"It is beside this notebook. Open it, or use it with `import {path.stem}`.")
    cards.framed(cards.GREEN, f"Wrote {count} of your rules to `{path.name}`", usage).show()


@speaks_plainly
def hand_in(name: str = "") -> None:
    """Pack your saved notebooks into one zip for your teacher, and show what they would score."""
    from questbook.notebook.handing_in import hand_in_card

    hand_in_card(name).show()


@speaks_plainly
def predict(code: str) -> None:
    """Show some code, take your guess at what it gives, and then run it."""
    from questbook.notebook.questions import Prediction

    Prediction(code, sys._getframe(2).f_globals).show()


@speaks_plainly
def quiz(name: str) -> None:
    """Ask one of the course's short questions."""
    from questbook.notebook.questions import QuizBox

    QuizBox(name).show()
