"""The controls."""

from functools import partial

from games.first_steps import art, board
from games.first_steps.engine import BridgeRules, new_game
from questbook.screen.panel import Panel, row
from questbook.screen.sprites import Frame


class BridgePanel(Panel):
    rules: BridgeRules
    size = art.SIZE
    key_help = "Keys: C chop, S sell, P pay"

    def __init__(self, seed: int | None) -> None:
        super().__init__("first_steps")
        self.seed = seed
        moves = {"chop": "Chop wood", "sell": "Sell logs", "pay": "Pay the troll"}
        self.buttons = {
            move: self.button(text, partial(self.play, move), move[0]) for move, text in moves.items()
        }
        self.controls.children = [
            row(*self.buttons.values(), self.button("New game", self.reload_rules, "n"))
        ]
        self.open()

    def restart(self) -> None:
        self.game = new_game(self.rules, self.seed)
        self.came_from = self.place = "start"
        self.progress = 1.0

    def play(self, move: str) -> None:
        self.game.apply(move)
        self.came_from = self.place
        self.place = "over" if self.game.finished else move
        self.progress = board.ARRIVAL if self.came_from == self.place else 0.0

    def refresh(self) -> None:
        self.write_log(self.game.state.log)

    @property
    def running(self) -> bool:
        return self.progress < 1

    def on_tick(self, seconds: float) -> None:
        self.progress = min(1.0, self.progress + seconds / (2.5 if self.game.finished else 1.2))

    def frame(self) -> Frame:
        return board.picture(self.game, self.came_from, self.place, self.progress)
