"""Writes a new chapter outside the course: a renamed copy of the worked example, ready to change."""

import keyword
import re
import shutil
from pathlib import Path

import nbformat

from questbook import course
from questbook.checking.reference import is_graded, solutions_folder
from questbook.core import roots
from questbook.core.errors import QuestbookError
from questbook.course import Chapter
from questbook.course.lesson import Lesson, checked_in
from questbook.course.places import KIT
from questbook.course.stubs import record_stubs, recorded_stubs

EXAMPLE = "your_own_game"
# These serve the project's lessons, and are no part of the game.
LEFT_OUT = ("example.py", "rubric.py")
RUBRIC_LINE = re.compile(r"^.*RUBRIC.*\n", re.MULTILINE)
NAME = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
LONGEST_NAME = 30
# The first lesson imports the game beside these. Windows allows no folder to have one of the others.
RESERVED = re.compile(r"check|hint|progress|show_me|solution|con|prn|aux|nul|com\d|lpt\d")
LAST_NUMBER = 99
LESSON = "1_the_rules.ipynb"
TEMPLATES = Path(__file__).parents[1] / "templates"
MARKER_TEXT = "Questbook commands that are run in this folder also find the chapters in it.\n"


def write_chapter(name: str, root: Path) -> list[Path]:
    """Write the chapter under `root`, and return the places that hold it."""
    root = root.expanduser().resolve()
    _refuse_bad_name(name)
    if root.is_relative_to(KIT):
        raise QuestbookError(
            f"{root} is inside Questbook's own folder, where an update could lose your work. "
            "Choose a folder outside it, with --in DIR."
        )
    example = course.chapters().get(EXAMPLE)
    if example is None or is_graded(example):
        raise QuestbookError("This pack lacks the example that new games start from. Use the full course.")
    lessons = root / "notebooks" / f"{_next_number(name, root):02}_{name}"
    places = [root / "games" / name, root / "solutions" / name, lessons, root / "tests" / f"test_{name}.py"]
    for place in places:
        if place.exists() or place.is_symlink():
            raise QuestbookError(f"{place} is there already, and is left as it is. Choose another name.")
    files = _files(example, name, *places)
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        record_stubs(lessons / LESSON)
        if not (root / roots.MARKER).exists():
            (root / roots.MARKER).write_bytes(MARKER_TEXT.encode())
    except OSError:
        # Half a chapter would break every command that is run in this folder.
        for place in places[:-1]:
            shutil.rmtree(place, ignore_errors=True)
        if places[-1].is_file():
            places[-1].unlink()
        raise
    return places


def _refuse_bad_name(name: str) -> None:
    if not NAME.fullmatch(name) or len(name) > LONGEST_NAME:
        raise QuestbookError(
            f"{name[:60]!r} will not do as a name. Start with a letter, and use up to {LONGEST_NAME} "
            "small letters (a to z), digits and single underscores, as in moon_race."
        )
    if keyword.iskeyword(name) or RESERVED.fullmatch(name):
        raise QuestbookError(f"Python, Questbook or Windows has its own use for {name!r}. Try {name}_game.")
    if name in course.chapters():
        raise QuestbookError(f"There is already a chapter called {name}. Choose another name.")


def _next_number(name: str, root: Path) -> int:
    folders = [each.folder for each in course.chapters().values()] + list(root.glob("notebooks/*"))
    matches = [course.CHAPTER_FOLDER.fullmatch(folder.name) for folder in folders]
    found = [match for match in matches if match]
    if any(match[1] == name for match in found):
        raise QuestbookError(f"{root} already has a chapter called {name}. Choose another name.")
    number = max(int(match[0][:2]) for match in found) + 1
    if number > LAST_NUMBER:
        raise QuestbookError(f"Chapter folders are numbered up to {LAST_NUMBER}. Renumber the last one.")
    return number


def _files(
    example: Chapter, name: str, game: Path, solved: Path, lessons: Path, test: Path
) -> dict[Path, str]:
    title = name.replace("_", " ").capitalize()
    # Exercises are found by name alone, so each one's name must be new to the course.
    renames = {each: f"{name}_{each}" for each in example.exercises}
    taken = [*course.exercise_names(), *_exercises_under(game.parents[1])]
    clashes = [each for each in renames.values() if each in taken]
    if clashes:
        raise QuestbookError(f"There is already an exercise called {clashes[0]}. Choose another name.")
    renames |= {EXAMPLE: name, example.title: title}
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, renames))})\b")

    def renamed(text: str) -> str:
        return pattern.sub(lambda match: renames[match[0]], text)

    sources = {test: TEMPLATES / "new_game_test.txt"}
    for source, target in ((example.root / "games" / EXAMPLE, game), (solutions_folder(example), solved)):
        for path in source.glob("*.py"):
            if path.name not in LEFT_OUT:
                sources[target / renamed(path.name)] = path
    files = {target: renamed(source.read_text(encoding="utf-8")) for target, source in sources.items()}
    files[game / "chapter.py"] = RUBRIC_LINE.sub("", files[game / "chapter.py"])
    notebook = _lesson(example)
    for cell in notebook.cells:
        cell.source = renamed(cell.source)
    return files | {lessons / LESSON: nbformat.writes(notebook) + "\n"}


def _exercises_under(root: Path) -> list[str]:
    records = [recorded_stubs(Lesson(path)) for path in root.glob("notebooks/*/*.ipynb")]
    return [stub.exercise for record in records for stub in record.stubs]


def _lesson(example: Chapter) -> nbformat.NotebookNode:
    """The template lesson, with the example's tasks and stubs before its last three cells."""
    notebook: nbformat.NotebookNode = nbformat.read(TEMPLATES / "new_game_lesson.ipynb", 4)
    for name, lesson in example.lesson_of.items():
        sources = [cell["source"] for cell in lesson.cells]
        stub_index = next(index for index, source in enumerate(sources) if name in checked_in(source))
        task = nbformat.v4.new_markdown_cell(sources[stub_index - 1])
        stub = nbformat.v4.new_code_cell(example.stub_cell(name))
        notebook.cells[-3:-3] = [task, stub]
    return notebook
