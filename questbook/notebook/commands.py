"""The functions that learners call. The larger parts are imported on use, so that lessons open quickly."""

from pathlib import Path
from types import ModuleType

from questbook import cards, course
from questbook.cards.speaking import speaks_plainly
from questbook.checking import reference
from questbook.checking.guard import meter
from questbook.core.errors import QuestbookError
from questbook.keeping import record
from questbook.notebook.caller import exercise_meant, learners_frame

FEWEST_LINES_TO_SHUFFLE = 3


@speaks_plainly
def check(exercise: object = None) -> None:
    """Try your answer to an exercise, as in `check(create_peon)`. Once it passes, the game uses it."""
    from questbook.notebook.checks import check_answer

    # While an answer is being tried, this is a `check` that was indented into it by mistake.
    if not meter.is_running:
        check_answer(exercise_meant("check", exercise))


@speaks_plainly
def hint(exercise: object = None) -> None:
    """Get the next hint for an exercise. After the last one comes the solution, shuffled into a puzzle."""
    request = exercise_meant("hint", exercise)
    chapter = request.chapter
    name = request.name
    hints = chapter.exercises[name].hints

    def take(work: record.ExerciseRecord) -> None:
        work.help_taken = min(work.help_taken + 1, len(hints) + 1)

    taken = record.change(name, take).of(name).help_taken
    body = cards.NOTHING
    for number, text in enumerate(hints[:taken], 1):
        body += cards.line(f"{number}. {text}")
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
    request = exercise_meant("solution", exercise)
    name = request.name
    code = reference.solutions(request.chapter).get(name)
    if code is None:
        raise QuestbookError(f"This chapter is graded, so it has no solutions. `hint({name})` still works.")
    advice = cards.line("Read it, hide it, then write it again from memory in your own cell.", faint=True)
    cards.framed(cards.BLUE, f"One solution: `{name}`", cards.code(code) + advice).show()


@speaks_plainly
def my_answer(exercise: object = None) -> None:
    """Get back your own answer that passed, in a new cell below."""
    from IPython.core.getipython import get_ipython

    name = exercise_meant("my_answer", exercise).name
    work = record.load().of(name)
    code = work.passed or work.draft
    if code is None:
        raise QuestbookError(f"You have not checked an answer to `{name}` yet, so none is kept.")
    heading = f"Your `{name}` that passed" if work.passed else f"Your latest try at `{name}`"
    body = cards.code(code)
    if shell := get_ipython():
        shell.set_next_input(f"{code}\n\ncheck({name})")
        body += cards.line("It is in a new cell below, ready to run.", faint=True)
    cards.framed(cards.BLUE, heading, body).show()


@speaks_plainly
def show_me(exercise: object = None) -> None:
    """Play one game by your rule and by the built-in one, and draw both boards where they first differ."""
    from questbook.notebook.comparison import comparison_card
    from questbook.notebook.live_answers import best_attempt

    request = exercise_meant("show_me", exercise)
    attempt = best_attempt(request)
    if attempt is None:
        raise QuestbookError(f"Have a go at `{request.name}` first. Then there will be something to show.")
    if attempt.verdict.failure and not attempt.version.code:
        raise QuestbookError(attempt.verdict.failure.sentence)
    comparison_card(request.chapter, request.name, attempt.version.code).show()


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
    """Pack your answers and notebooks into one zip for your teacher, and show what they would score."""
    from questbook.notebook.handing_in import hand_in_card

    hand_in_card(name).show()


@speaks_plainly
def predict(code: str) -> None:
    """Show some code, take your guess at what it gives, and then run it."""
    from questbook.notebook.questions import Prediction

    Prediction(code, learners_frame().f_globals).show()


@speaks_plainly
def quiz(name: str) -> None:
    """Ask one of the course's short questions."""
    from questbook.notebook.questions import QuizBox

    QuizBox(name).show()
