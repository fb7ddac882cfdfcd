"""The controls."""

from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets as widgets

from games.color_defense import content, hud, saving, snapshots, workshop
from games.color_defense.board import Board
from games.color_defense.engine import ColorDefense, new_game
from games.color_defense.overlays import OVERLAYS
from games.color_defense.rules import DefenseRules
from games.color_defense.state import Build, CallWave, Move, Sell, Square, Wait
from questbook import cards
from questbook.core.errors import IllegalMove, QuestbookError
from questbook.core.store import StoreError
from questbook.game import settled
from questbook.screen.checkpoints import Checkpoint
from questbook.screen.continuing import KeptPanel
from questbook.screen.panel import Pointer, reveal, row
from questbook.screen.sprites import Frame, Stamp

SPEEDS = (1, 2, 4)
ZOOM = 1.25
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
WELCOME = [
    "Creeps crawl out of their cave to drain your source, the glowing triangle. Do not let them.",
    "Walls carry its power. A tower works beside a source or a glowing wall of its own colour.",
    "Kills earn coins to build with, and prisms to spend in the workshop between games.",
]


class DefensePanel(KeptPanel):
    rules: DefenseRules
    size = hud.SIZE
    kept_as = snapshots.KeptDefense
    pointer_events = ("down", "up", "drag", "hover", "leave", "wheel")
    key_help = "Keys: arrows move, B builds, Space plays"

    def __init__(self, seed: int | None, overlay: str = "none") -> None:
        if overlay not in OVERLAYS:
            raise QuestbookError(f"There is no overlay {overlay!r}. Choose from: {', '.join(OVERLAYS)}.")
        super().__init__("color_defense")
        self.seed = seed
        self.overlay = overlay
        self.savings = saving.Savings()
        self.speed = 1
        self.upgrade = "vault"
        self.unbanked = 0
        self.play_button = self.button("Play", self.toggle_pause, " ", button_style="success")
        self.step_button = self.button("Step", self.step, "s")
        self.speed_button = self.button("Speed 1x", self.change_speed, "v")
        self.wave_button = self.button("Next wave", lambda: self.play(CallWave()), "c")
        self.buy_button = self.button("Buy", self.confirm, button_style="success", tooltip="Key: B")
        self.workshop_button = self.button("Workshop", self.toggle_workshop, "t")
        self.new_button = self.button("New game", self.start_again, "n")
        self.view_buttons = [
            self.button("+", partial(self.zoom, ZOOM), "+"),
            self.button("-", partial(self.zoom, 1 / ZOOM), "-"),
            self.button("Fit", self.fit, "f"),
        ]
        self.keys |= {"=": self.keys["+"], "b": self.confirm, "Enter": self.confirm, "o": self.next_overlay}
        self.keys |= {key: partial(self.pick, tool) for key, tool in hud.TOOL_KEYS.items()}
        self.keys |= {key: partial(self.move_cursor, *way) for key, way in ARROWS.items()}
        self.open()

    def restart(self) -> None:
        self.savings = self._read_savings()
        self.game_seed = settled(self.seed)
        self._show(new_game(self.rules, self.game_seed, upgrades=self.savings.levels()))

    def _show(self, game: ColorDefense) -> None:
        self.game = game
        self.board = Board(self.game)
        self.paused = True
        self.in_workshop = False
        self.touched = False
        self.tool = "wall"
        self.part_of_tick = 0.0
        self.cursor: Square | None = None
        self.counted = game.state.prisms, game.state.wave
        self._dragged_from: Pointer | None = None
        self._hud: list[Stamp] = []
        self._hud_version: object = None
        self._last_shown: object = None
        self.picker = self._overlay_picker()
        clock = [self.play_button, self.step_button, self.speed_button, self.wave_button]
        self.game_controls = [*clock, *self.view_buttons, self.picker]
        self.controls.children = [
            row(*self.game_controls, self.buy_button, self.workshop_button, self.new_button)
        ]

    def _read_savings(self) -> saving.Savings:
        try:
            return saving.load()
        except StoreError as trouble:
            self.tell(cards.framed(cards.AMBER, str(trouble)))
        # A damaged file has just been replaced by its spare. After any other trouble, play without it.
        with suppress(StoreError):
            return saving.load()
        return self.savings

    def _overlay_picker(self) -> Any:
        def picked(name: str) -> None:
            self.act(lambda: setattr(self, "overlay", name))

        if self.rules.has("make_overlay_picker"):
            picker = self.rules.make_overlay_picker(list(OVERLAYS), picked)
        else:
            picker = widgets.Dropdown(options=OVERLAYS, description="Overlay")
            picker.observe(lambda change: picked(change["new"]), "value")
        picker.value = self.overlay
        picker.tooltip = "Key: O"
        return picker

    def next_overlay(self) -> None:
        self.picker.value = OVERLAYS[(OVERLAYS.index(self.overlay) + 1) % len(OVERLAYS)]

    def play(self, move: Move) -> None:
        self.game.apply(move)
        self.touched = True
        self._bank()

    def _bank(self) -> None:
        """Prisms are saved as they are earned, so closing the notebook in mid-game loses none."""
        state = self.game.state
        if (state.prisms, state.wave) != self.counted:
            self.unbanked += state.prisms - self.counted[0]
            self.counted = state.prisms, state.wave
            self._save()

    def _save(self) -> None:
        self.savings = saving.bank(self.unbanked, self.game.state.wave)
        self.unbanked = 0

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def step(self) -> None:
        self.paused = True
        self.play(Wait(1))

    def change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def toggle_workshop(self) -> None:
        self.in_workshop = not self.in_workshop
        self.paused = True
        if self.in_workshop:
            self.savings = saving.load()
            if self.unbanked:
                self._save()
        elif not self.touched and self.savings.levels() != self.game.upgrades:
            self.restart()

    def pick(self, tool: str) -> None:
        if not hud.in_stock(self.game, tool):
            raise IllegalMove(hud.why_locked(tool))
        self.tool = tool

    def confirm(self) -> None:
        if self.in_workshop:
            self.savings = saving.buy(self.upgrade)
        elif self.cursor is None:
            raise IllegalMove("Choose a square first, with the arrow keys or the mouse.")
        else:
            self.play(Sell(self.cursor) if self.tool == "sell" else Build(self.tool, self.cursor))

    def move_cursor(self, across: int, up: int) -> None:
        if self.in_workshop:
            self.upgrade = workshop.neighbour(self.upgrade, across, up)
            return
        state = self.game.state
        camera = self.board.current_camera()
        x, y = self.cursor if self.cursor in state.terrain else content.COMPLEX
        if (x + across, y + up) in state.terrain:
            x += across
            y += up
            self.cursor = x, y
        if camera.square_at(*camera.screen((x, y))) is None:
            self.board.chosen = camera.panned(x - camera.x, y - camera.y, state.bounds)

    def zoom(self, factor: float) -> None:
        camera = self.board.current_camera()
        self.board.chosen = camera.zoomed(factor, self.cursor or (camera.x, camera.y), self.game.state.bounds)

    def fit(self) -> None:
        self.board.chosen = None

    def on_pointer(self, pointer: Pointer) -> None:
        if self.in_workshop:
            if pointer.kind == "down":
                self.upgrade = workshop.upgrade_at(pointer.x, pointer.y) or self.upgrade
            return
        camera = self.board.current_camera()
        before = self._dragged_from
        self.cursor = None if pointer.kind == "leave" else camera.square_at(pointer.x, pointer.y)
        self._dragged_from = pointer if pointer.kind in ("down", "drag") and self.cursor else None
        if pointer.kind == "wheel":
            self.zoom(ZOOM**pointer.wheel)
        elif pointer.button == "right":
            if before and pointer.kind == "drag":
                across = (before.x - pointer.x) / camera.cell
                up = (before.y - pointer.y) / camera.cell
                self.board.chosen = camera.panned(across, up, self.game.state.bounds)
        elif pointer.kind == "down":
            if tool := hud.tool_at(pointer.x, pointer.y):
                self.pick(tool)
            elif self.cursor:
                self.confirm()
        elif pointer.kind in ("drag", "up") and before and self.cursor:
            self._sweep(camera.square_at(before.x, before.y) or self.cursor, self.cursor)

    def _sweep(self, start: Square, end: Square) -> None:
        """Use the tool on a line with no diagonal gaps, however fast the pointer moved."""
        x, y = start
        state = self.game.state
        try:
            while (x, y) != end:
                if abs(end[0] - x) >= abs(end[1] - y):
                    x += 1 if end[0] > x else -1
                else:
                    y += 1 if end[1] > y else -1
                if self.tool == "sell" and (x, y) in state.structures:
                    self.play(Sell((x, y)))
                elif self.tool != "sell" and not state.occupant((x, y)):
                    self.play(Build(self.tool, (x, y)))
        finally:
            self.refresh()

    @property
    def in_progress(self) -> bool:
        return self.touched and not self.game.finished

    def snapshot(self) -> Checkpoint[snapshots.KeptDefense]:
        state = self.game.state
        caption = f"Wave {state.wave}, {state.coins} coins, {state.kills} kills"
        return Checkpoint(caption, snapshots.taken(self.game, self.game_seed))

    def restore(self, kept: snapshots.KeptDefense) -> None:
        self.game_seed = kept.seed
        self._show(snapshots.restored(self.rules, kept))
        self.touched = True
        if len(self.game.state.structures) < len(kept.structures):
            self.note_changed_rules()

    @property
    def running(self) -> bool:
        return not (self.paused or self.game.finished)

    def on_tick(self, seconds: float) -> None:
        self.part_of_tick += seconds * self.speed * content.TICKS_A_SECOND
        if ticks := int(self.part_of_tick + 1e-6):
            self.part_of_tick = max(0.0, self.part_of_tick - ticks)
            try:
                self.play(Wait(ticks))
            finally:
                self.refresh()

    def refresh(self) -> None:
        game = self.game
        if self.in_workshop:
            lines = self._workshop_lines()
        elif self.touched:
            lines = list(game.state.log)
        else:
            lines = WELCOME
        shown = lines, self.paused, self.speed, game.finished, game.can_call_wave, self.running or game.text()
        if shown == self._last_shown:
            return
        self._last_shown = shown
        self.play_button.description = "Play" if self.paused else "Pause"
        self.speed_button.description = f"Speed {self.speed}x"
        self.workshop_button.description = "Back to the board" if self.in_workshop else "Workshop"
        self.play_button.disabled = self.step_button.disabled = game.finished or self.in_workshop
        self.wave_button.disabled = self.play_button.disabled or not game.can_call_wave
        for control in self.game_controls:
            reveal(control, not self.in_workshop)
        reveal(self.buy_button, self.in_workshop)
        if self.touched and not self.running and not self.in_workshop:
            lines = [*lines, game.text()]
        self.write_log(lines)

    def _workshop_lines(self) -> list[str]:
        owned = [f"{content.UPGRADES[name].title} {level}" for name, level in self.savings.levels().items()]
        chosen = content.UPGRADES[self.upgrade]
        return [
            f"You have {self.savings.prisms} prisms. Upgrades: {', '.join(owned) or 'none yet'}.",
            f"Chosen: {chosen.title}. {chosen.words}",
            "Click an upgrade, or use the arrow keys, and press Buy. It applies from your next new game.",
        ]

    def frame(self) -> Frame:
        if self.in_workshop:
            return workshop.frame(self.savings, self.upgrade)
        game = self.game
        state = self.game.state
        # An overlay costs too much to redraw at every step of a pan.
        panning = self._dragged_from and self._dragged_from.button == "right"
        stamps = self.board.stamps(
            "none" if panning else self.overlay, self.part_of_tick, paused=not self.running
        )
        if game.finished:
            stamps.append(hud.ending(state.wave, state.prisms, self.savings.best_wave).at(310, 320))
        elif self.cursor:
            stamps += self.board.cursor(self.cursor, self.tool)
        version = state.tick, game.layout, state.coins, self.tool, self.cursor, self.paused
        if self._hud_version != version:
            self._hud = hud.stamps(game, self.tool, self.cursor, hud.advice(game, paused=self.paused))
            self._hud_version = version
        return Frame(self.size, stamps + self._hud)
