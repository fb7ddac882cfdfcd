"""The controls."""

from functools import partial
from pathlib import Path
from random import Random

import ipywidgets as widgets

from games.rajans_conquest import bots, card_table, content, narration, saving
from games.rajans_conquest.art.palette import MAP_HEIGHT, MAP_WIDTH, SIZE
from games.rajans_conquest.board import Board
from games.rajans_conquest.content import HOME, PROVINCES
from games.rajans_conquest.engine import Conquest, new_game
from games.rajans_conquest.geography import province_at
from games.rajans_conquest.rules import ConquestRules
from games.rajans_conquest.view import View
from questbook import cards
from questbook.core.errors import IllegalMove
from questbook.core.store import StoreError
from questbook.game import Bot
from questbook.screen.panel import Panel, Pointer, reveal, row
from questbook.screen.sprites import Frame

FIGHT_SECONDS = 4.0
CONQUEST_SECONDS = 2.2
GLOW_SECONDS = 1.0
NUDGES = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowDown": -10, "ArrowUp": 10}


class ConquestPanel(Panel):
    rules: ConquestRules
    size = SIZE
    pointer_events = ("down", "hover", "leave")
    key_help = "Keys: numbers, Space, S steward, C chart"

    def __init__(self, seed: int | None, name: str | None) -> None:
        super().__init__("rajans_conquest")
        self.seed = seed
        self._name_given = name
        self.name = self.text_box("Your name", self.begin, width="160px")
        self.begin_button = self.button("Begin", lambda: self.begin(self.name.value), button_style="success")
        self.saves = widgets.Dropdown(description="or carry on as", layout={"width": "330px"})
        self.resume_button = self.button("Continue", self.resume, "r")
        self.bind("g", self.resume_button)
        self.choices = [self.button(str(move), partial(self.choose, move)) for move in range(len(PROVINCES))]
        self.slider = widgets.IntSlider()
        self.slider_place = widgets.Box()
        self.troops = self.text_box("Troops", self.type_troops, width="70px")
        self.onward = self.button("", self.go_on, " ", button_style="primary")
        self.steward = self.button("Steward", self.call_steward, "s")
        self.bot = self.button("My ruler's move", self.let_bot_play, "b")
        self.chart = self.button("Chart", self.flip_chart, "c")
        self.leave = self.button("New campaign", self.start_again, "n")
        self.welcome = row(self.name, self.begin_button, self.saves, self.resume_button)
        self.orders = row(
            *self.choices[1:], self.choices[0], self.slider_place, self.troops, self.onward,
            self.steward, self.bot, self.chart, self.leave,
        )  # fmt: skip
        self.controls.children = [self.welcome, self.orders]
        self.open()

    def restart(self) -> None:
        """Show the title page, over the map of a campaign that nobody plays."""
        self.file: saving.SaveFile | None = None
        self._show(new_game(self.rules, self.seed), View(notice="title"))
        self.name.value = content.DEFAULT_NAME
        found, problems = saving.unfinished()
        self.saves.options = [(saved.caption, path) for path, saved in found.items()]
        self.saves.value = next(iter(found), None)
        if problems:
            self.tell(cards.framed(cards.AMBER, " ".join(problems)))
        name = self._name_given
        self._name_given = None
        if name is not None:
            self._guarded(lambda: self.begin(name))

    def _show(self, game: Conquest, view: View) -> None:
        self.game = game
        self.board = Board(game)
        self.view = view
        self._bot: Bot | None = None
        self._log_shown = game.chronicle.log[:]
        self._offer_troops()

    def begin(self, name: str) -> None:
        game = new_game(self.rules, self.seed, name=name)
        self.file = saving.new_file(self.rules, game.player.name)
        self._show(game, View())

    def resume(self) -> None:
        path: Path = self.saves.value
        file = saving.SaveFile(path)
        self._show(saving.resume(self.rules, file), View())
        # An unfinished rule could spoil the campaign, so it plays on a copy.
        self.file = saving.SaveFile(path) if self.use_drafts.value else file

    @property
    def has_unsaved_progress(self) -> bool:
        """A campaign is on file, but to leave it by a slip would still be a shock."""
        return self.game.chronicle.steps > 0 and not self.game.finished

    @property
    def asking(self) -> str:
        """The phase that the controls serve, or what is in its way."""
        if self.view.notice:
            return self.view.notice
        return "replay" if self.view.replay else self.game.phase

    def choose(self, move: int) -> None:
        if self.asking in ("decision", "event", "declare", "over"):
            self.play(move)

    def play(self, move: int) -> None:
        game = self.game
        view = self.view
        stats = {home: dict(each.stats) for home, each in game.state.players.items()}
        before = stats[HOME]
        fought = len(game.chronicle.battles)
        game.apply(move)
        view.before = stats
        view.gains = {
            stat: now - before[stat] for stat, now in game.player.stats.items() if now != before[stat]
        }
        view.glow = 1
        view.hover = None
        view.replay = tuple(game.chronicle.battles[fought:])
        view.progress = 0
        if not view.replay:
            self._log_shown = game.chronicle.log[:]
        self._offer_troops()
        try:
            if self.file:
                saving.save(game, self.file)
        except StoreError as problem:
            self.tell(cards.framed(cards.AMBER, str(problem)))

    def _offer_troops(self) -> None:
        if self.game.phase == "battle":
            self.view.sent = self.game.player.stats["troops"]
            self.view.chart = False
            self.slider.close()
            self.slider = self.rules.troop_slider(self.view.sent, self._slid)
            self.slider.readout = False
            self.slider_place.children = [self.slider]
            self.troops.value = str(self.view.sent)

    def _slid(self, sent: int) -> None:
        def send() -> None:
            self.view.sent = sent
            self.troops.value = str(sent)

        self.act(send)

    def type_troops(self, text: str) -> None:
        try:
            self.slider.value = self.rules.parse_choice(text, 0, self.game.player.stats["troops"])
        except ValueError as problem:
            raise IllegalMove(str(problem) or narration.refusal(self.game, text)) from None

    def go_on(self) -> None:
        if self.asking == "replay":
            self._next_battle()
        elif self.asking == "steward":
            self.view.notice = ""
        elif self.asking == "declare":
            self.play(self.game.standing_move())
        elif self.asking == "battle":
            # A number that was typed but never entered must not be passed over.
            if self.troops.value != str(self.view.sent):
                self.type_troops(self.troops.value)
            self.play(self.view.sent)

    def call_steward(self) -> None:
        self.view.notice = "steward"
        self.view.chart = False

    def let_bot_play(self) -> None:
        self._bot = self._bot or bots.entrant(self.rules)
        self.play(self._bot(self.game, Random(self.game.chronicle.steps)))

    def flip_chart(self) -> None:
        self.view.chart = not self.view.chart

    def refresh(self) -> None:
        game = self.game
        asking = self.asking
        reveal(self.welcome, asking == "title")
        reveal(self.orders, asking != "title")
        for control in (self.saves, self.resume_button):
            _offer(control, asking == "title" and self.saves.value is not None)
        self.name.disabled = asking != "title"
        deciding = asking in ("decision", "event")
        legal = game.legal_moves()
        for move, button in enumerate(self.choices):
            if deciding and 1 <= move <= len(game.options):
                button.description = f"Option {move}"
                button.tooltip = game.options[move - 1].text
                _offer(button, True, move in legal)
            else:
                _offer(button, asking == "declare" and move in legal)
                if asking == "declare":
                    button.description = f"On {move}" if move else "No battle"
                    button.tooltip = f"Declare on {PROVINCES[move]}" if move else "Declare on nobody"
        reveal(self.slider_place, asking == "battle")
        _offer(self.troops, asking == "battle")
        words = {"replay": "Skip", "steward": "Take over", "declare": "Keep", "battle": "Fight!"}
        self.onward.description = words.get(asking, "")
        _offer(self.onward, asking in words)
        _offer(self.steward, deciding or (asking == "declare" and bots.steward_move(game) is not None))
        _offer(self.bot, "MyRuler" in self.rules.yours and asking == game.phase and not game.finished)
        _offer(self.chart, asking == game.phase)
        self.chart.description = "Map" if self.view.chart else "Chart"
        self.leave.disabled = asking == "title"
        self._write_log()

    def _write_log(self) -> None:
        if self.asking == "title":
            self.write_log(["Type your name and press Enter. The campaign saves itself after every step."])
        elif self.asking in ("battle", "decision", "event", "declare"):
            question = narration.question(self.game)
            if self.asking == "battle":
                question = [question[0], narration.forecast(self.game, self.view.sent)]
            self.write_log([*self._log_shown, " · ".join(line.strip() for line in question)])
        else:
            self.write_log(self._log_shown)

    @property
    def running(self) -> bool:
        return bool(self.view.replay) or self.view.glow > 0 or self.view.notice == "steward"

    def on_tick(self, seconds: float) -> None:
        view = self.view
        view.glow = max(0, view.glow - seconds / GLOW_SECONDS)
        if view.replay:
            # The player's own battle is fought from 0 to 1, and then shown on the map from 1 to 2.
            own = HOME in (view.replay[0].winner, view.replay[0].loser)
            view.progress += seconds / (FIGHT_SECONDS if own and view.progress < 1 else CONQUEST_SECONDS)
            end = 2 if own and view.replay[0].taken else 1
            if view.progress >= end:
                self._next_battle()
                self.refresh()
        elif view.notice == "steward":
            if (move := bots.steward_move(self.game)) is not None:
                self.play(move)
                view.gains = None
                self._write_log()
            else:
                view.notice = ""
                self.refresh()

    def _next_battle(self) -> None:
        self.view.replay = self.view.replay[1:]
        self.view.progress = 0
        self.view.gains = None
        if not self.view.replay:
            self._log_shown = self.game.chronicle.log[:]

    def on_key(self, key: str) -> None:
        if self.asking == "battle" and key in NUDGES:
            self.slider.value += NUDGES[key]
        elif self.asking == "battle" and key in set("0123456789"):
            self._type_digit(key)
        elif key in set("0123456789"):
            self.choose(int(key))
        else:
            super().on_key(key)

    def _type_digit(self, digit: str) -> None:
        """Digits build up a number of troops, which starts afresh when it would be too many."""
        longer = self.view.sent * 10 + int(digit)
        self.slider.value = longer if longer <= self.game.player.stats["troops"] else int(digit)

    def on_pointer(self, pointer: Pointer) -> None:
        game = self.game
        if self.asking not in ("decision", "event", "declare"):
            return
        on_map = pointer.x < MAP_WIDTH and pointer.y < MAP_HEIGHT and not self.view.chart
        under: str | int | None
        if pointer.kind == "leave":
            under = None
        elif on_map:
            under = province_at(pointer.x, pointer.y)
        else:
            under = card_table.choice_at(game, pointer.x, pointer.y)
        self.view.hover = under
        if pointer.kind != "down" or under is None:
            return
        if isinstance(under, int):
            self.play(under)
        elif self.asking == "declare" and game.owners()[under] != HOME:
            self.play(PROVINCES.index(game.owners()[under]))
        else:
            self._log_shown.append(narration.portrayal(game, under))

    def frame(self) -> Frame:
        return self.board.frame(self.view)


def _offer(control: widgets.Widget, shown: bool, enabled: bool = True) -> None:
    """A hidden control is disabled too, so that its key does nothing."""
    reveal(control, shown)
    control.disabled = not (shown and enabled)
