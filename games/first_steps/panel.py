"""The controls."""

from functools import partial

from games.first_steps import art, board
from games.first_steps.engine import BridgeRules, new_game
from games.first_steps.state import MOVES
from questbook.game import settled
from questbook.screen.checkpoints import Checkpoint, Replay
from questbook.screen.continuing import KeptPanel
from questbook.screen.panel import row
from questbook.screen.sprites import Frame


class BridgePanel(KeptPanel):
    rules: BridgeRules
    size = art.SIZE
    kept_as = Replay
    key_help = "Keys: C chop, S sell, P pay"

    def __init__(self, seed: int | None) -> None:
        super().__init__("first_steps")
        self.seed = seed
        moves = {"chop": "Chop wood", "sell": "Sell logs", "pay": "Pay the troll"}
        self.buttons = {
            move: self.button(text, partial(self.play, move), move[0]) for move, text in moves.items()
        }
        self.controls.children = [row(*self.buttons.values(), self.button("New game", self.start_again, "n"))]
        self.open()

    def restart(self) -> None:
        self._begin(settled(self.seed))

    def _begin(self, seed: int) -> None:
        self.game = new_game(self.rules, seed)
        self.game_seed = seed
        self.moves: list[int] = []
        self.came_from = self.place = "start"
        self.progress = 1.0

    def play(self, move: str) -> None:
        self.game.apply(move)
        self.moves.append(MOVES.index(move))
        self.came_from = self.place
        self.place = "over" if self.game.finished else move
        self.progress = board.ARRIVAL if self.came_from == self.place else 0.0

    @property
    def in_progress(self) -> bool:
        return bool(self.moves) and not self.game.finished

    def snapshot(self) -> Checkpoint[Replay]:
        caption = f"Logs: {self.game.state.logs}, coins: {self.game.state.coins}"
        return Checkpoint(caption, Replay(self.game_seed, self.moves, caption))

    def restore(self, kept: Replay) -> None:
        self._begin(kept.seed)
        for number in kept.moves:
            # With a lower toll, a try at paying that once failed would now end the game.
            if MOVES[number] != "pay":
                self.play(MOVES[number])
        self.progress = 1.0
        if self.snapshot().game.text != kept.text:
            self.note_changed_rules()

    def refresh(self) -> None:
        self.write_log(self.game.state.log)

    @property
    def running(self) -> bool:
        return self.progress < 1

    def on_tick(self, seconds: float) -> None:
        self.progress = min(1.0, self.progress + seconds / (2.5 if self.game.finished else 1.2))

    def frame(self) -> Frame:
        return board.picture(self.game, self.came_from, self.place, self.progress)
