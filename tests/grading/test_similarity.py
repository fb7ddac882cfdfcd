import re
from random import Random

from questbook.authoring.sample import made_up_answers
from questbook.checking.reference import other_answers
from questbook.grading.similarity import REFERENCE, similar_work
from tests.support.classes import CASTLE, SOLUTIONS, grade, notebook_of, write_files

UNUSUAL = {name: other_answers(CASTLE, name)[0] for name in SOLUTIONS}
DISGUISED = {
    name: "# my own work\n" + re.sub(r"\b(peon|barracks|castle|hit_points)\b(?!\")", r"my_\1", code)
    for name, code in UNUSUAL.items()
}
ORDINARY = {f"student {number}": made_up_answers(CASTLE, Random(number), 0.8) for number in range(30)}


def pairs(work):
    return {(each.first, each.second) for each in similar_work(work, [CASTLE])}


def test_a_copy_with_new_names_is_found_and_ordinary_answers_are_not():
    assert pairs(ORDINARY | {"Ann": UNUSUAL, "Bo": DISGUISED}) == {("Ann", "Bo")}


def test_a_copy_of_the_reference_is_found():
    assert pairs(ORDINARY | {"Cy": SOLUTIONS}) == {("Cy", REFERENCE)}


def test_what_the_whole_class_wrote_is_not_unusual():
    assert pairs({f"student {number}": UNUSUAL for number in range(30)}) == set()
    assert pairs({f"student {number}": SOLUTIONS for number in range(30)}) == set()


def test_the_starter_is_not_unusual():
    starter = {name: CASTLE.stub_cell(name) for name in SOLUTIONS}
    assert pairs({"Ann": starter, "Bo": starter}) == set()


def test_the_report_shows_the_pair_and_their_marks_stand(tmp_path):
    files = {"Ann.ipynb": notebook_of(*UNUSUAL.values()), "Bo.ipynb": notebook_of(*DISGUISED.values())}
    rows = grade(write_files(tmp_path / "in", files), tmp_path / "out")
    assert [(row["status"], row["score"]) for row in rows.values()] == [("ok", "36")] * 2
    report = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "<b>Ann</b> and <b>Bo</b> share" in report
    assert "my_peon" in report
