"""`hand_in()`, and the graded pack that learners work in."""

import json
import subprocess
import sys
from zipfile import ZipFile

import pytest

from questbook import course
from questbook.authoring import pack, release
from questbook.authoring.sample import notebooks_with
from questbook.checking.reference import is_constant, other_answers, solution_path, solutions
from questbook.checking.statements import statements
from tests.support.classes import CASTLE, RIGHT, grade, write_files
from tests.support.cli import environment, questbook

CHAPTERS = [chapter for chapter in course.chapters().values() if chapter.exercises]
LEARNER = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
shell = InteractiveShell.instance()
said = []
for cell in json.load(sys.stdin):
    with capture_output() as captured:
        shell.run_cell(cell).raise_error()
    said.append(captured.stdout + "".join(each.data["text/plain"] for each in captured.outputs))
print(json.dumps(said))
"""


def test_hand_in_shows_the_score_and_unsaved_work_costs_nothing(notebook, home, tmp_path):
    release.copy_missing(home, [CASTLE])
    for name in ("is_fallen", "judge"):
        notebook.check(name, RIGHT[name])
    write_files(home / CASTLE.folder.name, notebooks_with(CASTLE, {"is_fallen": RIGHT["is_fallen"]}))
    notebook.run("from questbook import hand_in\nhand_in('Zoë/Ng')")
    said = notebook.run("hand_in('Zoë/Ng')")
    assert "2 of 19 answers pass, for about 3 of 36 points" in said
    assert "Take care" not in said
    assert not any(name.endswith(".zip") for name in ZipFile(home / "Zoë_Ng.zip").namelist())
    assert grade(home / "Zoë_Ng.zip", tmp_path / "out")["Zoë_Ng"]["score"] == "3"
    assert "with your own name" in notebook.run("hand_in('Your Name')")


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    pack.write_pack(folder := tmp_path_factory.mktemp("graded"), CHAPTERS, graded=True)
    return folder


def in_pack(folder, home, *cells):
    """What each cell shows, in a Python that finds the pack before anything else."""
    first = (
        f"import questbook\nfrom questbook import *\nassert questbook.__file__.startswith({str(folder)!r})"
    )
    run = subprocess.run(
        [sys.executable, "-c", LEARNER],
        input=json.dumps([first, *cells]),
        cwd=home,
        env=environment(folder) | {"IPYTHONDIR": str(home / ".ipython")},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)[1:]


def test_a_graded_pack_holds_no_solution_in_any_form(graded):
    files = [path for path in graded.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    assert [path.name for path in (graded / "solutions").rglob("*.py")] == ["__init__.py"]
    text = "".join(
        path.read_text(encoding="utf-8", errors="ignore") for path in files if path.suffix != ".png"
    )
    bare = "".join(text.replace("\\n", "").replace("\\", "").replace('",\n    "', "").split())
    for chapter in CHAPTERS:
        key = json.loads((graded / "games" / chapter.name / "key.json").read_text())
        for name, code in solutions(chapter).items():
            written = statements(solution_path(chapter, name).read_text(encoding="utf-8"))
            annotated = [each.source for each in written if name in each.binds]
            for form in (code, *annotated, *other_answers(chapter, name)):
                assert "".join(form.replace("\\n", "").replace("\\", "").split()) not in bare, name
            assert all(each["mistake"]["edits"] == {} for each in key[name]["mistakes"])
            if is_constant(chapter, name):
                assert all(len(outcome[0]) == 16 for outcome in key[name]["expected"])


def test_in_a_graded_pack_checks_and_hints_work_and_the_game_opens_up(graded, home):
    play = (
        "from games import castle_battle\npanel = castle_battle.play(seed=1)\npanel.create_button.click()\n"
    )
    play += "print(panel.game.rounds, panel.errors, panel.notice.value)"
    early, wrong, hint, solution, toll, locked, *passes, opened = in_pack(
        graded,
        home,
        RIGHT["judge"] + "check(judge)",
        RIGHT["is_fallen"].replace("<=", "<") + "check(is_fallen)",
        "hint(is_fallen)",
        "solution(is_fallen)",
        "TOLL = 18\ncheck(TOLL)",
        play,
        *(f"{code}\ncheck({name})" for chapter in CHAPTERS for name, code in solutions(chapter).items()),
        play,
    )
    assert "A castle at exactly 0 has fallen too" in wrong
    assert "Hint 1 of 2" in hint
    assert "has no solutions" in solution
    assert "also wants 5 coins" in toll
    assert "23" not in toll
    assert "needs your `is_fallen`" in early
    assert locked.startswith("0 []")
    assert "peon_names" in locked
    assert [said for said in passes if not said.startswith("Passed")] == []
    assert opened.strip() == "1 []"


def test_a_graded_pack_does_not_pretend_to_mark(graded, tmp_path):
    assert "full course" in questbook(
        "grade", tmp_path, "--chapter", "castle_battle", root=graded, fails=True
    )
