"""The controls, and saving and loading."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import NamedTuple

import ipywidgets as widgets

from games.wizards_quest import commands, content, saving, shrine_scene
from games.wizards_quest.art import SIZE
from games.wizards_quest.board import Board
from games.wizards_quest.journal import KeptQuest, NotedQuest, replayed
from games.wizards_quest.playback import PACES, Playback
from games.wizards_quest.rules import QuestRules
from games.wizards_quest.signs import monster_signs
from games.wizards_quest.state import Hero, Options, new_hero, require
from questbook.core.errors import IllegalMove
from questbook.game import settled
from questbook.screen.checkpoints import Checkpoint
from questbook.screen.continuing import KeptPanel
from questbook.screen.panel import Pointer, reveal, row
from questbook.screen.sprites import Frame

STEPS_PER_CLICK = 5
ACTION_KEYS = "1234567890-="
OPPONENTS = {
    "mine" if lair["monster"] == content.OWN_MONSTER else lair["monster"]: (number, lair)
    for number, area in enumerate(content.AREAS)
    for lair in area.lairs
}


class Question(NamedTuple):
    text: str
    if_yes: Callable[[], None]


class QuestPanel(KeptPanel):
    rules: QuestRules
    size = SIZE
    kept_as = KeptQuest
    key_help = "Arrows walk, X looks, H helps, Enter types"

    def __init__(self, seed: int | None, options: Options, pace: str, opponent: str | None = None) -> None:
        require("pace", pace, list(PACES))
        if opponent is not None:
            require("monster", opponent, list(OPPONENTS))
        super().__init__("wizards_quest")
        self.seed = seed
        self.opponent = opponent
        self.command = self.text_box("Enter: type a command", self.obey, width="190px")
        self.pickers = {
            name: widgets.Dropdown(options=choices, value=getattr(options, name), description=name.title())
            for name, choices in content.CHOICES.items()
        }
        for name, picker in self.pickers.items():
            self.watch(picker, self.choose)
            self.keys[name[0]] = partial(self._cycle, picker)
        self.pace = widgets.Dropdown(options=list(PACES), value=pace, description="Pace")
        self.watch(self.pace, self._change_pace)
        self.keys["p"] = partial(self._cycle, self.pace)
        for arrow in content.ARROWS:
            self.keys[arrow] = partial(self.walk, arrow)
        for index, key in enumerate(ACTION_KEYS):
            self.keys[key] = partial(self._take_action, index)
        self.yes = self.button("Yes", partial(self._reply, True), "y", button_style="success")
        self.no = self.button("No", partial(self._reply, False), "n")
        self.look = self.button("Look or talk", partial(self.obey, "look"), "x")
        self.retry = self.button("Try again", self.try_again, "t", button_style="success")
        self.save_button = self.button("Save", self.save, "s")
        self.load_button = self.button("Load", self.load, "l")
        self.action_buttons: list[widgets.Button] = []
        self.invitation = widgets.Label("Instructions?", layout={"margin": "2px 4px 2px 16px"})
        self.choices = row()
        help_button = self.button("Help", partial(self.obey, "help"), "h")
        new_button = self.button("New game", self.start_again)
        always = row(self.command, help_button, self.save_button, self.load_button, new_button, self.pace)
        self.controls.children = [self.choices, always]
        self.open()

    def restart(self) -> None:
        self.board = Board(self.rules)
        self.pad: widgets.HBox | None = None
        self.own_save: saving.Save | None = None
        self.has_save = saving.save_store().path.exists()
        self.choose()

    def choose(self) -> None:
        """Go to the introduction, or straight to the battle that is being practised."""
        hero = new_hero(Options(**{name: picker.value for name, picker in self.pickers.items()}))
        if self.opponent is None:
            self._start(hero)
            self.playback.lines.append(self.game.text())
            return
        area, lair = OPPONENTS[self.opponent]
        spells = [content.OWN_SPELL] if self.rules.has("MY_SPELL") else []
        self._start(
            hero | {"area": area, "x": lair["x"], "y": lair["y"], "spells": spells, "items": ["bomb"]}
        )
        self.game.skip_introduction(lair["monster"])
        self.playback.show_latest()

    def _start(self, hero: Hero) -> None:
        self._show(NotedQuest(self.rules, settled(self.seed), hero))

    def _show(self, quest: NotedQuest) -> None:
        self.game = quest
        self.playback = Playback(quest, self.pace.value)
        self.question: Question | None = None
        self.before_battle = deepcopy(quest.hero)
        self.kept: Hero | None = deepcopy(quest.hero)
        for name, picker in self.pickers.items():
            picker.value = quest.hero[name]

    def _resume(self, hero: Hero, note: str) -> None:
        self._start(hero)
        self.playback.lines.append(note)
        self.game.skip_introduction()
        self.playback.show_latest()

    @property
    def kind(self) -> str:
        return f"{self.chapter.name}-{self.opponent}" if self.opponent else self.chapter.name

    @property
    def in_progress(self) -> bool:
        """A lost quest still is, as it can be tried again."""
        game = self.game
        if self.opponent:
            return game.rounds > 0 and game.battle is not None and not game.finished
        return game.state.mode != "won" and (game.is_resumed or game.hero["steps"] > 0)

    def snapshot(self) -> Checkpoint[KeptQuest]:
        game = self.game
        place = f"Fighting {game.battle.name}" if game.battle else game.area.name
        caption = f"{place}, health {game.hero['health']}, monsters beaten: {len(game.hero['beaten'])}"
        return Checkpoint(caption, game.as_kept(self.before_battle))

    def restore(self, kept: KeptQuest) -> None:
        if quest := replayed(self.rules, kept):
            self._show(quest)
            self.before_battle = kept.before_battle
            self.playback.lines.append(quest.text())
        else:
            self.before_battle = kept.before_battle
            self.try_again()
            self.note_changed_rules()
        self.kept = None

    def obey(self, text: str) -> None:
        """Carry out a command, typed or from a button."""
        if self.question:
            self._reply(commands.agrees(self.rules, text))
            return
        word, rest = self.rules.parse_command(text[: content.LONGEST_COMMAND])
        panel_commands = {
            "save": self.save,
            "load": self.load,
            "new": self.start_again,
            "export": self.export,
        }
        if word == "import":
            scroll = saving.import_scroll(self.rules, rest)
            self.before_leaving(partial(self._continue_from, scroll, is_own=False))
        elif word in panel_commands and rest in ("", "game"):
            panel_commands[word]()
        else:
            self._play(text)

    def _reply(self, agreed: bool) -> None:
        question = self.question
        self.question = None
        if question is None:
            self.obey("yes" if agreed else "no")
        elif agreed:
            question.if_yes()
        else:
            self.playback.lines.append("Nothing was changed.")

    def _play(self, text: str) -> None:
        self.question = None
        self.playback.play(text)
        self._mark_safe_place()

    def walk(self, arrow: str, steps: int = 1) -> None:
        self.question = None
        self.playback.tap(arrow, steps)
        self._mark_safe_place()

    def _take_action(self, index: int) -> None:
        actions = self.game.actions()
        if not self.game.finished and index < len(actions):
            self._play(actions[index])

    def on_pointer(self, pointer: Pointer) -> None:
        puzzle = self.game.puzzle
        if puzzle is None:
            return
        piece = shrine_scene.piece_at(puzzle, pointer.x, pointer.y)
        if piece is not None:
            self._take_action(piece)

    def _mark_safe_place(self) -> None:
        """Try again goes back to just before the battle that was lost."""
        if self.game.state.mode == "exploring" and self.game.hero != self.before_battle:
            self.before_battle = deepcopy(self.game.hero)

    def try_again(self) -> None:
        if self.opponent:
            self.choose()
            return
        hero = deepcopy(self.before_battle)
        self._resume(hero | {"x": max(0, hero["x"] - 12 * content.STEP)}, "You pick up your hat.")
        self.kept = None

    @property
    def has_unsaved_progress(self) -> bool:
        return self.in_progress and (self.game.battle is not None or self.game.hero != self.kept)

    def ask(self, question: str, if_yes: Callable[[], None]) -> None:
        """This game asks on its board."""
        self.question = Question("Leave this quest? What you have done since you saved will be lost.", if_yes)

    def _hero_to_keep(self) -> Hero:
        if self.game.state.mode != "exploring" or self.opponent:
            raise IllegalMove("You can save only while you are exploring, on a real quest.")
        return self.game.hero

    def save(self, agreed: saving.Save | None = None) -> None:
        """Only a save that this quest wrote or came from, or that the player agreed to lose, is replaced."""
        save = saving.packed(self.rules, self._hero_to_keep())
        store = saving.save_store()
        replaceable = (None, self.own_save, agreed)

        def unless_changed(stored: saving.Save | None) -> saving.Save:
            if stored not in replaceable:
                raise IllegalMove("Another notebook saved a quest just now. Press Save again.")
            return save

        stored = store.read()
        if stored and stored not in replaceable:
            text = f"Another quest is saved ({stored.summary()}). Replace it with this one?"
            self.question = Question(text, partial(self.save, stored))
            return
        self.own_save = store.update(unless_changed)
        self.kept = deepcopy(self.game.hero)
        self.has_save = True
        self.playback.lines.append(f"Saved: {save.summary()}.")

    def load(self) -> None:
        save = saving.save_store().read()
        if save is None:
            raise IllegalMove("There is no saved quest yet. Press S while you are exploring to make one.")
        self.before_leaving(partial(self._continue_from, save, is_own=True))

    def _continue_from(self, save: saving.Save, is_own: bool) -> None:
        self._resume(saving.unpacked(self.rules, save), f"Loaded: {save.summary()}.")
        self.opponent = None
        self.checkpoints.forget()
        self.own_save = save if is_own else None

    def export(self) -> None:
        name = saving.export_scroll(self.rules, self._hero_to_keep())
        self.playback.lines.append(
            f"Wrote {name} beside this notebook. Type 'import {name}' to play from it."
        )

    def _cycle(self, picker: widgets.Dropdown) -> None:
        if picker is self.pace or self.game.state.mode == "intro":
            picker.index = (picker.index + 1) % len(picker.options)
            if picker is self.pace:
                self._change_pace()
            else:
                self.choose()

    def _change_pace(self) -> None:
        self.playback.pace = self.pace.value
        self.playback.skip()

    def refresh(self) -> None:
        mode = self.game.state.mode
        showing = bool(self.playback.timeline)
        self.yes.disabled = self.no.disabled = not (self.question or mode == "intro")
        self.retry.disabled = mode != "lost"
        self.look.description = "Step back" if self.game.puzzle else "Look or talk"
        self.look.disabled = mode not in ("exploring", "battle")
        self.save_button.disabled = mode != "exploring" or self.opponent is not None
        self.load_button.disabled = mode == "battle"
        if self.question:
            controls = [self.yes, self.no]
        elif mode == "intro":
            controls = [*self.pickers.values(), self.invitation, self.yes, self.no]
        elif mode == "battle":
            controls = self._action_buttons()
        elif self.game.puzzle:
            controls = [*self._action_buttons(), self.look]
        elif mode == "won":
            controls = []
        elif showing:
            controls = list(self.choices.children)
        else:
            controls = [self.retry] if mode == "lost" else [self._arrow_pad(), self.look]
        self.choices.children = controls
        reveal(self.save_button, self.opponent is None)
        self.write_log([*self.playback.lines, *self._prompt()])

    def _prompt(self) -> list[str]:
        if self.question:
            return [f"{self.question.text} Yes or no?"]
        if not self.game.battle or self.playback.timeline or self.game.finished:
            return []
        signs = ", ".join(sign.words for sign in monster_signs(self.game.battle.monster))
        return [f"Your turn. {self.game.battle.name}: {signs}" if signs else "Your turn."]

    def _arrow_pad(self) -> widgets.HBox:
        def clicked(button: widgets.Button) -> None:
            self.act(lambda: self.walk(f"Arrow{button.description}", STEPS_PER_CLICK))

        self.pad = self.pad or self.rules.make_arrow_pad(clicked)
        return self.pad

    def _action_buttons(self) -> list[widgets.Button]:
        battle = self.game.battle
        actions = self.game.actions()
        for index in range(len(self.action_buttons), len(actions)):
            self.action_buttons.append(self.button("", partial(self._take_action, index)))
        for key, action, button in zip(ACTION_KEYS, actions, self.action_buttons, strict=False):
            name = self._own_spell_name() if action == content.OWN_SPELL else action.capitalize()
            held = f" ({self.game.hero['items'].count(action)})" if action in content.ITEMS else ""
            obstacle = battle.obstacle(action) if battle else ""
            button.description = f"{key} {name}{held}"
            button.disabled = bool(obstacle)
            button.tooltip = obstacle or f"Key: {key}"
        return self.action_buttons[: len(actions)]

    def _own_spell_name(self) -> str:
        """As its author wrote it, unless that is not what must be typed."""
        name = self.rules.MY_SPELL["name"]
        word = commands.own_spell_word(self.rules)
        return str(name) if word == commands.as_typed(self.rules, name) else word.capitalize()

    @property
    def running(self) -> bool:
        return self.playback.is_moving(self.held)

    def on_tick(self, seconds: float) -> None:
        shown = self._on_show()
        self.playback.advance(seconds, self.held)
        self._mark_safe_place()
        if self._on_show() != shown:
            self.refresh()

    def _on_show(self) -> object:
        return self.game.state.mode, bool(self.playback.timeline), tuple(self.playback.lines)

    def frame(self) -> Frame:
        moment = self.playback.moment()
        moment.question = self.question.text if self.question else ""
        moment.has_save = self.has_save
        return self.board.frame(self.game, moment)
