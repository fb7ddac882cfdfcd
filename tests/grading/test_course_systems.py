"""Downloads from, and uploads to, Canvas, Moodle and Blackboard. The file names follow their formats."""

import os
import sys
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from questbook.core.errors import QuestbookError
from questbook.grading.manual import Names
from questbook.grading.roster import read_roster
from questbook.grading.run import grade_class
from questbook.grading.submissions import opened
from questbook.grading.text import read_table, write_table
from tests.support.classes import FULL, grade, table, work, write_files, zip_of

HALF = work(judge=None)
WORKSHEET = [
    [
        "ID",
        "Vollständiger Name",
        "ID-Nummer",
        "Status",
        "Bewertung",
        "Bestwertung",
        "Zuletzt geändert",
        "Feedback",
    ],
    ["Teilnehmer/in71", "Jo Müller", "5001", "Abgegeben", "", "100,00", "-", ""],
    ["Teilnehmer/in72", "Jo Müller", "5002", "Abgegeben", "", "100,00", "-", "Gut, danke"],
    ["Teilnehmer/in73", "=Ede", "5003", "Keine Abgabe", "", "100,00", "-", ""],
]


def download(tmp_path, files, name="download.zip"):
    return write_files(tmp_path, {name: zip_of(files)}) / name


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (
            ["doejane_12_345_a.ipynb", "doejane_12_346_b-1.ipynb", "muñozjosé_LATE_13_9_a_b_7.py"],
            {"doejane": 2, "muñozjosé": 1},
        ),
        (["lee_1_9_a.ipynb", "lee_2_8_a.ipynb"], {"lee (1)": 1, "lee (2)": 1}),
        (["doejane_12_text.html", "doejane_12_345_a.ipynb"], {"doejane": 1}),
        (["ann_01_2_peons.ipynb", "ann_01_3_barracks.ipynb", "bo_01_2_peons.ipynb"], {"ann": 2, "bo": 1}),
        (["anon_x7Qp2_55_a.ipynb", "LATE_anon_Zz9_56_a.ipynb"], {"anon_x7Qp2": 1, "anon_Zz9": 1}),
        (["Jo Ng_7_assignsubmission_file/a.ipynb", "Jo Ng_7_assignsubmission_file/b.ipynb"], {"Jo Ng": 2}),
        (
            ["Jo Ng_7_assignsubmission_file_/a.ipynb", "Al_8_assignsubmission_file_a_1.ipynb"],
            {"Al": 1, "Jo Ng": 1},
        ),
        (
            [
                "Week_2_jo_ng_attempt_2027-03-01-10-00-00_a.ipynb",
                "Week_2_jo_ng_attempt_2027-03-02-10-00-00_a.ipynb",
                "Week_2_jo_ng_attempt_2027-03-02-10-00-00.txt",
                "Week_2_al_attempt_2027-03-01-11-00-00.txt",
            ],
            {"al": 0, "jo_ng": 1},
        ),
        (
            ["download/ann.ipynb", "download/j.smith.ipynb.json", "download/.DS_Store"],
            {"ann": 1, "j.smith": 1},
        ),
        (["Class 3b/ann/a.ipynb", "Class 3b/bo/a.ipynb"], {"ann": 1, "bo": 1}),
        (["ann/00_first_steps/a.ipynb", "ann/01_castle_battle/a.ipynb"], {"ann": 2}),
        (["ann\\a.ipynb", "bo/", "ann/.ipynb_checkpoints/a.ipynb"], {"ann": 1, "bo": 0}),
        (["../ann/a.ipynb", "bo/a.ipynb"], {"ann": 0, "bo": 1}),
    ],
)
def test_each_file_finds_its_student(tmp_path, names, students):
    with opened(download(tmp_path, dict.fromkeys(names, b"{}"))) as found:
        assert {each.student: len(each.read().files) for each in found} == students


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems store only Unicode names.")
def test_names_that_unzip_left_in_another_encoding_lose_no_marks(tmp_path):
    names = [b"Jos\xe9/le\xe7on.ipynb", b"Jos\xe8/a.ipynb", b"M\x81ller.ipynb"]
    folder = write_files(tmp_path / "class", {os.fsdecode(name): work() for name in names})
    scores = {student: row["score"] for student, row in grade(folder, tmp_path / "marks").items()}
    assert scores == dict.fromkeys([r"Jos\xe8", r"Jos\xe9", r"M\x81ller"], str(FULL))


def test_canvas_gets_its_import_and_the_roster_shows_who_is_missing(tmp_path):
    files = {"doejane_12_345_a.ipynb": work(), "ngjo_13_9_a.ipynb": HALF, "oddone_99_1_a.ipynb": b""}
    roster = (
        "Student,ID,SIS User ID,SIS Login ID,Section,Old quiz (7)\n    Points Possible,,,,,10\n"
        '"Doe, Jane",12,s12,jdoe,A,9\n"Ng, Jo",13,s13,jng,B,8\n"Roe, Al",14,s14,aroe,A,7\n'
        '"Student, Test",15,,f00,A,\n'
    )
    write_files(tmp_path, {"roster.csv": roster.encode()})
    rows = grade(
        download(tmp_path, files),
        out := tmp_path / "out",
        roster=str(tmp_path / "roster.csv"),
        assignment="Week 2",
    )
    assert (rows["Roe, Al"]["status"], rows["Roe, Al"]["score"]) == ("missing", "")
    assert "Student, Test" not in rows
    assert "<h1>Doe, Jane</h1>" in (out / "feedback/doejane.html").read_text(encoding="utf-8")
    assert table(out / "canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 2"],
        ["Points Possible", "", "", "", "", "36"],
        ["Doe, Jane", "12", "s12", "jdoe", "A", "27"],
        ["Ng, Jo", "13", "s13", "jng", "B", "25"],
    ]
    assert "oddone</td><td>matches no one line" in (out / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8-sig"), (";", "cp1252"), ("\t", "utf-16")])
def test_the_teachers_own_moodle_worksheet_is_filled_in(tmp_path, separator, encoding):
    files = {
        "Jo Müller_71_assignsubmission_file/a.ipynb": work(),
        "Jo Müller_72_assignsubmission_file/a.ipynb": HALF,
    }
    text = "".join(
        separator.join(f'"{cell}"' for cell in row) + "\r\n" for row in [["Woche 2"], [""], *WORKSHEET]
    )
    write_files(tmp_path, {"sheet.csv": text.encode(encoding)})
    grade(download(tmp_path, files), out := tmp_path / "out", worksheet=str(tmp_path / "sheet.csv"))
    expected = [row[:] for row in WORKSHEET]
    expected[1][4], expected[2][4], expected[3][1] = "75,00", "69,44", "'=Ede"  # 27 and 25 of 36
    assert table(out / "moodle.csv") == expected
    assert ZipFile(out / "moodle-feedback.zip").namelist() == [
        "Jo Müller_71_assignsubmission_file_feedback.html",
        "Jo Müller_72_assignsubmission_file_feedback.html",
    ]


def test_moodles_worksheet_says_who_is_late_and_who_is_missing(tmp_path):
    statuses = {
        "Al": "Submitted for grading - 1 day 2 hours late - Graded",
        "Bo": "Submitted for grading - Extension granted until: Monday, 8 March 2027",
        "Cy": "No submission - Assignment is overdue by: 3 days",
    }
    rows = [[f"Participant {n}", name, "", statuses[name], "", "36.00"] for n, name in enumerate(statuses)]
    header = ["Identifier", "Full name", "Email address", "Status", "Grade", "Maximum Grade"]
    write_table(sheet := tmp_path / "sheet.csv", [header, *rows])
    path = download(tmp_path, {f"{each}_assignsubmission_file/a.ipynb": work() for each in ("Al_0", "Bo_1")})
    given, out = {"chapters": ["castle_battle"], "late_penalty": 10}, tmp_path / "out"
    assert any("No work is known to be late" in note for note in grade_class(path, out, given, [])[2])
    marks = grade(path, out, worksheet=str(sheet))
    assert [each["status"] for each in marks.values()] == ["late: 2.7 off", "ok", "missing"]
    assert [row[4] for row in table(out / "moodle.csv")[1:]] == ["24.30", "27.00", ""]


def test_blackboard_gets_its_upload_and_marks_go_by_the_rosters_names(tmp_path):
    files = {f"Week 2_{user}_attempt_2027-03-01-10-00-00_a.ipynb": work() for user in ("zn1", "ar2")}
    column = "Week 2 [Total Pts: 36 Score] |412"
    roster = f"Last Name\tFirst Name\tUsername\tWeek 21 |9\t{column}\nNg\tZoë\tzn1\nRoe\tAl\tar2\n"
    manual = 'student,exercise,score,comment\nZoe Ng,,-2,\n"Roe, Al",judge,1,\n'
    write_files(tmp_path, {"gc.xls": roster.encode("utf-16"), "out/manual.csv": manual.encode()})
    grade(download(tmp_path, files), tmp_path / "out", roster=str(tmp_path / "gc.xls"), assignment="Week 2")
    lines = (tmp_path / "out/blackboard.csv").read_text(encoding="utf-8").splitlines()
    assert lines == [f'"Username","{column}"', '"ar2","26"', '"zn1","25"']


@given(st.lists(st.text("abÉ ", min_size=1, max_size=3), min_size=1, max_size=5, unique=True), st.text("abe"))
def test_a_typed_name_never_picks_one_of_two_students(students, typed):
    fits = [each for each in students if each.replace(" ", "").replace("É", "e") == typed]
    expected = typed if typed in students else fits[0] if len(fits) == 1 else None
    assert Names(dict.fromkeys(students, ())).student(typed) == expected


@pytest.mark.parametrize(
    "saved",
    [
        "Student\nZoë Ng\nAl Roe\n".encode(),
        "Class 3b\r\n\r\nFIRST NAME;Last name\r\nZoë;Ng\r\n;\r\n Al ;Roe\r\n".encode("cp1252"),
        "No\tName\r\n1\tZoë  Ng\r\n2\tAl Roe".encode("utf-16"),
        "sep=,\rid,name\r1,Zoë Ng\r2,Al Roe\r".encode("utf-8-sig"),
    ],
)
def test_a_roster_as_people_save_it(tmp_path, saved):
    path = write_files(tmp_path, {"roster.csv": saved}) / "roster.csv"
    assert [each.name for each in read_roster(path)] == ["Zoë Ng", "Al Roe"]


def test_folder_names_match_the_roster_however_they_are_spelt(tmp_path):
    write_files(
        tmp_path,
        {"roster.csv": 'Name,Email\n"Ng, Zoë",zng@example.org\nAl Roe,al7@example.org\nCy,\n'.encode()},
    )
    folder = write_files(tmp_path / "in", {"zoe_ng.ipynb": work(), "AL7.ipynb": work()})
    rows = grade(folder, tmp_path / "out", roster=str(tmp_path / "roster.csv"))
    assert {name: row["status"] for name, row in rows.items()} == {
        "AL7": "ok",
        "zoe_ng": "ok",
        "Cy": "missing",
    }


@pytest.mark.parametrize(
    ("saved", "message"), [(b"Ann\nBo\n", "no header row"), (zip_of({"xl/a": b""}), "Save As")]
)
def test_a_roster_that_cannot_be_used_says_why(tmp_path, saved, message):
    with pytest.raises(QuestbookError, match=message):
        read_roster(write_files(tmp_path, {"roster.csv": saved}) / "roster.csv")


@given(st.text(st.characters(codec="utf-8", exclude_categories=["Cc"]), min_size=1).map(str.strip))
def test_any_name_survives_a_table_and_is_never_a_formula(tmp_path, name):
    write_table(path := tmp_path / "table.csv", [["student", "score"], ["=" + name, "1"]])
    assert table(path)[1][0].startswith("'=")
    assert read_table(path, lambda rows: rows[0] == ["student", "score"], "")[1][0][1] == ["=" + name, "1"]
