import pytest

from games import arena_duel
from games.arena_duel import content
from games.arena_duel.content import RALPH, WALLY
from games.arena_duel.experiment import sweep_values
from questbook.checking.guard import Stopped
from tests.support.notebook import finish_animation, press


def test_a_duel_plays_pauses_steps_and_scrubs():
    panel = arena_duel.play(seed=3)
    assert "Wally needs 20 blows and Ralph needs 30 blows" in panel.log.value
    press(panel, "s")
    finish_animation(panel)
    assert panel.events_shown == 1
    press(panel, " ")
    for _ in range(30):
        panel.advance(0.1)
    press(panel, " ")
    paused_at = panel.events_shown, panel.progress
    panel.advance(1)
    assert (panel.events_shown, panel.progress) == paused_at > (1, 0)
    panel.scrubber.value = 20
    press(panel, "ArrowLeft")
    assert "Round 19:" in panel.log.value
    assert "Round 20:" not in panel.log.value
    press(panel, " ")
    finish_animation(panel)
    assert f"{panel.game.winner.title()} wins!" in panel.log.value
    assert (panel.play_button.description, panel.errors) == ("Replay", [])


def test_a_name_stays_text_and_bad_stats_are_explained():
    panel = arena_duel.play(seed=1, left=WALLY | {"name": "<b>$\\x$"})
    assert "&lt;b&gt;" in panel.log.value
    lab = arena_duel.lab(right=WALLY | {"name": "<b>$\\x$"})
    lab.duels.value, lab.varied.value = 1000, (1, "dodge")
    finish_animation(lab)
    assert panel.errors == lab.errors == []
    for opened in (arena_duel.play, arena_duel.lab):
        refused = opened(left=WALLY | {"dodge": 30})
        press(refused, " ")
        assert "must be a chance" in refused.notice.value


def test_the_lab_fills_in_and_a_slider_cancels_the_old_run():
    lab = arena_duel.lab()
    lab.duels.value = 20_000
    for _ in range(12):
        lab.advance(0.03)
    old, done = lab.experiment, lab.experiment.done
    assert 0 < lab.bar.value <= done < old.total
    assert set(lab.charts.pictures) == {0, 1, 2}
    lab.sliders[0, "attack"].value = 20
    assert lab.experiment.done == lab.bar.value == 0
    lab.duels.value = 1000
    finish_animation(lab)
    assert old.done == done
    assert "Wally won 100.0% of 1,000 duels. Wally has the edge." in lab.log.value
    assert (lab.bar.value, lab.charts.stale, lab.errors) == (1900, set(), [])


def test_a_sweep_stays_within_what_a_stat_allows():
    assert sweep_values("attack", 5) == [1, 2, 3, 4, 5, 6, 7, 8, 9]
    assert sweep_values("attack", 0) == [0, 1, 2, 3, 4, 5, 6, 7, 8]
    assert sweep_values("dodge", 1.0) == pytest.approx([0.68 + 0.04 * n for n in range(9)])


def test_a_trial_names_no_favourite_that_luck_could_explain(capsys):
    # The 95% interval starts at 20.7% for 1 win in 1, and at 83.9% for 20 in 20.
    harmless = RALPH | {"attack": 0, "special": "stun"}
    arena_duel.trial(WALLY, harmless, duels=1)
    assert "too few duels to tell" in capsys.readouterr().out
    arena_duel.trial(WALLY, harmless, duels=20)
    assert "Wally has the edge" in capsys.readouterr().out


def test_text_trials_and_bug_hunts(capsys):
    arena_duel.narrate(seed=3)
    winner, rounds = arena_duel.duel(seed=3)
    assert capsys.readouterr().out.endswith(f"falls in round {rounds}. {winner} wins!\n")
    arena_duel.trial(WALLY | {"attack": 0}, RALPH | {"attack": 0, "special": "stun"}, duels=3)
    arena_duel.trial(duels=0)
    arena_duel.bug_hunt(lambda choose: None)
    shown = capsys.readouterr().out
    for words in ("Nobody can win", "from 1 to 100,000", "caught 0 of 5"):
        assert words in shown


def test_endless_tactics_are_stopped(notebook):
    notebook.run("from games import arena_duel\ndef stuck(me, foe):\n    while True:\n        pass")
    assert "endless loop" in notebook.run("arena_duel.trial(tactics=stuck)")
    with pytest.raises(Stopped):
        arena_duel.duel(tactics=notebook.shell.user_ns["stuck"])


def test_changing_the_lessons_wally_leaves_the_game_alone(monkeypatch):
    before = arena_duel.duel(seed=1)
    monkeypatch.setitem(content.WALLY, "health", 1)
    monkeypatch.setitem(content.WALLY, "potions", 1)
    assert arena_duel.duel(seed=1) == before
