"""Runs the toll bridge by calling the rules that it is handed."""

from typing import Protocol

from games.first_steps.content import LOGS_A_CHOP
from games.first_steps.state import MOVES, Journey
from questbook.core.errors import IllegalMove
from questbook.game import RuleSet, seeded


class BridgeRules(RuleSet, Protocol):
    """The rules that the game is handed: one for each exercise."""

    @property
    def HERO_NAME(self) -> str: ...
    @property
    def TUNIC_COLOR(self) -> str: ...
    @property
    def TOLL(self) -> int: ...
    def sale_price(self, logs: int) -> int: ...
    def coins_left(self, coins: int, price: int) -> int: ...
    def greeting(self, name: str) -> str: ...
    def coins_needed(self, coins: int, toll: int) -> int: ...
    def shout(self, words: str) -> str: ...
    def purse_text(self, coins: int) -> str: ...
    def sell_logs(self, coins: int, logs: int) -> int: ...


def new_game(rules: BridgeRules, seed: int | None = None) -> "TollBridge":
    return TollBridge(rules, seed)


class TollBridge:
    sides = ("player",)

    def __init__(self, rules: BridgeRules, seed: int | None) -> None:
        self.rules = rules
        self.rng = seeded(seed)
        self.rounds = 0
        self.state = Journey(rules.greeting(rules.HERO_NAME))
        self.state.log += [
            f'The troll says "{self.state.troll_says}"',
            f"He wants {rules.TOLL} coins. Chop some logs, sell them, and pay him.",
        ]

    @property
    def finished(self) -> bool:
        return self.state.crossed

    @property
    def winner(self) -> str | None:
        return "player" if self.finished else None

    def legal_moves(self) -> list[str]:
        if self.finished:
            return []
        return [move for move in MOVES if move != "sell" or self.state.logs]

    def apply(self, move: str) -> None:
        if self.finished:
            raise IllegalMove("You are over the bridge. Start a new game to play again.")
        if move not in MOVES:
            raise IllegalMove("Chop, sell or pay.")
        if move not in self.legal_moves():
            raise IllegalMove("You have no logs to sell. Chop some first.")
        actions = {"chop": self._chop, "sell": self._sell, "pay": self._pay}
        news = actions[move]()
        self.state.log.append(news)
        self.rounds += 1

    def text(self) -> str:
        state = self.state
        return (
            f'Logs: {state.logs}. {self.rules.purse_text(state.coins)}. The troll says "{state.troll_says}"'
        )

    def _chop(self) -> str:
        self.state.logs += self.rng.choice(LOGS_A_CHOP)
        return f"{self.rules.HERO_NAME} swings the axe. Logs: {self.state.logs}."

    def _sell(self) -> str:
        state = self.state
        state.coins = self.rules.sell_logs(state.coins, state.logs)
        state.logs = 0
        return f"{self.rules.HERO_NAME} sells the logs. {self.rules.purse_text(state.coins)}."

    def _pay(self) -> str:
        state = self.state
        rules = self.rules
        if needed := rules.coins_needed(state.coins, rules.TOLL):
            state.troll_says = rules.shout(f"bring me {needed} more")
            return f"The troll roars: {state.troll_says}"
        state.coins = rules.coins_left(state.coins, rules.TOLL)
        state.crossed = True
        state.troll_says = rules.shout("over you go")
        return f"{rules.HERO_NAME} pays, and crosses the bridge! {rules.purse_text(state.coins)}."
