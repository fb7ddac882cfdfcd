"""The balance lab's work, in batches small enough to stop between. It builds no text and no pictures."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from games.arena_duel import content
from games.arena_duel.engine import Duel
from games.arena_duel.rules import DuelRules
from games.arena_duel.state import Contender
from questbook.game import seeded
from questbook.simulation import confidence_interval

BATCH = 10
SWEEP_POINTS = 9
# All the sweep's points together cost about as much as the main run.
SWEEP_SHARE = 10


@dataclass
class Sample:
    """The duels fought so far by one pairing. `wins_so_far` has (duels, left wins) after each batch."""

    rules: DuelRules
    contenders: tuple[Contender, Contender]
    dice: Random
    winners: list[str] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)
    wins_so_far: list[tuple[int, int]] = field(default_factory=lambda: [(0, 0)])
    foul: str = ""

    def fight(self, count: int) -> None:
        winners, lengths = self.rules.run_duels(self._duel, count)
        self.winners += winners
        self.lengths += lengths
        self.wins_so_far.append((len(self.winners), self.wins + winners.count(self.names[0])))

    def _duel(self) -> tuple[str, int]:
        duel = Duel(self.rules, self.contenders, self.dice)
        result = duel.result()
        self.foul = self.foul or duel.state.foul
        return result

    @property
    def names(self) -> list[str]:
        return [each.sheet["name"] for each in self.contenders]

    @property
    def wins(self) -> int:
        return self.wins_so_far[-1][1]

    def percent(self, name: str) -> float:
        return float(self.rules.percent_of(self.winners, name))

    def interval(self) -> tuple[float, float]:
        low, high = confidence_interval(self.wins, len(self.winners))
        return 100 * low, 100 * high


def sweep_values(key: str, centre: float) -> list[float]:
    """Evenly spaced values of a stat, on both sides of its present one where there is room."""
    stat = content.STATS[key]
    reach = SWEEP_POINTS // 2
    gap = max(1, round(stat.slider_top / 25)) if stat.is_whole else 0.04
    values = [round(centre + gap * step, 6) for step in range(1 - SWEEP_POINTS, SWEEP_POINTS)]
    allowed = [value for value in values if stat.least <= value <= stat.most]
    start = min(max(0, allowed.index(round(centre, 6)) - reach), len(allowed) - SWEEP_POINTS)
    return allowed[start : start + SWEEP_POINTS]


class Experiment:
    """Many duels of one pairing, and a tenth as many at each of several values of one side's stat.

    Each sample has its own dice, so the results do not depend on how the work is sliced.
    """

    def __init__(
        self,
        rules: DuelRules,
        contenders: tuple[Contender, Contender],
        varied: tuple[int, str],
        duels: int,
        seed: int,
    ) -> None:
        seeds = seeded(seed)
        self.varied = varied
        self.duels = duels
        self.main = Sample(rules, contenders, Random(seeds.getrandbits(48)))
        self.sweep: dict[float, Sample] = {}
        side, key = varied
        for value in sweep_values(key, contenders[side].sheet[key]):
            altered = contenders[side]._replace(sheet=contenders[side].sheet | {key: value})
            pair = (contenders[0], altered) if side else (altered, contenders[1])
            self.sweep[value] = Sample(rules, pair, Random(seeds.getrandbits(48)))
        self._batches = self._schedule()
        self.done = 0
        self.total = duels + SWEEP_POINTS * (duels // SWEEP_SHARE)

    def _schedule(self) -> Iterator[Sample]:
        for _ in range(self.duels // (BATCH * SWEEP_SHARE)):
            yield from [self.main] * SWEEP_SHARE
            yield from self.sweep.values()

    @property
    def finished(self) -> bool:
        return self.done >= self.total

    def fight_batch(self) -> None:
        next(self._batches).fight(BATCH)
        self.done += BATCH
