"""Records hold a mistake's id, and pages show its label. Version 1 held the label."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from questbook.checking import reference
from questbook.classroom.records import Records
from questbook.core.database import open_database
from questbook.course.exercise import Mistake
from questbook.grading.pages import class_report
from questbook.grading.review import review
from questbook.sharing.client import Classroom, post
from questbook.sharing.messages import Event
from tests.support.classes import write_files
from tests.support.classroom import ClassServer, wait_until

SAMPLES = Path(__file__).parents[1] / "samples"


def rows(path, query):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchall()


@pytest.fixture
def reworded(monkeypatch):
    known = reference.mistakes

    def mistakes(chapter, exercise):
        return [
            replace(each, label=each.label.replace("a tie", "a draw")) for each in known(chapter, exercise)
        ]

    monkeypatch.setattr(reference, "mistakes", mistakes)


@pytest.mark.parametrize("sample", ["class-1-mistakes.sqlite", "class-2.sqlite"])
def test_a_stored_class_shows_todays_label_and_no_time_for_an_earlier_pass(tmp_path, sample, reworded):
    path = shutil.copy(SAMPLES / sample, tmp_path / "class.sqlite")
    overview = Records(tmp_path).overview
    ann = overview.learners[1]
    assert ann.attempts["is_fallen"].passed
    assert ann.attempts["is_fallen"].seconds is None
    assert "seems to call a draw a win" in overview.view("", ann.latest.time, names=True)
    stored = [json.loads(event) for (event,) in rows(path, "SELECT event FROM events ORDER BY rowid")]
    assert [each["mistake"] for each in stored] == ["", "call-a-tie-a-win"]
    assert [each["before_joining"] for each in stored] == [True, False]
    assert rows(path, "PRAGMA user_version") == [(2,)]


@pytest.mark.parametrize("sample", ["marks-1.sqlite", "marks-2.sqlite"])
def test_stored_marks_show_todays_label(tmp_path, sample, reworded):
    shutil.copy(SAMPLES / sample, tmp_path / "marks.sqlite")
    report = class_report(review(tmp_path).book, tmp_path)
    assert "call a draw a win" in report
    assert "fits two branches" in report


@pytest.mark.parametrize("sample", ["event-1.json", "event-2.json"])
def test_an_event_left_in_the_outbox_arrives(tmp_path, sample):
    with ClassServer(tmp_path / "class") as room:
        learner = Classroom(tmp_path / "ann")
        learner.join(room.address, room.code, "Ann")
        event = json.loads((SAMPLES / sample).read_bytes()) | {"time": time.time()}
        write_files(learner.outbox, {"1.json": json.dumps(event).encode()})
        learner.resume()
        wait_until(lambda: "call a tie a win" in room.view())
        learner.leave()


def test_a_learner_on_an_older_pack_is_understood(tmp_path):
    events = [json.loads((SAMPLES / "event-1.json").read_bytes())]
    with ClassServer(tmp_path / "class") as room:
        member = Classroom(tmp_path / "ann").join(room.address, room.code, "Ann")
        post(member, "events", json.dumps({"sent": events[0]["time"], "events": events}).encode())
        assert "call a tie a win" in room.view()


@settings(derandomize=True, max_examples=100)
@given(st.text(max_size=200) | st.just("İ" * 200))
def test_whatever_is_sent_as_a_mistake_can_be_stored_and_read_again(label):
    stored = msgspec.json.encode(Event("1", 0, "check", mistake=label))
    assert msgspec.json.decode(stored, type=Event).id == "1"


def test_an_id_that_a_record_would_change_is_refused():
    with pytest.raises(ValueError, match="as in 'go-below-zero'"):
        Mistake("Go below zero", "go below zero", {}, "", "")


def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path):
    def fail_half_way(database):
        database.execute("DELETE FROM notes")
        raise KeyboardInterrupt

    first = "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')"
    with pytest.raises(KeyboardInterrupt):
        open_database(tmp_path / "a.sqlite", [first, fail_half_way])
    assert rows(tmp_path / "a.sqlite", "SELECT * FROM notes") == [("kept",)]
    assert rows(tmp_path / "a.sqlite", "PRAGMA user_version") == [(1,)]
