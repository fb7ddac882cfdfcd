import os
import subprocess
import sys

from games.rajans_conquest import saving, text_mode
from questbook import course
from questbook.checking import guard


def typed(rules, *lines, on_read=lambda: None):
    """The screen after these lines, and then the end of input."""
    screen, waiting = [], list(lines)

    def read(prompt):
        if not waiting:
            raise EOFError
        on_read()
        screen.append(prompt + waiting[0])
        return waiting.pop(0)

    text_mode.run(rules, 3, read, screen.append)
    return "\n".join(screen)


def test_a_whole_campaign_plays_through_the_real_prompt():
    # Some of these will not fit the question of the moment. Each of those is simply asked again.
    lines = ["", "Mira", "banana", *["4", "1", "2", "3", "5", "1", "1"] * 60]
    run = subprocess.run(
        [sys.executable, "-c", "from games import rajans_conquest; rajans_conquest.play_text(seed=3)"],
        input="\n".join(lines),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
        cwd=course.LESSONS.parent,
        check=True,
    )
    assert "name: A ruler needs a name." in run.stdout
    assert "\ninput: Type a whole number from 0 to 4." in run.stdout
    assert "The reign of Mira is over." in run.stdout


def test_bad_entries_ask_again_and_change_nothing(rules):
    bad = ["", " ", "two", "1.5", "-1", "9999", "9" * 9000]
    clean = typed(rules, "Mira", "4", "3", "80", "1")
    noisy = typed(rules, "Tomo", *bad, "4", *bad, "3", *bad, "80", *bad, "1")
    assert noisy.count("input: ") == clean.count("input: ") + 4 * len(bad)
    assert "Amberdale (80 troops, 20 lost) attacks Saltmere" in clean
    tomo, mira = sorted(saving.unfinished()[0].values(), key=lambda saved: saved.players[0].name != "Tomo")
    assert tomo.players[1:] == mira.players[1:]
    assert (tomo.players[0].stats, tomo.players[0].lands) == (
        mira.players[0].stats,
        ["Amberdale", "Saltmere"],
    )


def test_the_same_name_resumes_where_it_stopped(rules):
    first = typed(rules, "Mira", "1", "2", "0")
    second = typed(rules, "mira", "1", "0")
    assert "1. Resume Mira: year 1, month 1" in second
    assert first[first.rindex("Year 1") :] == second[second.rindex("Year 1") :]
    assert "Decision 3 of 3" in second


def test_a_slow_typist_is_not_taken_for_an_endless_loop(rules, monkeypatch):
    clock = [0]
    monkeypatch.setattr(guard, "monotonic", lambda: clock[-1])
    own = rules.with_answer("UserInterface", rules.code["UserInterface"])
    screen = typed(own, "Mira", "a", "b", "c", "1", on_read=lambda: clock.append(clock[-1] + 600))
    assert "Decision 2 of 3" in screen
