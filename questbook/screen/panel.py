"""What every game's panel shares: the heading, the canvas, keys, the clock, the log and error handling."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from html import escape
from time import monotonic
from traceback import clear_frames
from typing import Any, NamedTuple, cast

import ipywidgets as widgets

from questbook import cards, course
from questbook.checking.guard import LEARNER_FAULTS, Stopped, guarded
from questbook.checking.rules import Rules
from questbook.checking.watchdog import watched
from questbook.core.errors import MissingRule, QuestbookError
from questbook.game import RuleSet
from questbook.keeping import record
from questbook.screen.box import Box
from questbook.screen.canvas import Canvas
from questbook.screen.pacer import Pacer
from questbook.screen.reruns import take_place
from questbook.screen.sprites import Frame, block, label
from questbook.screen.stopping import stopped_card

LOG_LINES = 60
SECONDS_BETWEEN_CHECKPOINTS = 5
LEAVING = "Leave the game that you are playing?"


class Pointer(NamedTuple):
    """`kind` is down, up, drag, hover, leave or wheel. (x, y) is in board units, with y up."""

    kind: str
    x: float
    y: float
    button: str = "left"
    wheel: int = 0


class Panel(Box):
    """A game's panel overrides `restart` and `frame`, and as it needs `refresh`, `running` and the `on_`s.

    It annotates `rules` with its own game's Protocol, so that mypy checks its calls.
    Everything that the player does goes through `act`, which shows any error and then redraws.
    """

    size = (800, 400)
    pointer_events: Sequence[str] = ("down",)
    key_help = ""

    def __init__(self, chapter: str) -> None:
        self.chapter = course.chapter(chapter)
        self.rules: RuleSet = record.learner_rules(chapter)
        self.drafts: set[str] = set()
        self.errors: list[BaseException] = []
        self.held: set[str] = set()
        self.keys: dict[str, Callable[[], object]] = {}
        self.text_boxes: dict[str, Callable[[str], object]] = {}
        self.halted = False
        self._started = False
        self._acting = False
        self._next_checkpoint = 0.0
        self._is_frozen = False
        self._frame: Frame | None = None
        self._if_yes: Callable[[], object] | None = None
        self._button_keys: set[str] = set()
        self._pacer = Pacer(self._paced_tick)
        self.canvas = Canvas(
            self.handle, size=self.size, title=self.chapter.title, pointer_events=tuple(self.pointer_events)
        )
        self.heading = widgets.HTML(layout={"flex": "1 1 360px", "min_width": "0"})
        self.notice = widgets.HTML(layout={"display": "none"})
        self.log = widgets.HTML()
        self.controls = widgets.VBox()
        self.use_drafts = widgets.Checkbox(description="Use my unfinished rules", indent=False)
        self.watch(self.use_drafts, self._switch_rules)
        self._question = widgets.Label()
        self.agree = widgets.Button(description="Yes (Y)", button_style="warning")
        self.agree.on_click(lambda _: self.act(self._if_yes or _nothing))
        self._question_row = row(self._question, self.agree, self.button("No (N)", _nothing))
        self._question_row.add_class("questbook-prompt")
        reveal(self._question_row, False)
        self.prompts = widgets.VBox([self._question_row])
        top = row(self.heading, self.use_drafts)
        parts = [top, self.canvas, self.controls, self.prompts, self.notice, self.log]
        super().__init__(parts, f"{self.chapter.title}: run this cell in JupyterLab to play.")
        self.box.add_class("questbook-panel")
        self._boxes = [self.box]

    def restart(self) -> None:
        """Begin again on `self.rules`."""
        raise NotImplementedError

    def frame(self) -> Frame:
        raise NotImplementedError

    def refresh(self) -> None:
        """Bring the controls and the log into line with the game, after whatever the player does."""

    @property
    def running(self) -> bool:
        """Whether anything is moving. While nothing is, there are no ticks and nothing is sent."""
        return False

    @property
    def has_unsaved_progress(self) -> bool:
        """Whether starting again would lose something that the player would want to be asked about."""
        return False

    def keep_game(self) -> None:
        """Put the game on file, if it is one that can be continued."""

    def on_tick(self, seconds: float) -> None:
        """Move on by some time. Call `refresh` from here if the controls or the log change."""

    def on_key(self, key: str) -> None:
        if key in self.keys:
            self.keys[key]()

    def on_pointer(self, pointer: Pointer) -> None:
        pass

    def open(self) -> None:
        """Call this last in `__init__`, once the controls exist."""
        if earlier := take_place(self):
            self._take_over(earlier)
        self.act(self.reload_rules)

    def _take_over(self, earlier: "Panel") -> None:
        """A notebook that was saved before its cell was rerun still asks for the old box after a reload."""
        earlier._keep()
        earlier.halted = True
        self._boxes += earlier._boxes
        for box in earlier._boxes:
            box.children = self.box.children

    def reload_rules(self) -> None:
        """Start again with the learner's newest answers."""
        self.rules = record.learner_rules(self.chapter.name, drafts=self.use_drafts.value)
        self.drafts = set()
        if self.use_drafts.value:
            progress = record.load()
            self.drafts = {name for name in self.rules.yours if progress.of(name).draft}
        passed = len(self.rules.yours) - len(self.drafts)
        badge = f"{passed} of {len(self.chapter.exercises)} rules are yours"
        if self.drafts:
            badge += f", {len(self.drafts)} unfinished"
        self.write_heading(self.chapter.title, badge)
        self.halted = False
        self._is_frozen = False
        self._frame = None
        self.tell(None)
        self.restart()
        self._started = True

    def write_heading(self, title: str, badge: str = "") -> None:
        self.heading.value = (
            f'<div class="questbook-heading"><b>{escape(title)}</b>'
            f'<span class="questbook-badge">{badge}</span><span class="questbook-keys">'
            f'<span class="questbook-key-help">{escape(self.key_help)}</span>'
            '<span class="questbook-click-first">Click the game to use the keyboard</span>'
            "</span></div>"
        )

    def start_again(self) -> None:
        """For a New game button. One slip of a finger does not end a game."""
        self.before_leaving(self.abandon)

    def abandon(self) -> None:
        """Give this game up for a new one."""
        self.reload_rules()

    def before_leaving(self, leave: Callable[[], None]) -> None:
        if self._started and not self.halted and self.has_unsaved_progress:
            self.ask(LEAVING, leave)
        else:
            leave()

    def ask(self, question: str, if_yes: Callable[[], None]) -> None:
        """The game waits. Whatever the player does next, other than to agree, means no."""
        self._question.value = question
        self._if_yes = if_yes

    def _switch_rules(self) -> None:
        wanted = self.use_drafts.value

        def switch() -> None:
            self.use_drafts.value = wanted
            self._guarded(self.reload_rules)

        self.use_drafts.value = not wanted
        self.before_leaving(switch)

    def button(self, text: str, action: Callable[[], object], key: str = "", **traits: Any) -> widgets.Button:
        """A button, and the key that presses it whenever it is enabled."""
        button = widgets.Button(description=text, **traits)
        button.on_click(lambda _: self.act(action))
        if key:
            self.bind(key, button)
        return button

    def bind(self, key: str, button: widgets.Button) -> None:
        def press() -> None:
            if not button.disabled:
                button.click()

        button.tooltip = f"Key: {_key_name(key)}"
        self._button_keys.add(key)
        self.keys[key] = press

    def text_box(
        self, placeholder: str, submit: Callable[[str], object], width: str = "180px"
    ) -> widgets.Text:
        """A box that Enter jumps to from the board. Enter again submits it, and goes back to the board."""
        name = f"questbook-box-{len(self.text_boxes)}"
        self.text_boxes[name] = submit
        box = widgets.Text(placeholder=placeholder, continuous_update=False, layout={"width": width})
        return box.add_class("questbook-typing").add_class(name)

    def watch(self, widget: widgets.Widget, action: Callable[[], object]) -> None:
        """Act when the player changes a control. Changes that the panel makes itself are ignored."""

        def on_change(change: object) -> None:
            if not self._acting:
                self.act(action)

        widget.observe(on_change, "value")

    def tell(self, card: cards.Card | None) -> None:
        self.notice.value = card.html if card else ""
        reveal(self.notice, card is not None)

    def write_log(self, lines: Sequence[str]) -> None:
        text = escape("\n".join(lines[-LOG_LINES:]))
        self.log.value = f'<div class="questbook-log" role="log" aria-live="polite"><div>{text}</div></div>'

    def act(self, action: Callable[[], object]) -> None:
        if self._acting:
            # A key pressed a button. ipywidgets would swallow an error on the way back, so catch it here.
            if not self.halted:
                self._guarded(action)
            return
        starts_again = action in (self.reload_rules, self.start_again, self._switch_rules)
        if self.halted and not starts_again:
            # A rule that has failed once would only fail again, perhaps after another wait.
            return
        was_running = self._is_running()
        self._if_yes = None
        self.tell(None)
        # Until there is a game there is nothing to act on, so try again to start one, or say again why not.
        self._guarded(action if self._started or starts_again else self.reload_rules)
        if self._started and not self._is_frozen:
            self._guarded(self.refresh)
        reveal(self._question_row, self._if_yes is not None)
        if not was_running:
            self._pacer.restart_clock()
        self.redraw()
        self._keep()

    def advance(self, seconds: float) -> None:
        """One tick. The browser asks for these, and tests call it directly."""
        if self._is_running():
            self._guarded(lambda: self.on_tick(seconds))
        self.redraw(answers_tick=True)
        if not self.canvas.is_running or monotonic() > self._next_checkpoint:
            self._keep()

    def redraw(self, *, answers_tick: bool = False) -> None:
        if self._started and not self._is_frozen:
            self._frame = None
            self._guarded(self._draw)
        self._is_frozen = self.halted
        self.canvas.show(self._frame or self._stand_by(), self._is_running(), answers_tick=answers_tick)

    def _draw(self) -> None:
        self._frame = self.frame()

    def _keep(self) -> None:
        self._next_checkpoint = monotonic() + SECONDS_BETWEEN_CHECKPOINTS
        if self._started and not self.halted:
            self._guarded(self.keep_game)

    def handle(self, event: dict[str, Any]) -> None:
        """Deal with one message from the browser."""
        match event:
            case {"kind": "ticks", "count": count}:
                self._pacer.allow(count)
            case {"kind": "key", "key": key} if self._if_yes:
                self.act(self._if_yes if key == "y" else _nothing)
            case {"kind": "key", "key": key} if self.halted:
                if key in self._button_keys:
                    self.keys[key]()
            case {"kind": "key", "key": key}:
                self.held.add(key)
                self.act(lambda: self.on_key(key))
            case {"kind": "submit", "box": box, "text": text}:
                self.act(lambda: self.text_boxes[box](text))
            case {"kind": "release", "key": key}:
                self.held.discard(key)
            case {"kind": "blur"}:
                self.held.clear()
                self._keep()
            case {"kind": "pointer", "pointer": ["down", *where]}:
                self.act(lambda: self.on_pointer(Pointer("down", *where)))
            case {"kind": "pointer", "pointer": pointer} if self._started and not self.halted:
                self._guarded(lambda: self.on_pointer(Pointer(*pointer)))
                self.redraw()
                if pointer[0] == "up":
                    self._keep()
            case {"kind": "hello"}:
                self.held.clear()
                self.canvas.forget()
                self.redraw()

    def _paced_tick(self, seconds: float) -> bool:
        self.advance(seconds)
        return self.canvas.is_running

    def _is_running(self) -> bool:
        return not (self.halted or self._if_yes) and self._started and self.running

    def _guarded(self, action: Callable[[], object]) -> None:
        # An error in a widget's callback is otherwise shown nowhere that a learner would look.
        was_acting = self._acting
        self._acting = True
        # A check has bounded what a passed rule gives. A draft may give anything.
        watchdog = watched() if self.use_drafts.value else nullcontext()
        try:
            with guarded(), watchdog:
                action()
        except QuestbookError as refusal:
            if not self.halted:
                self.tell(cards.framed(cards.AMBER, str(refusal)))
            if isinstance(refusal, MissingRule):
                self.halted = True
        except LEARNER_FAULTS as error:
            self.errors.append(error)
            if not self.halted:
                self.tell(self._error_card(error))
            self.halted = True
            # Whatever a runaway loop piled up would stay in memory with the error.
            clear_frames(error.__traceback__)
            if isinstance(error, Stopped):
                self._is_frozen = True
        finally:
            self._acting = was_acting

    def _error_card(self, error: BaseException) -> cards.Card:
        return stopped_card(error, self.chapter, cast(Rules, self.rules), self.drafts)

    def _stand_by(self) -> Frame:
        width, height = self.size
        message = label("The board cannot be drawn yet. The note below says why.", 18)
        return Frame(
            self.size, [block("#39405c").stretched(0, 0, width, height), message.at(width / 2, height / 2)]
        )


def _nothing() -> None:
    pass


def _key_name(key: str) -> str:
    if key == " ":
        return "Space"
    return key.upper() if len(key) == 1 else key


def row(*children: widgets.Widget) -> widgets.HBox:
    """Controls side by side, wrapping when the panel is narrow."""
    return widgets.HBox(children).add_class("questbook-row")


def reveal(widget: widgets.Widget, shown: bool) -> None:
    widget.layout.display = None if shown else "none"
