from itertools import pairwise
from random import Random

import pytest

from games import wizards_quest
from games.wizards_quest import content
from games.wizards_quest.art import people
from games.wizards_quest.bots import BOTS
from games.wizards_quest.engine import new_game
from questbook import course
from questbook.checking.reference import other_answers, reference_rules
from questbook.checking.rules import Rules
from questbook.core.errors import QuestbookError
from questbook.game import play_out
from questbook.keeping import record
from tests.support.notebook import finish_animation, press, submit

TICK = 1 / 30


def exploring(**options):
    panel = wizards_quest.play(seed=1, **options)
    press(panel, "n")
    finish_animation(panel)
    return panel


def wizard_stamp(panel, robe="blue"):
    poses = {people.wizard(content.ROBES[robe], pose): pose for pose in people.POSES}
    return next((poses[each.sprite], each) for each in panel.frame().stamps if each.sprite in poses)


def buttons(panel):
    return {each.description: each for each in panel.choices.children}


def test_a_held_key_walks_smoothly_through_the_frames_and_stops_on_release():
    panel = exploring()
    panel.handle({"kind": "key", "key": "ArrowRight"})
    seen = []
    for _ in range(24):
        panel.advance(TICK)
        seen.append(wizard_stamp(panel))
    assert {pose for pose, _ in seen} == {0, 1, 2, 3}
    assert [b.x - a.x for (_, a), (_, b) in pairwise(seen)] == pytest.approx([200 * TICK] * 23)
    panel.handle({"kind": "release", "key": "ArrowRight"})
    finish_animation(panel)
    assert wizard_stamp(panel)[0] == "stand"
    assert wizard_stamp(panel)[1].scale_x > 0
    press(panel, "ArrowLeft")
    assert wizard_stamp(panel)[1].scale_x < 0


def test_the_arrow_buttons_walk_too():
    panel = exploring()
    panel.pad.children[3].click()
    finish_animation(panel)
    assert panel.game.hero["x"] == 110


def test_an_idle_game_sends_nothing_even_with_an_arrow_held_in_battle(monkeypatch):
    panel, sent = wizards_quest.practise("troll", seed=1), []
    finish_animation(panel)
    monkeypatch.setattr(panel.canvas, "send", lambda *message: sent.append(message))
    panel.handle({"kind": "key", "key": "ArrowLeft"})
    assert (panel.running, sent, panel.notice.value, panel.game.hero["x"]) == (False, [], "", 960)


def test_the_introduction_sets_focus_difficulty_and_robe():
    panel = wizards_quest.play(seed=1)
    press(panel, "f", "d", "d")
    panel.pickers["robe"].value = "gold"
    press(panel, "y", "f", "d", "r")
    hero = panel.game.hero
    assert (hero["focus"], hero["difficulty"], hero["robe"], hero["health"]) == (
        "speed",
        "nightmare",
        "gold",
        80,
    )
    assert wizard_stamp(panel, "gold")[0] == "stand"


def test_damage_is_told_only_once_the_spell_has_flown():
    panel = wizards_quest.practise("troll", seed=1)
    finish_animation(panel)
    buttons(panel)["1 Fire"].click()
    panel.advance(0.3)
    assert "takes" not in panel.log.value
    finish_animation(panel)
    assert "You cast Fireball. Bramblejaw takes" in panel.log.value


def test_the_pace_speeds_the_pauses_up_or_turns_them_off():
    ticks = {}
    for pace in ("normal", "fast", "instant"):
        panel = wizards_quest.practise("troll", seed=1, pace=pace)
        finish_animation(panel)
        press(panel, "2")
        ticks[pace] = 0
        while panel.running:
            panel.advance(TICK)
            ticks[pace] += 1
        assert "You take 6" in panel.log.value
    assert ticks["normal"] > 2 * ticks["fast"] > ticks["instant"] == 0


def test_every_moment_of_the_hardest_quest_can_be_drawn():
    panel, kinds = exploring(difficulty="nightmare", focus="speed"), set()
    while not panel.game.finished:
        panel.playback.play(BOTS["sage"](panel.game, Random(0)))
        kinds |= {event.kind for event in panel.game.state.events}
        while panel.playback.timeline and not panel.errors:
            panel.advance(0.29)
    assert panel.errors == []
    assert kinds >= {
        "cast",
        "hit",
        "attack",
        "hurt",
        "shield",
        "heal",
        "hex",
        "gesture",
        "victory",
        "treasure",
        "shrine",
        "sunbeam",
    }


def test_a_lost_battle_can_be_tried_again_with_what_was_carried_into_it():
    panel = exploring(difficulty="hard", pace="instant")
    panel.game.hero.update(x=940, health=5, items=["bomb"])
    panel.handle({"kind": "key", "key": "ArrowRight"})
    finish_animation(panel)
    panel.handle({"kind": "blur"})
    submit(panel, "throw bomb")
    assert panel.game.winner == "monsters"
    press(panel, "t")
    assert (panel.game.state.mode, panel.game.hero["health"], panel.game.hero["items"]) == (
        "exploring",
        5,
        ["bomb"],
    )


def test_the_learners_own_spell_and_monster_appear_and_their_names_stay_text():
    chapter = course.chapter("wizards_quest")
    names = ("MY_SPELL", "MY_MONSTER", "draw_my_monster")
    work = {name: record.ExerciseRecord(other_answers(chapter, name)[0]) for name in names}
    built_in = wizards_quest.practise("mine").board.own_monster.image
    record.progress_store().write(record.Progress(work))
    panel = wizards_quest.practise("mine", seed=1)
    assert panel.board.own_monster.image != built_in
    assert "5 Soup of $Doom$" in buttons(panel)
    submit(panel, "cast soup of $doom$")
    press(panel, *"333")
    finish_animation(panel)
    assert "You cast Soup of $Doom$. &lt;b&gt;Señor Crab&lt;/b&gt; takes 20." in panel.log.value
    assert panel.errors == []


def test_without_the_last_lessons_answers_a_graded_game_still_plays():
    full = reference_rules(course.chapter("wizards_quest"))
    later = ("MY_SPELL", "MY_MONSTER", "draw_my_monster")
    game = new_game(Rules(full.names, {k: v for k, v in full.code.items() if k not in later}), 1)
    play_out(game, BOTS["hasty"], 1)
    assert game.winner == "wizard"


def test_key_practice_shows_the_handlers_reply_or_its_error():
    panel = wizards_quest.listen(lambda key: {"z": "Zap!"}[key])
    press(panel, "z", "ArrowUp")
    assert "Zap!" in panel.log.value
    assert "KeyError" in panel.log.value


@pytest.mark.parametrize(
    ("opening", "message"),
    [
        (lambda: wizards_quest.practise("trol"), "Did you mean `troll`"),
        (lambda: wizards_quest.play(pace="quick"), "normal, fast, instant"),
        (lambda: wizards_quest.listen("Zap!"), "without brackets"),
    ],
)
def test_a_bad_argument_is_explained(opening, message):
    with pytest.raises(QuestbookError, match=message):
        opening()


def test_switching_to_unfinished_rules_warns_before_it_drops_a_quest():
    panel = wizards_quest.play(seed=1, pace="instant")
    submit(panel, "no")
    panel.act(lambda: panel.walk("ArrowRight", 3))
    quest = panel.game
    panel.use_drafts.value = True
    assert (panel.game, panel.use_drafts.value) == (quest, False)
    assert "Leave this quest?" in panel.log.value
    press(panel, "y")
    assert (panel.game is quest, panel.use_drafts.value) == (False, True)


def test_a_practice_battle_comes_with_a_bomb_to_throw():
    panel = wizards_quest.practise("toad", pace="instant")
    submit(panel, "throw bomb")
    assert "King Gulp takes 25" in panel.log.value
