"""A panel for any game: a board, a button and a key for each legal move, and a bot to take a turn."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from random import Random
from typing import Any
from zlib import crc32

import ipywidgets as widgets
from matplotlib import rc_context

from questbook import cards
from questbook.checking.live.guarding import count_steps_in
from questbook.core.errors import IllegalMove, QuestbookError
from questbook.game import BOT_SEED_OFFSET, Bot, seeded
from questbook.notebook.flaws import Flaw, account_card, account_of
from questbook.screen.checkpoints import Checkpoint, Replay
from questbook.screen.continuing import KeptPanel
from questbook.screen.panel import LOG_LINES, Pointer, reveal, row
from questbook.screen.pen import INK, wrap
from questbook.screen.sprites import Frame, Plot, Stamp, block, label
from questbook.tabletop.parts import bot_move, make_game, moves_of, shortened, text_of

WIDTH = 800
HEIGHT = 360
KEYS = "1234567890"
MOST_BUTTONS = 24
MOST_LISTED = 1_000
MOST_TEXT_LINES = 11


class Table(KeptPanel):
    """`new_game(seed)` makes a game, and `draw(ax, game)` draws it, on axes 800 wide and 360 high.

    `click(game, x, y)` returns the move that a click means, or None. `bot(game, rng)` returns a move.
    `controls` are widgets of one's own, which can call `new_game` and `move`.
    """

    size = (WIDTH, HEIGHT)
    kept_as = Replay
    key_help = "Keys: numbers move, N new game"
    chapter_name = "your_own_game"
    uses_chapter_rules = False

    def __init__(
        self,
        new_game: Callable[[int], Any],
        draw: Callable[..., object] | None = None,
        bot: Bot | None = None,
        *,
        click: Callable[[Any, float, float], Any] | None = None,
        controls: Sequence[widgets.Widget] = (),
        title: str = "My game",
        seed: int | None = None,
    ) -> None:
        super().__init__(self.chapter_name)
        self.make = new_game
        self.draw = draw
        self.bot = bot
        self.click = click
        self.title = str(title)
        self.seed = seed
        self.game: Any = None
        self.slots: list[Any] = []
        self.buttons: list[widgets.Button] = []
        self.picture: Frame | None = None
        self.move_row = row()
        self.move_list = widgets.Dropdown()
        # A laptop has room for few rows of buttons. Half of the third shows, to say that they scroll.
        self.move_row.layout = {"max_height": "82px", "overflow": "hidden auto"}
        self.long_row = row(self.move_list, self.button("Play this move", self._play_listed))
        reveal(self.long_row, False)
        reveal(self.use_drafts, self.uses_chapter_rules)
        self.bot_button = self.button("Bot's move", self._play_bot, "b")
        reveal(self.bot_button, bot is not None)
        others = row(self.button("New game", self.start_again, "n"), self.bot_button, *controls)
        self.controls.children = [self.move_row, self.long_row, others]
        self.open()

    def act(self, action: Callable[[], object]) -> None:
        # A cell that was run since the last move may have defined one of their helpers anew.
        count_steps_in([self.make, self.draw, self.bot, self.click])
        super().act(action)

    def new_game(self) -> None:
        """Start again, without asking."""
        self.act(self.reload_rules)

    def move(self, move: Any) -> None:
        """Play a move, as its button does."""
        self.act(partial(self.play, move))

    def restart(self) -> None:
        if not self.uses_chapter_rules:
            self.write_heading(shortened(self.title, 60))
        dice = seeded(self.seed)
        self._begin(dice.getrandbits(32) if self.seed is None else self.seed)

    def _begin(self, seed: int) -> None:
        self.game_seed = seed
        self.played: list[int] = []
        self.game = None
        self.slots = []
        self.lines: list[str] = []
        self.bot_rng = Random(seed + BOT_SEED_OFFSET)
        self.game = make_game(self.make, seed)
        self._note()

    def play(self, move: Any) -> None:
        if not self._is_playable:
            return
        if self.game.finished:
            raise IllegalMove("The game is over. Press N.")
        moves = moves_of(self.game)
        if move not in moves:
            raise IllegalMove(f"You cannot play {move} now.")
        # A click may give 2.0 for the move 2, and the game should get its own.
        self._apply(moves, moves.index(move))

    def _apply(self, moves: list[Any], index: int) -> None:
        self.game.apply(moves[index])
        self.played.append(index)
        self._note()

    @property
    def kind(self) -> str:
        if self.uses_chapter_rules:
            return self.chapter.name
        maker = getattr(self.make, "__name__", "")
        return f"table-{crc32(ascii([self.title, maker]).encode()):x}"

    @property
    def in_progress(self) -> bool:
        return self._is_playable and bool(self.played) and not self.game.finished

    def snapshot(self) -> Checkpoint[Replay]:
        """A move may be any object, so it is kept as its place among the legal ones."""
        text = self.lines[-1]
        caption = shortened(f"Move {len(self.played)}: {' '.join(text.split())}", 70)
        return Checkpoint(caption, Replay(self.game_seed, self.played, text))

    def restore(self, kept: Replay) -> None:
        self._begin(kept.seed)
        for index in kept.moves:
            moves = [] if self.game.finished else moves_of(self.game)
            if index >= len(moves):
                break
            self._apply(moves, index)
        if self.snapshot().game != kept:
            self.note_changed_rules()

    def on_pointer(self, pointer: Pointer) -> None:
        if self.click and self._is_playable:
            move = self.click(self.game, pointer.x, pointer.y)
            if move is not None:
                self.play(move)

    def refresh(self) -> None:
        self.picture = None
        moves = []
        if self._is_playable and not self.game.finished:
            moves = moves_of(self.game)
        if len(moves) > MOST_LISTED:
            raise QuestbookError(
                f"A table lists {MOST_LISTED:,} moves at most, and there are {len(moves):,}."
            )
        listed = len(moves) > MOST_BUTTONS
        # While all the moves seen so far fit on the number keys, each keeps its key from turn to turn.
        seen = self.slots + [move for move in moves if move not in self.slots]
        self.slots = seen if len(seen) <= len(KEYS) else moves
        self._show_buttons([] if listed else self.slots, moves)
        self.move_list.options = [(str(move), index) for index, move in enumerate(moves) if listed]
        self.move_list.index = 0 if listed else None
        reveal(self.long_row, listed)
        self.bot_button.disabled = not (self.bot and moves)
        self.write_log(self.lines)

    def frame(self) -> Frame:
        if self.picture is None:
            stamps = [block("#f6efdc").stretched(0, 0, WIDTH, HEIGHT)]
            if self.game is not None:
                stamps += self._drawn() if self.draw else self._written()
            self.picture = Frame(self.size, stamps + self.banner())
        return self.picture

    def banner(self) -> list[Stamp]:
        """Says who has won, once the game is over."""
        if self.game is None or not self.game.finished:
            return []
        words = "Nobody wins" if self.game.winner is None else f"Winner: {self.game.winner}"
        shade = block(INK).stretched(0, 0, WIDTH, 44, alpha=0.8)
        return [shade, label(words[:200], 24, "#ffd447").at(WIDTH / 2, 22)]

    @property
    def _is_playable(self) -> bool:
        return self.game is not None and not self.halted

    @cached_property
    def _plot(self) -> Plot:
        return Plot(WIDTH, HEIGHT, (0, WIDTH, 0, HEIGHT), is_artwork=True)

    def _drawn(self) -> list[Stamp]:
        def draw(ax: Any) -> None:
            # A price such as "$5 or $9" is text, and not a formula.
            with rc_context({"text.parse_math": False}):
                if self.draw:
                    self.draw(ax, self.game)

        return [self._plot.draw(draw).at(0, 0)]

    def _written(self) -> list[Stamp]:
        text = self.lines[-1][:2000] if self.lines else ""
        lines = [each for line in text.split("\n") for each in wrap(line, 19, 740, "bold")][:MOST_TEXT_LINES]
        top = HEIGHT / 2 + 13 * len(lines)
        return [label(line, 19, INK, None).at(WIDTH / 2, top - 26 * n) for n, line in enumerate(lines)]

    def _note(self) -> None:
        self.lines = [*self.lines[-LOG_LINES:], text_of(self.game)]

    def _show_buttons(self, shown: list[Any], legal: list[Any]) -> None:
        for index in range(len(self.buttons), len(shown)):
            self.buttons.append(self.button("", partial(self._play_slot, index), KEYS[index : index + 1]))
        for index, button in enumerate(self.buttons):
            button.disabled = index >= len(shown) or shown[index] not in legal
            if index < len(shown):
                key = f"{KEYS[index]}: " if index < len(KEYS) else ""
                button.description = key + shortened(str(shown[index]), 40)
        self.move_row.children = self.buttons[: len(shown)]

    def _play_slot(self, index: int) -> None:
        if index < len(self.slots):
            self.play(self.slots[index])

    def _play_listed(self) -> None:
        if self.move_list.value is not None:
            self._play_slot(self.move_list.value)

    def _play_bot(self) -> None:
        if self.bot and self._is_playable:
            move = bot_move(self.game, self.bot, self.bot_rng)
            self.play(move)

    def _guarded(self, action: Callable[[], object]) -> None:
        def halting_on_flaws() -> None:
            try:
                action()
            except Flaw as flaw:
                self.tell(account_card("The game stopped.", str(flaw)))
                self.halted = True

        super()._guarded(halting_on_flaws)

    def _error_card(self, error: BaseException) -> cards.Card:
        if self.uses_chapter_rules:
            return super()._error_card(error)
        return account_card(
            "The game stopped.", f"{account_of(error)}\nMend it, save, and run this cell again."
        )
