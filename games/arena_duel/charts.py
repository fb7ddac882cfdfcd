"""The matplotlib charts: health over time under the arena, and the balance lab's three."""

from typing import TYPE_CHECKING

from matplotlib.ticker import MaxNLocator

from games.arena_duel import content
from games.arena_duel.art import palette
from games.arena_duel.experiment import Experiment
from games.arena_duel.rules import DuelRules
from games.arena_duel.state import State
from questbook.screen.sprites import Plot, Sprite, Stamp, block, label
from questbook.simulation import confidence_interval

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FAINT = "#6b6480"
MOST_POINTS = 100


def styled_plot(width: int, height: int, margins: tuple[int, int, int, int], ticks: tuple[int, int]) -> Plot:
    """`margins` are left, bottom, right and top. Ticks are few, because they are most of a chart's cost."""
    plot = Plot(width, height)
    left, bottom, right, top = margins
    ax = plot.ax
    ax.set_position((left / width, bottom / height, 1 - (left + right) / width, 1 - (bottom + top) / height))
    ax.set_facecolor("none")
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(FAINT)
    ax.tick_params(labelsize=7.5, colors=FAINT, length=2, pad=2)
    for axis, count in zip((ax.xaxis, ax.yaxis), ticks, strict=True):
        axis.set_major_locator(MaxNLocator(count, integer=True, steps=[1, 2, 5, 10]))
        axis.label.set(fontsize=8, color=palette.NIGHT, parse_math=False)
        axis.labelpad = 1
    return plot


def health_by_round(state: State) -> tuple[list[int], list[int]]:
    """Each fighter's health at the start, and after each watched round."""
    moments = {0: state.fighters_after(0)} | {event.round: event.after for event in state.events}
    left, right = ([max(0, pair[side]["health"]) for pair in moments.values()] for side in (0, 1))
    return left, right


class HealthChart:
    """Drawn once for a whole duel. A cover slides off it as the rounds are shown."""

    LEFT, BOTTOM, RIGHT, TOP = margins = (48, 28, 16, 6)

    def __init__(self) -> None:
        self.plot = styled_plot(palette.SIZE[0], palette.CHART_HEIGHT, self.margins, (10, 3))
        self.rounds = 1

    def draw(self, rules: DuelRules, state: State) -> Sprite:
        left, right = health_by_round(state)
        self.rounds = max(10, len(left))

        def lines(ax: "Axes") -> None:
            ax.set_prop_cycle(color=palette.TEAMS, linestyle=["-", "--"])
            if rules.has("plot_health"):
                rules.plot_health(ax, left, right)
            # Zero stands clear of the axis, where a line would show under the cover and spoil the ending.
            top = max(1, *left, *right)
            ax.set(xlim=(0, self.rounds), ylim=(-0.06 * top, 1.05 * top))

        return self.plot.draw(lines)

    def shown_up_to(self, lines: Sprite, number: int) -> list[Stamp]:
        width = palette.SIZE[0]
        height = palette.CHART_HEIGHT
        x = self.LEFT + (width - self.LEFT - self.RIGHT) * min(1, number / self.rounds) + 1
        return [
            block(palette.PAPER).stretched(0, 0, width, height),
            lines.at(0, 0),
            block(palette.PAPER).stretched(x, self.BOTTOM + 1, width - x, height - self.BOTTOM - 1),
            block(palette.NIGHT).stretched(x, self.BOTTOM, 1, height - self.BOTTOM - self.TOP, alpha=0.5),
        ]


class LabCharts:
    """Each chart is redrawn by itself, so that no one tick pays for all three."""

    WIDTH = 266
    HEIGHT = 196

    def __init__(self) -> None:
        self.plots = [styled_plot(self.WIDTH, self.HEIGHT, (48, 32, 16, 6), (4, 4)) for _ in range(3)]
        self.pictures: dict[int, Sprite] = {}
        self.stale: set[int] = set()

    def redraw(self, index: int, experiment: Experiment) -> None:
        chart = (_win_rate, _lengths, _sweep)[index]
        self.pictures[index] = self.plots[index].draw(chart, experiment)
        self.stale.discard(index)

    def stamps(self, experiment: Experiment) -> list[Stamp]:
        titles = [f"{experiment.main.names[0]}'s win rate", "Duel lengths", "If one stat changed"]
        stamps = []
        for index, title in enumerate(titles):
            x = index * self.WIDTH
            stamps.append(label(title, 12, palette.NIGHT, None, fit=230).at(x + 148, self.HEIGHT + 10))
            if index in self.pictures:
                stamps.append(self.pictures[index].at(x, 2, alpha=0.25 if index in self.stale else 1))
        return stamps


def _with_interval(ax: "Axes", places: list[float], tallies: list[tuple[int, int]], marker: str = "") -> None:
    bounds = [[100 * each for each in confidence_interval(wins, duels)] for duels, wins in tallies]
    lows = [low for low, _ in bounds]
    highs = [high for _, high in bounds]
    ax.fill_between(places, lows, highs, color=palette.TEAMS[0], alpha=0.22, linewidth=0)
    rates = [100 * wins / duels for duels, wins in tallies]
    ax.plot(places, rates, color=palette.TEAMS[0], marker=marker, markersize=3)
    ax.axhline(50, color=FAINT, linestyle=":", linewidth=1)
    ax.set_ylabel("Wins (%), 95% interval")


def _win_rate(ax: "Axes", experiment: Experiment) -> None:
    history = experiment.main.wins_so_far[1:]
    stride = max(1, len(history) // MOST_POINTS)
    # Counted back from the end, so that the latest tally is always on the chart.
    tallies = history[::-stride]
    tallies.reverse()
    _with_interval(ax, [duels for duels, _ in tallies], tallies)
    rate = 100 * tallies[-1][1] / tallies[-1][0]
    limits = max(-2, min(rate, 50) - 12), min(102, max(rate, 50) + 12)
    ax.set(xlim=(0, experiment.duels), ylim=limits, xlabel="Duels so far")


def _lengths(ax: "Axes", experiment: Experiment) -> None:
    ax.set_prop_cycle(color=["#e0a030"])
    experiment.main.rules.plot_lengths(ax, list(experiment.main.lengths))
    for bar in ax.patches:
        bar.set_edgecolor(palette.PAPER)


def _sweep(ax: "Axes", experiment: Experiment) -> None:
    side, key = experiment.varied
    tried = {value: sample.wins_so_far[-1] for value, sample in experiment.sweep.items() if sample.winners}
    _with_interval(ax, list(tried), list(tried.values()), "o")
    ax.axvline(experiment.main.contenders[side].sheet[key], color=palette.TEAMS[1], linewidth=1)
    stat = content.STATS[key]
    values = list(experiment.sweep)
    margin = (values[-1] - values[0]) / 30
    ax.set(xlim=(values[0] - margin, values[-1] + margin), ylim=(-2, 102))
    ax.set_xlabel(f"{experiment.main.names[side]}: {stat.label.lower()}")
