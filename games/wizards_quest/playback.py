"""Spreads a quest's moves over time: steps become a glide, and a turn's events play one after another."""

from collections import deque
from collections.abc import Collection

from games.wizards_quest import content
from games.wizards_quest.board import NOTHING, Moment
from games.wizards_quest.engine import Quest
from games.wizards_quest.state import Event, Scene
from questbook.screen.motion import Timeline, between
from questbook.screen.panel import LOG_LINES

PACES = {"normal": 1.0, "fast": 0.4, "instant": 0.0}
STEP_SECONDS = 0.05
FADE_SECONDS = 0.4
SECONDS = {
    "challenge": 1.1,
    "cast": 0.7,
    "gesture": 0.9,
    "hex": 0.9,
    "burn": 0.4,
    "victory": 1.3,
    "sunbeam": 1.6,
    "treasure": 3,
}
USUAL_SECONDS = 0.6
MOST_WAITING_STEPS = 30


def showing_time(event: Event) -> float:
    """Seconds at the normal pace. Outside battle, most events are only a line in the log."""
    return SECONDS.get(event.kind, USUAL_SECONDS if event.scene else 0)


class Playback:
    def __init__(self, quest: Quest, pace: str) -> None:
        self.quest = quest
        self.pace = pace
        self.timeline: Timeline[Event] = Timeline()
        self.lines: deque[str] = deque(maxlen=LOG_LINES)
        self.taps: deque[str] = deque(maxlen=MOST_WAITING_STEPS)
        self.before: Scene | None = None
        self.came_from = self._place()
        self.stride = 1.0
        self.clock = self.fade = 0.0

    @property
    def can_walk(self) -> bool:
        return self.quest.state.mode == "exploring" and not (self.timeline or self.quest.puzzle)

    def is_moving(self, held: Collection[str]) -> bool:
        wants_to_walk = self.taps or any(arrow in held for arrow in content.ARROWS)
        return bool(self.timeline or self.fade or self.stride < 1 or (wants_to_walk and self.can_walk))

    def play(self, move: str) -> None:
        """A move made while the last is still being shown cuts that short, so quick players never wait."""
        self.quest.apply(move)
        self.show_latest()

    def show_latest(self) -> None:
        self.skip()
        for event in self.quest.state.events:
            seconds = showing_time(event)
            if seconds or self.timeline:
                self.timeline.extend([(event, seconds * PACES[self.pace])])
            else:
                self.lines.append(event.text)
            if event.kind in ("arrive", "challenge", "shrine"):
                self.came_from = self._place()
                self.fade = 0.0 if self.pace == "instant" else 1.0
                self.taps.clear()
        self._finish(self.timeline.advance(0))

    def skip(self) -> None:
        self._finish(self.timeline.advance(float("inf")))

    def tap(self, arrow: str, steps: int = 1) -> None:
        if self.can_walk:
            self.taps.extend([arrow] * steps)
            if self.stride >= 1:
                self.stride = 0
                self._step([self.taps.popleft()])

    def advance(self, seconds: float, held: Collection[str]) -> None:
        self.clock += seconds
        self.fade = max(0, self.fade - seconds / FADE_SECONDS)
        self._finish(self.timeline.advance(seconds))
        self.stride += seconds / STEP_SECONDS
        while self.stride >= 1 and self.can_walk:
            arrows = [self.taps.popleft()] if self.taps else [each for each in content.ARROWS if each in held]
            if not arrows:
                break
            self.stride -= 1
            self._step(arrows)
        self.stride = min(1, self.stride)

    def moment(self) -> Moment:
        from_x, from_y = self.came_from
        x, y = self._place()
        place = between(from_x, x, self.stride), between(from_y, y, self.stride)
        event, progress = (self.timeline.beat, self.timeline.progress) if self.timeline else (NOTHING, 0)
        return Moment(place, self.stride < 1, self.clock, event, progress, self.before, self.fade)

    def _step(self, arrows: list[str]) -> None:
        self.came_from = self._place()
        for arrow in arrows:
            if self.can_walk:
                self.play(arrow)

    def _finish(self, events: list[Event]) -> None:
        for event in events:
            # An effect joins its cause on one line, so that a whole turn fits in the log.
            if event.kind in ("hit", "hurt", "heal") and self.lines:
                self.lines[-1] += f" {event.text}{_health_left(event)}"
            else:
                self.lines.append(event.text)
            self.before = None if event.kind == "victory" else event.scene

    def _place(self) -> tuple[float, float]:
        return self.quest.hero["x"], self.quest.hero["y"]


def _health_left(event: Event) -> str:
    if event.scene is None:
        return ""
    fighter = event.scene.monster if event.kind == "hit" else event.scene.wizard
    return f" ({fighter['health']} left)"
