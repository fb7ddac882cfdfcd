"""Plays every known mistake in every panel, overlay, race and trial of its game."""

import re
import sys
from html import unescape
from random import Random

import pytest

from games import (
    arena_duel,
    castle_battle,
    color_defense,
    first_steps,
    rajans_conquest,
    wizards_quest,
    your_own_game,
)
from games.color_defense import saving
from games.color_defense.overlays import OVERLAYS
from games.color_defense.state import Build, CallWave, Wait
from games.wizards_quest.bots import BOTS
from games.your_own_game.bots import careful
from games.your_own_game.example import new_hoard
from questbook import course, tabletop
from questbook.checking.reference import mistakes, solutions
from questbook.keeping import record
from questbook.screen.panel import Panel
from tests.support.notebook import click, press, submit


def tour_first_steps():
    panel = first_steps.play(seed=1)
    press(panel, *"pccccccsp")
    yield panel


def tour_castle_battle():
    for combatants in (["human", "computer"], ["human", "computer", "computer"]):
        panel = castle_battle.play(seed=2, combatants=combatants, random_attack=True)
        press(panel, *"cacrbcaca")
        panel.advance(0.5)
        yield panel


def tour_arena_duel():
    panel = arena_duel.play(seed=2, left="mine", right="fair wally")
    press(panel, "ArrowRight", "s")
    panel.advance(0.5)
    yield panel
    lab = arena_duel.lab()
    lab.advance(0.1)
    lab.act(lambda: lab.charts.redraw(1, lab.experiment))
    yield lab


def tour_wizards_quest():
    def play_through():
        rng = Random(0)
        for _ in range(1500):
            if not panel.game.finished:
                panel.playback.play(BOTS["chatty"](panel.game, rng))

    panel = wizards_quest.play(seed=2, pace="instant")
    submit(panel, "Yes please")
    press(panel, "ArrowRight", "s", "l", "y")
    for command in ("bag", "export", "import scroll1"):
        submit(panel, command)
    panel.act(play_through)
    yield panel
    practice = wizards_quest.practise("mine", seed=1, pace="instant")
    press(practice, *"x1546")
    yield practice


def tour_rajans_conquest():
    def play_a_year():
        while panel.game.chronicle.steps < 60 and not (panel.game.finished or panel.game.phase == "battle"):
            panel.game.apply(panel.game.legal_moves()[-1])
        panel._offer_troops()

    panel = rajans_conquest.play(seed=2)
    submit(panel, "Mira")
    press(panel, *"1bcc")
    panel.act(play_a_year)
    press(panel, *"5 ")
    panel.advance(0.5)
    yield panel
    resumed = rajans_conquest.play()
    press(resumed, "g")
    yield resumed


def tour_color_defense():
    def build():
        panel.game.state.coins = 1000
        for place, kind in enumerate(panel.game.shop):
            panel.play(Build(kind, (place - 3, 1)))
        panel.play(CallWave())
        panel.play(Wait(200))

    saving.store().write(saving.Savings(upgrades={"freeze_ray": 1}))
    panel = color_defense.play(seed=1)
    panel.act(build)
    press(panel, *"o" * len(OVERLAYS))
    yield panel
    race = color_defense.race()
    press(race, "e")
    yield race


def tour_your_own_game():
    panel = your_own_game.play(seed=1)
    click(panel, 250, 100)
    press(panel, *"b" * 8)
    yield panel


def game_data(chapter):
    """The constants that every game of a chapter shares, for as long as the kernel lives."""
    return {
        (name, constant): repr(value)
        for name, module in list(sys.modules.items())
        if name.startswith(f"games.{chapter.name}.") and "exercises" not in name
        for constant, value in vars(module).items()
        if constant.isupper() and isinstance(value, dict | list | tuple)
    }


TRIALS = {
    "castle_battle": lambda: castle_battle.trial("rush", games=3),
    "arena_duel": lambda: arena_duel.trial(duels=5),
    "rajans_conquest": lambda: rajans_conquest.trial("random", games=1),
    "your_own_game": lambda: tabletop.trial(new_hoard, careful, games=3),
}
KNOWN_MISTAKES = [
    pytest.param(chapter, name, mistake, id=f"{name}-{mistake.id}")
    for chapter in course.chapters().values()
    for name in chapter.exercises
    for mistake in mistakes(chapter, name)
]


@pytest.fixture
def ticked(monkeypatch):
    """Every panel opens with its box ticked, which saves opening each one twice."""
    opening = Panel.open

    def open_ticked(panel):
        panel.use_drafts.unobserve_all()
        panel.use_drafts.value = True
        opening(panel)

    monkeypatch.setattr(Panel, "open", open_ticked)


@pytest.mark.parametrize(("chapter", "name", "mistake"), KNOWN_MISTAKES)
def test_a_known_mistake_plays_on_or_is_named(chapter, name, mistake, ticked, home, monkeypatch):
    monkeypatch.chdir(home)
    code = mistake.code(solutions(chapter)[name])
    record.keep(name, code, passed=False)
    before = game_data(chapter)
    for panel in globals()[f"tour_{chapter.name}"]():
        said = unescape(re.sub("<[^>]+>", "", panel.notice.value))
        assert panel.drafts == {name}
        assert panel.halted == bool(panel.errors)
        if panel.halted:
            assert f"your unfinished {name}" in said
            assert "This is a fault in Questbook" not in said
            assert "memory" not in said
    # A trial takes only rules that have passed.
    record.keep(name, code, passed=True)
    if chapter.name in TRIALS:
        TRIALS[chapter.name]()
    after = game_data(chapter)
    assert [key for key in before if after[key] != before[key]] == []
