"""The best version handed in counts, wherever it is, and the tournament plays that one."""

import json
import sys

import pytest

from questbook.grading.sandbox import Limits
from questbook.tournament.entries import hold_tournament
from tests.support.classes import CASTLE, RIGHT, SOLUTIONS, grade, notebook_of, table, write_files
from tests.support.student import mark_of

MASON = SOLUTIONS["my_bot"]
RUSH = MASON.replace("< 2", "< 0")
NEWER = (sys.version_info.major, sys.version_info.minor + 1)
# No Python reads this, so it stands for syntax that only a newer one does.
NEWER_SYNTAX = "def is_fallen(n):\n    return n <=? 0"


def standings(tmp_path, files):
    hold_tournament(write_files(tmp_path / "class", files), [CASTLE], tmp_path / "out", 40, 0, Limits())
    return {row[0]: row[1:] for row in table(tmp_path / "out/castle_battle.csv")[1:]}


def note(answers, python=NEWER, **fields):
    note = {"format": "questbook hand-in", "version": 2, "python": python, "answers": answers} | fields
    return {"questbook-hand-in.json": json.dumps(note).encode()}


def saved_on(python, *cells):
    return {"a.ipynb": notebook_of(*cells, language_info={"version": "{}.{}.1".format(*python)})}


def test_the_right_one_among_many_copies_counts_and_the_feedback_says_where_it_was(tmp_path):
    files = {
        f"Sam/lesson-Copy{n}.ipynb": notebook_of(f"def is_fallen(n):\n    return n <= {n}")
        for n in range(1, 31)
    }
    files["Sam/z-Copy1.ipynb"] = notebook_of(
        "pass", RIGHT["is_fallen"], "def is_fallen(n):\n    return False"
    )
    assert grade(write_files(tmp_path / "class", files), tmp_path / "out")["Sam"]["is_fallen"] == "1"
    assert "From Sam/z-Copy1.ipynb, code cell 2" in (tmp_path / "out/feedback/Sam.html").read_text("utf-8")


def test_of_wrong_versions_the_nearest_counts():
    near = "def health_color(n):\n    return 'green' if n >= 7 else 'orange' if n > 4 else 'red'"
    far = "def health_color(n):\n    return 'red'"
    for cells in ([near, far], [far, near]):
        mark = mark_of("health_color", {"a.ipynb": notebook_of(*cells)})
        assert mark.code.strip() == near
        assert 0 < mark.share < 1


def test_the_tournament_plays_the_version_that_is_marked(tmp_path):
    copies = {f"Al/lesson-Copy{n}.ipynb": notebook_of(RUSH.replace("< 0", f"< -{n}")) for n in range(1, 7)}
    rows = standings(
        tmp_path,
        copies
        | {"Al/lesson.ipynb": notebook_of(MASON, RUSH), "Mason.py": MASON.encode(), "Rush.py": RUSH.encode()},
    )
    assert rows["Al"] == rows["Mason"] != rows["Rush"]


def test_a_bot_that_passed_after_the_last_save_is_the_one_marked_and_played(student, tmp_path):
    improved = MASON.replace("< 2", "< 3")
    assert student.run(MASON + "check(my_bot)", at=0).startswith("Passed")
    student.save()
    assert student.run(improved + "check(my_bot)", at=0).startswith("Passed")
    assert mark_of("my_bot", student.hand_in()).code == improved
    assert "would play the `my_bot` from the answer that `check` kept" in student.said
    files = {
        "Sam.zip": (student.home / "Sam.zip").read_bytes(),
        "New.py": improved.encode(),
        "Old.py": MASON.encode(),
    }
    rows = standings(tmp_path, files)
    assert rows["Sam"] == rows["New"] != rows["Old"]


def test_a_bot_that_cannot_be_read_forfeits_by_name(tmp_path):
    rows = standings(
        tmp_path,
        {
            "Al.py": MASON.encode(),
            "Bo.py": MASON.replace("):", ")", 1).encode(),
            "Cy.ipynb": notebook_of(("markdown", MASON)),
            "Di.ipynb": notebook_of(MASON)[:60],
            "Ed.ipynb": notebook_of(CASTLE.stub_cell("my_bot")),
        },
    )
    forfeits = {student: row[-1] for student, row in rows.items()}
    assert forfeits.keys() == {"Al", "Bo", "Cy", "Di"}
    assert forfeits["Al"] == ""
    assert "syntax error" in forfeits["Bo"]
    assert "Markdown" in forfeits["Cy"]
    assert "not a whole notebook" in forfeits["Di"]


def test_a_hand_ins_claim_to_have_passed_earns_nothing():
    claimed = {"is_fallen": [{"code": "def is_fallen(n):\n    return True", "has_passed": True}]}
    assert mark_of("is_fallen", note(claimed)).share == 0


@pytest.mark.parametrize(
    "files",
    [
        saved_on(NEWER, NEWER_SYNTAX),
        saved_on(NEWER, "def is_fallen(n):\n    return True", NEWER_SYNTAX),
        saved_on(NEWER, "from itertools import brand_new\ndef is_fallen(n):\n    return brand_new(n)"),
        note({"is_fallen": [{"code": NEWER_SYNTAX}]}),
        note({"is_fallen": [{"code": "def is_fallen(n):\n    return n.brand_new()", "has_passed": True}]}),
    ],
)
def test_code_for_a_newer_python_is_left_empty_with_the_cause(files):
    mark = mark_of("is_fallen", files)
    assert mark.share is None
    assert mark.trouble == "is_fallen needs Python {}.{}".format(*NEWER)


def test_code_for_a_newer_python_is_marked_where_it_can_be():
    respelt = {"is_fallen": [{"code": NEWER_SYNTAX, "respelt": RIGHT["is_fallen"]}]}
    assert mark_of("is_fallen", note(respelt)).share == 1
    names_itself = "class Low:\n    def of(self) -> Low:\n        return 0\n"
    assert (
        mark_of("is_fallen", saved_on(NEWER, names_itself + "is_fallen = lambda n: n <= Low().of()")).share
        == 1
    )


def test_a_syntax_error_that_their_own_python_saw_is_still_a_zero():
    assert mark_of("is_fallen", saved_on(sys.version_info, NEWER_SYNTAX)).share == 0
    notebook = json.loads(saved_on(NEWER, NEWER_SYNTAX)["a.ipynb"])
    notebook["cells"][0]["outputs"] = [{"output_type": "error", "ename": "SyntaxError"}]
    assert mark_of("is_fallen", {"a.ipynb": json.dumps(notebook).encode()}).share == 0


@pytest.mark.parametrize("damaged", [{"questbook-hand-in.json": b"{"}, note({}, version=99)])
def test_kept_answers_that_cannot_be_read_leave_the_missing_marks_empty(damaged):
    files = damaged | {"a.ipynb": notebook_of(RIGHT["judge"])}
    assert mark_of("judge", files).share == 1
    assert mark_of("is_fallen", files).share is None
