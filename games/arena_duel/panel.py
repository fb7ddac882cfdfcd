"""The controls for watching a duel. The whole duel is fought first, so that it can be scrubbed."""

from bisect import bisect_left, bisect_right
from functools import partial
from random import Random

import ipywidgets as widgets

from games.arena_duel import narration, roster
from games.arena_duel.art import palette
from games.arena_duel.board import Board
from games.arena_duel.charts import HealthChart
from games.arena_duel.engine import recorded_duel
from games.arena_duel.rules import DuelRules
from games.arena_duel.state import Choice, KeptDuel, Options
from questbook.checking.live.guarding import count_steps_in
from questbook.screen.checkpoints import Checkpoint
from questbook.screen.continuing import KeptPanel
from questbook.screen.panel import row
from questbook.screen.sprites import Frame

SECONDS = {"stun": 1.3, "gash": 1.3, "drink": 1.2, "pass": 0.6, "bleed": 0.5}
BLOW_SECONDS = 0.7
SPEEDS = {"Slow": 0.5, "Normal": 1, "Quick": 2.5, "Blur": 8}
LOG_ROUNDS = 20


class DuelPanel(KeptPanel):
    rules: DuelRules
    size = palette.SIZE
    kept_as = KeptDuel
    key_help = "Space plays, S steps, arrows scrub, N new"

    def __init__(self, seed: int | None, options: Options) -> None:
        super().__init__("arena_duel")
        self.seed = seed
        self.tactics = options.tactics
        self.playing = self.stepping = False
        self.chart = HealthChart()
        self.play_button = self.button("Play", self.play_or_pause, " ", layout={"width": "70px"})
        self.scrubber = widgets.IntSlider(description="Round", layout={"flex": "1 1 200px"})
        self.scrubber.style.handle_color = palette.TEAMS[0]
        self.watch(self.scrubber, lambda: self.go_to_round(self.scrubber.value))
        self.speed = widgets.Dropdown(options=SPEEDS, value=1, description="Speed")
        self.choices = [options.left, options.right]
        self.pickers = [self._picker("Left", options.left), self._picker("Right", options.right)]
        self.seed_note = widgets.Label()
        for key, rounds in (("ArrowLeft", -1), ("ArrowRight", 1)):
            self.keys[key] = partial(self.skip, rounds)
        self.controls.children = [
            row(self.play_button, self.button("Step", self.step, "s"), self.scrubber, self.speed),
            row(*self.pickers, self.button("New duel", self.start_again, "n"), self.seed_note),
        ]
        self.open()

    def _picker(self, description: str, choice: Choice) -> widgets.Dropdown:
        """A fighter that was passed in, and is not on the roster, is offered as "As given"."""
        name = choice.strip().lower() if isinstance(choice, str) else ""
        options = [(each.title(), each) for each in roster.NAMES]
        if name not in roster.NAMES:
            name = "given"
            options.append(("As given", name))
        picker = widgets.Dropdown(options=options, value=name, description=description)
        self.watch(picker, self.reload_rules)
        return picker

    def restart(self) -> None:
        left, right = (
            given if picker.value == "given" else picker.value
            for picker, given in zip(self.pickers, self.choices, strict=True)
        )
        if self.seed is None:
            self.seed = Random().randrange(100_000)
        game = recorded_duel(
            self.rules, self.seed, left=left, right=right, tactics=count_steps_in(self.tactics)
        )
        self.board = Board(game, self.chart)
        self.game = game
        self.events = game.state.events
        self.rounds_of = [event.round for event in self.events]
        self.scrubber.max = game.rounds
        self.seed_note.value = f"Seed {self.seed}"
        self.go_to_round(0)

    def abandon(self) -> None:
        self.seed = Random(self.seed).randrange(100_000)
        super().abandon()
        self.playing = True

    @property
    def kind(self) -> str:
        """A duel with fighters or tactics from a cell can go on only where they are given again."""
        sides = zip(("left", "right"), self.pickers, strict=True)
        given = [side for side, picker in sides if "As given" in dict(picker.options)]
        if self.tactics:
            given.append("tactics")
        return "-".join([self.chapter.name, *given])

    @property
    def in_progress(self) -> bool:
        return self.events_shown > 0 and not self.at_end

    def snapshot(self) -> Checkpoint[KeptDuel]:
        left, right = (picker.value for picker in self.pickers)
        names = " against ".join(sheet["name"] for sheet in self.game.state.sheets)
        kept = KeptDuel(self.seed or 0, left, right, self.events_shown, len(self.events))
        return Checkpoint(f"{names}, round {self.rounds_of[self.events_shown - 1]}", kept)

    def restore(self, kept: KeptDuel) -> None:
        self.seed = kept.seed
        self.pickers[0].value = kept.left
        self.pickers[1].value = kept.right
        self.restart()
        self.events_shown = min(kept.events_shown, len(self.events))
        if len(self.events) != kept.events:
            self.note_changed_rules()

    @property
    def at_end(self) -> bool:
        return self.events_shown >= len(self.events)

    def play_or_pause(self) -> None:
        if self.at_end:
            self.go_to_round(0)
        self.playing = not self.playing
        self.stepping = False

    def step(self) -> None:
        """Show one turn. Pressed again during that turn, it skips to the next."""
        if self.stepping:
            self._finish_event()
        self.playing = False
        self.stepping = not self.at_end

    def skip(self, rounds: int) -> None:
        self.go_to_round(self.scrubber.value + rounds)

    def go_to_round(self, number: int) -> None:
        """Pause at the end of a round."""
        self.events_shown = bisect_right(self.rounds_of, number)
        self.progress = 0.0
        self.playing = self.stepping = False

    @property
    def running(self) -> bool:
        return self.playing or self.stepping

    def on_tick(self, seconds: float) -> None:
        length = SECONDS.get(str(self.events[self.events_shown].kind), BLOW_SECONDS)
        self.progress += seconds * self.speed.value / length
        if self.progress >= 1:
            self._finish_event()
            self.refresh()

    def _finish_event(self) -> None:
        self.events_shown = self.events_shown + 1
        self.progress = 0.0
        self.stepping = False
        if not self.at_end and self.events[self.events_shown].kind == "rest":
            self.events_shown += 1
        self.playing = self.playing and not self.at_end

    def refresh(self) -> None:
        number = self.rounds_of[self.events_shown - 1] if self.events_shown else 0
        if self.playing:
            self.play_button.description = "Pause"
        elif self.at_end:
            self.play_button.description = "Replay"
        else:
            self.play_button.description = "Play"
        self.scrubber.value = number
        first = bisect_left(self.rounds_of, number - LOG_ROUNDS)
        lines = [] if first else narration.opening(self.game.state, self.rules)
        lines += narration.round_lines(self.events[first : self.events_shown], self.rules)
        if self.at_end:
            lines.append(narration.ending(self.game.state))
        self.write_log(lines)

    def frame(self) -> Frame:
        return self.board.frame(self.events_shown, self.progress)
