"""The controls."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

import ipywidgets as widgets

from games.castle_battle import bots, content, narration
from games.castle_battle.art.palette import SIZE
from games.castle_battle.board import SECONDS, Board
from games.castle_battle.rules import CastleRules
from games.castle_battle.state import Assign, Create, KeptBattle, Move, Options, Wait
from games.castle_battle.watching import WatchedBattle
from questbook.core.errors import IllegalMove
from questbook.game import settled
from questbook.screen.checkpoints import Checkpoint
from questbook.screen.continuing import KeptPanel
from questbook.screen.panel import Pointer, reveal, row
from questbook.screen.sprites import Frame

SWITCHES = {
    "computer_peons": "Computer has peons",
    "two_humans": "Two humans",
    "random_repair": "Repairs 1 to 3",
    "random_attack": "Attacks 1 to 3",
}
LOG_EVENTS = 200
MOVE_KINDS: dict[str, Callable[..., Move]] = {"Create": Create, "Assign": Assign, "Wait": Wait}
INSTRUCTIONS = "Each round you do one thing: create a peon, or give one a job. Create one now."


class CastlePanel(KeptPanel):
    rules: CastleRules
    size = SIZE
    kept_as = KeptBattle
    key_help = "Keys: C create, A attack, R repair, arrows"

    def __init__(self, seed: int | None, options: Options) -> None:
        super().__init__("castle_battle")
        self.seed = seed
        self.name = self.text_box("Name a peon", self.create, width="120px")
        self.peon = widgets.Dropdown(tooltip="Which peon", layout={"width": "150px"})
        self.target = widgets.Dropdown(description="Target")
        for picker in (self.peon, self.target):
            # The board marks what is picked, so a change needs only the redraw that follows every action.
            self.watch(picker, lambda: None)
        self.orders = row()
        self.wait = self.button("Next round", partial(self.play, Wait()), " ")
        self.bot = self.button("My bot's move", self.let_bot_play, "b")
        self.new_game = self.button("New game", self.start_again, "n")
        for back, forward, picker in (("Left", "Right", self.peon), ("Up", "Down", self.target)):
            self.keys[f"Arrow{back}"] = partial(_cycle, picker, -1)
            self.keys[f"Arrow{forward}"] = partial(_cycle, picker, 1)
        self.controls.children = [self.orders, *self._option_rows(options)]
        self.open()

    def _option_rows(self, options: Options) -> list[widgets.HBox]:
        seats = list(options.combatants)
        while len(seats) < content.MOST_COMBATANTS:
            seats.append("computer")
        chosen = vars(options) | {"two_humans": seats[1] == "human"}
        self.switches = {
            name: widgets.Checkbox(bool(chosen[name]), description=words, indent=False)
            for name, words in SWITCHES.items()
        }
        counts = range(2, content.MOST_COMBATANTS + 1)
        self.count = widgets.Dropdown(options=counts, value=len(options.combatants), description="Castles")
        self.seats = [
            widgets.Checkbox(seat == "human", description=f"Castle {number} is human", indent=False)
            for number, seat in enumerate(seats, 1)
        ]
        self.seats[1] = self.switches["two_humans"]
        for control in {*self.switches.values(), self.count, *self.seats}:
            self.watch(control, self.change_options)
        return [row(*self.switches.values(), self.count), row(self.seats[0], *self.seats[2:])]

    def _options(self) -> Options:
        seats = ["human" if seat.value else "computer" for seat in self.seats[: self.count.value]]
        return Options.chosen(combatants=seats, **{name: box.value for name, box in self.switches.items()})

    def change_options(self) -> None:
        if self.in_progress:
            raise IllegalMove("The new options apply from your next game. Press New game when you are ready.")
        self.restart()

    def restart(self) -> None:
        self._begin(settled(self.seed), self._options())

    def _begin(self, seed: int, options: Options) -> None:
        self.game = WatchedBattle(self.rules, seed, options)
        self.game_seed = seed
        self.board = Board(self.game, self.game.events)
        self.moves: list[Move] = []
        self.events_shown = 0
        self.progress = 0.0
        self.suggestion = self.name.value = ""
        self.create_button = self._learners_button("Create peon", lambda: self.create(self.name.value), "c")
        self.attack = self._learners_button("Attack", partial(self.assign, "attack"), "a")
        self.repair = self._learners_button("Repair", partial(self.assign, "repair"), "r")
        orders = [self.name, self.create_button, self.peon, self.attack, self.repair, self.target]
        self.orders.children = [*orders, self.wait, self.bot, self.new_game]
        self._offer_choices()

    @property
    def in_progress(self) -> bool:
        return bool(self.moves) and not self.game.finished

    def snapshot(self) -> Checkpoint[KeptBattle]:
        game = self.game
        hit_points = game.state.hit_points
        moves = [(type(move).__name__, list(move)) for move in self.moves]
        caption = f"Round {game.rounds + 1}, hit points {' to '.join(map(str, hit_points))}"
        return Checkpoint(caption, KeptBattle(self.game_seed, game.options, moves, hit_points))

    def restore(self, kept: KeptBattle) -> None:
        self._show_options(kept.options)
        self._begin(kept.seed, kept.options)
        with suppress(IllegalMove):
            for kind, details in kept.moves:
                self.play(MOVE_KINDS[kind](*details))
        self.events_shown = len(self.game.events)
        if (len(self.moves), self.game.state.hit_points) != (len(kept.moves), kept.hit_points):
            self.note_changed_rules()

    def _show_options(self, options: Options) -> None:
        for name in self.switches.keys() & vars(options).keys():
            self.switches[name].value = getattr(options, name)
        self.count.value = len(options.combatants)
        for box, seat in zip(self.seats, options.combatants, strict=False):
            box.value = seat == "human"

    def _learners_button(self, text: str, action: Callable[[], None], key: str) -> widgets.Button:
        if not self.rules.has("make_button"):
            return self.button(text, action, key)
        button = self.rules.make_button(text, lambda _: self.act(action))
        self.bind(key, button)
        return button

    def create(self, name: str) -> None:
        self.play(Create(name))
        self.name.value = self.suggestion

    def assign(self, job: str) -> None:
        if self.peon.value is None and self.game.awaits_human and not self.game.finished:
            raise IllegalMove("You have no peon to give a job to. Create one first.")
        self.play(Assign(self.peon.value, job, self.target.value if job == "attack" else None))

    def let_bot_play(self) -> None:
        if self.game.finished:
            # The engine refuses any move now, and says why.
            self.play(Wait())
        else:
            bot = bots.entrant(self.rules)
            self.play(bot(self.game, Random(len(self.moves))))

    def play(self, move: Move) -> None:
        """A move made while the last is still being shown cuts that short, so quick players never wait."""
        events_shown = len(self.game.events)
        self.game.apply(move)
        self.events_shown = events_shown
        self.progress = 0.0
        self.moves.append(move)
        self._offer_choices()

    def _offer_choices(self) -> None:
        game = self.game
        if game.finished:
            return
        choices = [(f"{peon['name']} ({peon['job']})", peon["name"]) for peon in game.mover["barracks"]]
        idle = [peon["name"] for peon in game.mover["barracks"] if peon["job"] == "nothing"]
        _offer(self.peon, choices, idle[-1] if idle else self.peon.value)
        _offer(
            self.target,
            [(rival["name"].title(), rival["name"]) for rival in game.rivals()],
            self.target.value,
        )
        if self.name.value == self.suggestion:
            self.name.value = game.spare_name()
        self.suggestion = game.spare_name()

    def refresh(self) -> None:
        game = self.game
        watching = not game.finished and not game.awaits_human
        for control in (self.name, self.create_button, self.peon, self.attack, self.repair):
            reveal(control, not watching)
        reveal(self.wait, watching)
        self.wait.disabled = not watching
        reveal(self.target, len(game.sides) > 2 and not watching)
        self.bot.disabled = "my_bot" not in self.rules.yours
        reveal(self.bot, not self.bot.disabled)
        shows_seats = self.count.value > 2 or not self.seats[0].value
        reveal(self.controls.children[2], shows_seats)
        self.seats[1].description = "Castle 2 is human" if shows_seats else SWITCHES["two_humans"]
        for number, seat in enumerate(self.seats[2:], 3):
            reveal(seat, number <= self.count.value)
        self._write_log()

    def _write_log(self) -> None:
        game = self.game
        lines = narration.log_lines(game.events[max(0, self.events_shown - LOG_EVENTS) : self.events_shown])
        if not self.running:
            lines.append(game.ending() if game.finished else narration.prompt(game.state, game.awaits_human))
        if game.awaits_human and not self.moves:
            lines.insert(0, INSTRUCTIONS)
        self.write_log(lines)

    @property
    def running(self) -> bool:
        return self.events_shown < len(self.game.events)

    def on_tick(self, seconds: float) -> None:
        self.progress += seconds / SECONDS[self.game.events[self.events_shown].kind]
        if self.progress >= 1:
            self.events_shown = self.events_shown + 1
            self.progress = 0.0
            self._write_log()

    def on_pointer(self, pointer: Pointer) -> None:
        if self.game.finished:
            return
        name = self.board.peon_at(pointer.x, pointer.y)
        side = self.board.castle_at(pointer.x, pointer.y)
        if name:
            self.peon.value = name
        elif side in dict(self.target.options).values():
            self.target.value = side

    def frame(self) -> Frame:
        self.board.selected = self.peon.value
        self.board.target = self.target.value
        return self.board.frame(self.events_shown, self.progress)


def _offer(picker: widgets.Dropdown, choices: list[tuple[str, str]], wanted: str | None) -> None:
    values = [value for _, value in choices]
    picker.options = choices
    picker.value = wanted if wanted in values else next(iter(values), None)


def _cycle(picker: widgets.Dropdown, step: int) -> None:
    if picker.options:
        picker.index = (picker.index + step) % len(picker.options)
