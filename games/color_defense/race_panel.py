"""The race: the learner's two searches on the same land, replayed look by look, with what each costs."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from random import Random
from time import perf_counter
from typing import Any

import ipywidgets as widgets

from games.color_defense import content, overlays
from games.color_defense.art import creeps, pieces
from games.color_defense.art.palette import CELL, FAINT, GOLD, PALE, PANEL
from games.color_defense.camera import Camera
from games.color_defense.land import Land
from games.color_defense.rules import DefenseRules
from games.color_defense.state import Square, Times
from questbook.core.errors import MissingRule
from questbook.screen.panel import Panel, row
from questbook.screen.sprites import Frame, Plot, Stamp, block, label

WIDTHS = (3, 5, 7, 9, 11)
MOST_CREEPS = 8
REPLAY_SECONDS = 10
SLOWEST_LOOKS_A_SECOND = 40
WINDOWS = {"slow_search": (10, 56, 242, 242), "distance_field": (264, 56, 242, 242)}
TITLES = {"slow_search": "A slow search for each creep", "distance_field": "One shared distance field"}


class WatchedTimes(dict[Square, float]):
    """Notes each look at a square's time, which any way of writing a search has to take."""

    def __init__(self, times: Times) -> None:
        super().__init__(times)
        self.looks: list[Square] = []

    def __getitem__(self, square: Square) -> float:
        self.looks.append(square)
        return super().__getitem__(square)

    def get(self, square: Square, default: Any = None) -> Any:
        self.looks.append(square)
        return super().get(square, default)


class Track:
    """A square of land, with a source in its middle and creeps round its edge."""

    def __init__(self, rules: DefenseRules, seed: int, width: int, crowd: int) -> None:
        half = width // 2
        land = Land(Random(seed))
        self.rules = rules
        self.bounds = {"left": -half, "right": half, "bottom": -half, "top": half}
        self.terrain = {square: land.terrain(square) for square in sorted(rules.squares_inside(self.bounds))}
        self.times: Times = rules.crossing_times(self.terrain, content.SPEEDS)
        ways = [(-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0), (0, 1), (0, -1)]
        self.starts = [(x * half, y * half) for x, y in ways[:crowd]]

    def search(self, name: str, times: Times) -> float:
        """Route every creep, and return the first one's time to the source."""
        if name == "distance_field":
            field = self.rules.distance_field([(0, 0)], times)
            return float(self.rules.route_time(self.rules.quickest_route(self.starts[0], field), self.times))
        found: list[Times] = [{} for _ in self.starts]
        for start, best in zip(self.starts, found, strict=True):
            self.rules.slow_search(start, 0, times, best)
        return found[0][0, 0]

    def looks(self, name: str) -> list[Square]:
        watched = WatchedTimes(self.times)
        self.search(name, watched)
        return [square for square in watched.looks if square in self.times]


@dataclass
class Replay:
    looks: list[Square]
    seen: Counter[Square] = field(default_factory=Counter)
    shown: int = 0


class RacePanel(Panel):
    rules: DefenseRules
    size = (800, 330)
    key_help = "Keys: Space plays, E jumps to the end"

    def __init__(self, seed: int) -> None:
        super().__init__("color_defense")
        self.seed = seed
        slider = partial(widgets.IntSlider, continuous_update=False, layout={"width": "270px"})
        self.width = slider(7, min=WIDTHS[0], max=WIDTHS[-1], step=2, description="Width")
        self.crowd = slider(1, min=1, max=MOST_CREEPS, description="Creeps")
        for control in (self.width, self.crowd):
            self.watch(control, self.restart)
        self.play_button = self.button("Play", self.toggle, " ", button_style="success")
        end = self.button("To the end", lambda: self.show_looks(self.longest), "e")
        self.controls.children = [row(self.play_button, end, self.width, self.crowd)]
        self.open()

    def restart(self) -> None:
        self.track = track = Track(self.rules, self.seed, self.width.value, self.crowd.value)
        self.replays: dict[str, Replay] = {}
        self.lines: list[str] = []
        for name, title in TITLES.items():
            try:
                self.replays[name] = replay = Replay(track.looks(name))
                self.lines.append(f"{title}: {len(replay.looks):,} looks in all{self._timing(name)}.")
                self.lines[-1] += (
                    f" The first creep's best time is {track.search(name, track.times):g} seconds."
                )
            except MissingRule as missing:
                self.lines.append(f"{title}: {missing}")
        self.longest = max((len(replay.looks) for replay in self.replays.values()), default=0)
        self.cameras = {name: Camera.fitting(window, track.bounds) for name, window in WINDOWS.items()}
        self.lands = [
            each for at in self.cameras.values() for each in overlays.land(at, track.bounds, track.terrain)
        ]
        self.chart = self._chart()
        self.playing = False
        self.position = 0.0

    def _timing(self, name: str) -> str:
        if not self.rules.has("seconds_per_run"):
            return ""
        seconds = self.rules.seconds_per_run(
            partial(self.track.search, name, self.track.times), 1, perf_counter
        )
        return f", in {seconds * 1000:.1f} ms"

    def _chart(self) -> list[Stamp]:
        if len(self.replays) < len(TITLES) or not self.rules.has("plot_search_costs"):
            return []
        widths = [width for width in WIDTHS if width <= max(5, self.width.value)]
        tracks = [Track(self.rules, self.seed, width, self.crowd.value) for width in widths]
        costs = [[len(track.looks(name)) for track in tracks] for name in TITLES]
        plot = Plot(274, 310)
        plot.figure.set_facecolor("#f4f6ff")
        plot.figure.subplots_adjust(0.25, 0.15, 0.95, 0.95)
        plot.ax.set_xlabel("squares", size=8)
        plot.ax.set_ylabel("looks", size=8)
        plot.ax.tick_params(labelsize=7)
        return [plot.draw(self.rules.plot_search_costs, widths, *costs).at(518, 10)]

    def toggle(self) -> None:
        if self.position >= self.longest:
            self.position = 0
            self.replays = {name: Replay(replay.looks) for name, replay in self.replays.items()}
        self.playing = not self.playing

    def show_looks(self, position: float) -> None:
        self.position = position
        if position >= self.longest:
            self.playing = False
        for replay in self.replays.values():
            replay.seen.update(replay.looks[replay.shown : int(position)])
            replay.shown = min(len(replay.looks), int(position))

    @property
    def running(self) -> bool:
        return self.playing

    def on_tick(self, seconds: float) -> None:
        # Both go at one rate: slowly until the quicker has finished, so that its spread can be seen.
        shortest = min(len(replay.looks) for replay in self.replays.values()) if self.replays else 0
        watching_both = self.position < shortest < self.longest
        rate = max(SLOWEST_LOOKS_A_SECOND, 0 if watching_both else self.longest / REPLAY_SECONDS)
        self.show_looks(self.position + seconds * rate)
        if not self.playing:
            self.refresh()

    def refresh(self) -> None:
        self.play_button.description = "Pause" if self.playing else "Play"
        self.write_log([*self.lines, "The number on a square is how many times the search has looked at it."])

    def frame(self) -> Frame:
        stamps = [block(PANEL).stretched(0, 0, *self.size), *self.lands, *self.chart]
        for name, camera in self.cameras.items():
            middle = camera.screen((0, 0))
            scale = camera.cell / CELL
            stamps += [label(TITLES[name], 13, PALE, None).at(middle[0], 313)]
            replay = self.replays.get(name)
            counts: Times = dict(replay.seen) if replay else {}
            heat = overlays.heat(camera, self.track.bounds, counts, 40, "YlOrRd", 0.42)
            tint = heat[:1]
            numbers = heat[1:]
            imp = creeps.creep("red", 0, "", "")
            stamps += [*tint, pieces.source("red", True).at(*middle, scale=scale * 0.8)]
            stamps += [imp.at(*camera.screen(start), scale=scale) for start in self.track.starts] + numbers
            if replay:
                done = replay.shown == len(replay.looks)
                if replay.shown and not done:
                    looking_at = camera.screen(replay.looks[replay.shown - 1])
                    stamps += [pieces.brackets("white").at(*looking_at, scale=scale)]
                words = f"{replay.shown:,} looks"
                if done:
                    words += ": done"
                stamps += [label(words, 18, GOLD if done else FAINT, None).at(middle[0], 30)]
        return Frame(self.size, stamps)
