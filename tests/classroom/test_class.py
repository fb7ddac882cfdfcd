"""The class server, as a real process on loopback."""

import shutil
import socket
import time
from http.client import HTTPConnection
from pathlib import Path

import msgspec
import pytest

from questbook.classroom.overview import Learner, Overview
from questbook.classroom.records import Records
from questbook.sharing import client
from questbook.sharing.client import Classroom, Refusal, post
from questbook.sharing.messages import Event, Report
from tests.support.classes import RIGHT, grade, work, write_files
from tests.support.classroom import ClassServer, wait_until
from tests.support.cli import questbook

TIE_IS_A_WIN = RIGHT["judge"].replace('"tie"', '"player"')


@pytest.fixture
def room(tmp_path):
    with ClassServer(tmp_path / "class") as running:
        yield running


def joined(room, folder, name):
    return Classroom(folder).join(room.address, room.code.lower(), name)


def status(room, method, path, **headers):
    connection = HTTPConnection("127.0.0.1", room.port, timeout=60)
    connection.request(method, path, headers=headers)
    with connection.getresponse() as reply:
        return reply.status


def test_a_learner_joins_is_told_what_is_shared_and_can_leave(room, notebook):
    notebook.check("is_fallen", RIGHT["is_fallen"])
    assert "your teacher sees your name, the code" in notebook.run(room.join_line("<b>Ann</b>"))
    notebook.check("judge", "# by Ann\n" + TIE_IS_A_WIN.replace("\n", "  # <script>Ann\n", 1))
    notebook.run(
        "from questbook.notebook.questions import Prediction\nPrediction('1 + 1', {}).guess.value = '11'"
    )
    notebook.run("raise_hand('<i>help</i>')")
    wait_until(lambda: "raised a hand" in room.view())
    page, projected = room.view(), room.view("projector")
    for text in (
        "&lt;b&gt;Ann",
        "&lt;i&gt;help",
        "One learner seems to call a tie a win",
        "fits two branches",
        ">11<",
    ):
        assert text in page
    assert page.count('class="yes"') == page.count('class="no"') == 1
    assert not any(markup in page for markup in ("<b>Ann", "<script", "<i>"))
    assert "call a tie a win" in projected
    assert "Ann" not in projected

    notebook.run("leave()")
    notebook.check("judge", RIGHT["judge"])
    assert "not in a class" in notebook.run("raise_hand()")
    assert list(client.classroom().outbox.iterdir()) == []
    assert room.view().count('class="yes"') == 1


def test_what_is_missed_is_sent_later_and_a_restart_loses_nothing(tmp_path, notebook, home):
    with ClassServer(tmp_path / "class") as room:
        notebook.run(room.join_line("Ann"))
        notebook.check("is_fallen", RIGHT["is_fallen"])
        wait_until(lambda: 'class="yes"' in room.view())
    assert notebook.check("judge", RIGHT["judge"]).startswith("Passed")
    write_files(home, {"mine.ipynb": work()})
    assert "sent when the class server is back" in notebook.run("hand_in()")
    with room:
        wait_until(lambda: "handed in" in room.view())
        assert room.view().count('class="yes"') == 2
        assert 'data-events="2"' in room.view()
        write_files(home, {"mine.ipynb": work(weakest=None)})
        assert "Your teacher has it" in notebook.run("hand_in()")
    assert grade(tmp_path / "class/hand-ins", tmp_path / "marks")["Ann"]["weakest"] == "0"
    assert len(list((tmp_path / "class/hand-ins/.earlier").rglob("*.zip"))) == 1


def test_a_server_that_never_answers_does_not_hold_up_a_check(notebook, home, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT_SECONDS", 3600)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        silent.settimeout(60)
        address = f"http://127.0.0.1:{silent.getsockname()[1]}"
        client.classroom().store.write(client.Membership(address, "CODE", "Ann", "t" * 24))
        assert notebook.check("is_fallen", RIGHT["is_fallen"]).startswith("Passed")
        with silent.accept()[0]:
            assert notebook.check("judge", RIGHT["judge"]).startswith("Passed")
            assert len(list(client.classroom().outbox.iterdir())) == 2
            client.classroom().leave()


def test_bad_joins_get_clear_answers(room, notebook, tmp_path):
    joined(room, tmp_path / "first", "Ann Lee")
    for line, message in [
        (room.join_line("Bo").replace(room.code, "WRONG"), "not this class's code"),
        (room.join_line(" ann  LEE"), "already joined as ann LEE"),
        (room.join_line("Your Name"), "your own name"),
        (room.join_line("x" * 500), "1 to 40"),
        ("join()", "Copy the whole line"),
    ]:
        assert message in notebook.run(line)
    assert joined(room, tmp_path / "first", "Ann Lee").name == "Ann Lee"
    assert "1 learner<" in room.view()


def test_learners_can_read_nothing_and_write_only_as_themselves(room, tmp_path):
    ann, bo = (joined(room, tmp_path / name, name) for name in ("Ann", "Bo"))
    as_ann = {"Authorization": f"Bearer {ann.token}", "Cookie": f"questbook-{ann.code}={ann.token}"}
    for path in ("/teacher", "/projector", "/teacher/updates", f"/teacher?secret={ann.code}"):
        assert status(room, "GET", path, **as_ann) == 403
    assert status(room, "POST", "/teacher/lower/2", **as_ann) == 403
    assert [status(room, "GET", path, **as_ann) for path in ("/hand-in", "/hand-ins/Bo.zip")] == [413, 404]
    assert status(room, "POST", "/events", Authorization="Bearer Bo") == 401
    post(
        bo,
        "events",
        msgspec.json.encode(
            {"sent": 0, "name": "Ann", "learner": 1, "events": [Event("1", 0, "hand", ok=True)]}
        ),
    )
    assert "<b>Bo</b> raised" in room.view()
    assert "<b>Ann</b> raised" not in room.view()


def test_oversized_malformed_and_too_frequent_messages_are_refused_and_harm_nothing(room, tmp_path):
    ann, bo = (joined(room, tmp_path / name, name) for name in ("Ann", "Bo"))
    assert (
        status(
            room, "POST", "/events", **{"Authorization": f"Bearer {ann.token}", "Content-Length": str(10**9)}
        )
        == 413
    )
    for route, body, message in [
        ("events", b"{", "truncated"),
        ("events", b"[]", "Expected"),
        ("hand-in", b"x", "zip"),
    ]:
        with pytest.raises(Refusal, match=message):
            post(ann, route, body)
    same = msgspec.json.encode(Report(0, [Event("1", 0, "check", "no such exercise")]))
    with pytest.raises(Refusal, match="Too many"):
        for _ in range(1000):
            post(ann, "events", same)
    post(bo, "events", same)
    assert 'data-events="2"' in room.view()


def test_a_port_in_use_gets_a_clear_answer(room, tmp_path):
    words = ["class", tmp_path / "other", "--host", "127.0.0.1", "--port", room.port, "--no-browser"]
    assert "is in use" in questbook(*words, fails=True)


def test_who_is_stuck_the_commonest_mistake_and_the_times():
    overview = Overview({number: Learner(f"L{number}", last_pass=0) for number in range(12)})
    for number in range(12):
        overview.apply(number, Event("", 60 * (number + 1), "check", "is_fallen", ok=True))
        mistake = "call-a-tie-a-win" if number < 10 else "name-the-loser"
        overview.apply(
            number, Event("", 1000 if number == 3 else 1290, "check", "judge", False, "code", mistake)
        )
    overview.apply(9, Event("", 1295, "check", "judge", ok=True))
    page = overview.view("", now=1300, names=True)
    assert "Nine learners call a tie a win" in page
    assert "1 stuck" in page
    assert "<b>L3</b> on judge for 5 min" in page
    assert "<td>6.5</td>" in page  # the median of 1 to 12 minutes
    assert "No known mistake" in overview.view("", now=9000, names=True)


def test_a_learners_wrong_clock_is_allowed_for(tmp_path):
    records = Records(tmp_path)
    records.join("Ann", "t" * 24)
    records.add(1, Report(sent=1300, events=[Event("1", 1000, "hand", ok=True)]))
    assert time.time() - records.overview.learners[1].hand.time == pytest.approx(300, abs=30)


def test_the_same_page_is_made_from_a_folder_of_hand_ins(tmp_path):
    files = {"Ann.ipynb": work(judge=TIE_IS_A_WIN), "Bo.ipynb": work(judge=TIE_IS_A_WIN), "Cy.ipynb": b"{"}
    folder = write_files(tmp_path / "in", files)
    questbook("class", tmp_path / "out", "--from", folder, "--chapter", "castle_battle", "--no-browser")
    page, projected = (
        (tmp_path / f"out/{kind}.html").read_text(encoding="utf-8") for kind in ("teacher", "projector")
    )
    assert "Two learners call a tie a win" in page
    assert "Cy (unreadable" in page
    assert page.count('class="yes"') == 2 * (len(RIGHT) - 1)
    assert "Ann" not in projected


def test_the_stored_samples_of_a_class_open(tmp_path, home):
    samples = Path(__file__).parents[1] / "samples"
    shutil.copy(samples / "class-1.sqlite", tmp_path / "class.sqlite")
    write_files(home, {".questbook/class.json": (samples / "membership-1.json").read_bytes()})
    records, member = Records(tmp_path), Classroom(home).membership()
    assert records.overview.learners[records.learner_with(member.token)].attempts["judge"].passed


@pytest.mark.browser
def test_the_teachers_page_follows_two_kernels_without_a_reload(room, lab):
    teacher = lab.browser.new_page()
    teacher.goto(room.link)
    assert "secret" not in teacher.url
    teacher.evaluate("window.notReloaded = true")
    for name, cells in {
        "Ann": [RIGHT["judge"] + "check(judge)"],
        "Bo": [TIE_IS_A_WIN + "check(judge)", "raise_hand()"],
    }.items():
        (lab.server.folder / name / ".questbook").mkdir(parents=True)
        lab.open_cells(room.join_line(name), *cells, place=f"{name}/lesson.ipynb")
    lab.expect(teacher.locator("#help")).to_contain_text("Bo raised a hand")
    lab.expect(teacher.locator("#mistake")).to_contain_text("call a tie a win")
    lab.expect(teacher.locator("tbody tr", has_text="Ann").locator(".yes")).to_have_count(1)
    teacher.get_by_role("button", name="Helped").click()
    lab.expect(teacher.locator("#help")).to_contain_text("0 with a hand up")
    assert teacher.evaluate("window.notReloaded")
    teacher.close()
