"""The balance lab's controls. Duels are fought in short slices, so a slider is heard between any two."""

from html import escape
from time import perf_counter
from typing import Any

import ipywidgets as widgets

from games.arena_duel import content, planted, roster
from games.arena_duel.analysis import findings
from games.arena_duel.art import palette
from games.arena_duel.charts import LabCharts
from games.arena_duel.experiment import Experiment
from games.arena_duel.rules import DuelRules
from games.arena_duel.state import Options
from questbook import cards
from questbook.keeping import record
from questbook.screen.panel import Panel, row
from questbook.screen.sprites import Frame, block, label

SLICE_SECONDS = 0.025
# A chart costs more than a slice of duels. All three are drawn early, and then only every few ticks draw one.
EARLY_CHART_TICKS = (2, 4, 6)
TICKS_A_CHART = 10
RUN_SIZES = (1000, 4000, 20_000)


class LabPanel(Panel):
    rules: DuelRules
    size = (800, 252)
    key_help = "Tab to a slider, then arrows. R resets."

    def __init__(self, seed: int, options: Options) -> None:
        super().__init__("arena_duel")
        self.seed = seed
        self.options = options
        self.charts = LabCharts()
        self.sliders: dict[tuple[int, str], Any] = {}
        self.bar = widgets.IntProgress(layout={"flex": "1 1 80px"})
        self.varied = widgets.Dropdown(description="Vary")
        self.duels = widgets.Dropdown(
            options={f"{n:,}": n for n in RUN_SIZES}, value=4000, description="Duels"
        )
        self.watch(self.varied, self.start_run)
        self.watch(self.duels, self.start_run)
        self.columns = row()
        reset = self.button("Reset stats", self.reload_rules, "r")
        self.controls.children = [row(self.varied, self.duels, reset, self.bar), self.columns]
        self.open()

    def restart(self) -> None:
        self.contenders = roster.pairing(self.options, self.rules)
        names = [each.sheet["name"] for each in self.contenders]
        self.sliders = {(side, key): self._slider(side, key) for side in (0, 1) for key in content.STATS}
        self.columns.children = [self._column(side) for side in (0, 1)]
        varied = self.varied.value or (0, "health")
        self.varied.options = [
            (f"{names[side]}: {content.STATS[key].label.lower()}", (side, key)) for side, key in self.sliders
        ]
        self.varied.value = varied
        self.start_run()
        self._run_the_learners_test()

    def _run_the_learners_test(self) -> None:
        # The test makes its fighters with other rules, where a draft would spoil the verdict.
        passed: DuelRules = record.learner_rules(self.chapter.name)
        if passed.has("test_choose_action") and planted.objects_to(
            passed.test_choose_action, self.rules.choose_action
        ):
            warning = "`choose_action` fails `test_choose_action`, so do not trust these results yet."
            self.tell(cards.framed(cards.AMBER, warning))

    def _slider(self, side: int, key: str) -> Any:
        stat = content.STATS[key]
        value = self.contenders[side].sheet[key]
        top = max(stat.slider_top, value)
        slider = self.rules.make_slider(
            stat.label, value, stat.least, top, lambda _: self.act(self.start_run)
        )
        with slider.hold_sync():
            slider.step = stat.step
            slider.readout_format = ".0f" if stat.is_whole else ".2f"
        slider.style.handle_color = palette.TEAMS[side]
        slider.layout = {"width": "auto", "height": "24px", "margin": "0 2px"}
        # The panel's labels shrink to fit, which would leave the tracks ragged.
        slider.style.description_width = "86px"
        return slider

    def _column(self, side: int) -> widgets.VBox:
        sheet = self.contenders[side].sheet
        title = widgets.HTML(f"<b>{escape(sheet['name'])}</b> · {content.SPECIALS[sheet['special']]}")
        sliders = [self.sliders[side, key] for key in content.STATS]
        return widgets.VBox([title, *sliders], layout={"flex": "1 1 300px"})

    def start_run(self) -> None:
        """Replacing the experiment is all it takes to cancel the old one."""
        left, right = (
            each._replace(sheet=each.sheet | {key: self._value(side, key) for key in content.STATS})
            for side, each in enumerate(self.contenders)
        )
        contenders = roster.pairing(Options(left, right), self.rules)
        self.experiment = Experiment(self.rules, contenders, self.varied.value, self.duels.value, self.seed)
        self.ticks = 0
        self.charts.stale = {0, 1, 2}
        self.outdated = [0, 1, 2]
        self.report = ["The duels are starting."]

    def _value(self, side: int, key: str) -> float:
        value: float = self.sliders[side, key].value
        return round(value) if content.STATS[key].is_whole else round(value, 6)

    @property
    def running(self) -> bool:
        return bool(self.outdated)

    def on_tick(self, seconds: float) -> None:
        self.ticks += 1
        if self.experiment.finished or self.ticks in EARLY_CHART_TICKS or self.ticks % TICKS_A_CHART == 0:
            self.charts.redraw(self.outdated.pop(0), self.experiment)
            self.report = findings(self.experiment.main)
            self.refresh()
            return
        deadline = perf_counter() + SLICE_SECONDS
        self.experiment.fight_batch()
        while not self.experiment.finished and perf_counter() < deadline:
            self.experiment.fight_batch()
        self.outdated += [index for index in range(3) if index not in self.outdated]

    def refresh(self) -> None:
        self.bar.max = self.experiment.total
        self.bar.value = self.experiment.done
        self.bar.bar_style = "" if self.running else "success"
        self.write_log(self.report)

    def frame(self) -> Frame:
        width, height = self.size
        stamps = [
            block(palette.PAPER).stretched(0, 0, width, height),
            block(palette.NIGHT).stretched(0, height - 32, width, 32),
            label(self.report[0], 15, palette.GOLD, None, font="title").at(width / 2, height - 16),
        ]
        return Frame(self.size, stamps + self.charts.stamps(self.experiment))
