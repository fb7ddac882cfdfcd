"""The controls: a table with a painted, moving board."""

from games.your_own_game import board
from games.your_own_game.bots import careful
from games.your_own_game.engine import HoardRules, new_game
from questbook.screen.sprites import Frame
from questbook.tabletop import Table

MOVE_SECONDS = 0.9


class HoardPanel(Table):
    rules: HoardRules
    key_help = "Keys: 1 to 4 move, B bot, N new game"
    chapter_name = "your_own_game"
    uses_chapter_rules = True

    def __init__(self, seed: int | None) -> None:
        self.last_move = ""
        self.progress = 1.0
        super().__init__(
            lambda seed: new_game(self.rules, seed),
            bot=careful,
            click=lambda game, x, y: self.rules.treasure_under(x, y),
            seed=seed,
        )

    def restart(self) -> None:
        self.last_move = ""
        self.progress = 1.0
        super().restart()

    def play(self, move: str) -> None:
        super().play(move)
        self.last_move = move
        self.progress = 0.0

    @property
    def running(self) -> bool:
        return self.progress < 1

    def on_tick(self, seconds: float) -> None:
        self.progress = min(1.0, self.progress + seconds / MOVE_SECONDS)

    def frame(self) -> Frame:
        return Frame(self.size, board.stamps(self.game, self.last_move, self.progress) + self.banner())
