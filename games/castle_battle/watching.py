"""A battle that also notes what happens in it, for the board to act out and the log to tell."""

from collections.abc import Callable

from games.castle_battle.engine import CastleBattle
from games.castle_battle.rules import CastleRules
from games.castle_battle.state import Assign, Castle, Create, Event, Move, Options


class WatchedBattle(CastleBattle):
    def __init__(self, rules: CastleRules, seed: int | None, options: Options) -> None:
        self.events: list[Event] = []
        super().__init__(rules, seed, options)

    def _give_order(self, move: Move) -> None:
        super()._give_order(move)
        if isinstance(move, Create):
            self._note("create", self.mover, peon=" ".join(move.name.split()))
        elif isinstance(move, Assign):
            self._note("assign", self.mover, peon=move.name, job=move.job)

    def _work(self) -> None:
        self._note_changes(super()._work, to_itself="repair", to_another="attack")

    def _computer_strikes(self) -> None:
        self._note_changes(super()._computer_strikes, to_itself="mend", to_another="bombard")

    def _leave_standing(self, left: list[Castle]) -> None:
        for castle in self.state.standing:
            if castle not in left:
                self._note("fall", castle, target=castle["name"])
        super()._leave_standing(left)

    def _note(self, kind: str, castle: Castle, target: str = "", peon: str = "", job: str = "") -> None:
        self.events.append(
            Event(kind, self.rounds + 1, castle["name"], self.state.hit_points, target, 0, peon, job)
        )

    def _note_changes(self, act: Callable[[], None], to_itself: str, to_another: str) -> None:
        """One event for each castle that has really changed, so that a learner's bug shows on the board."""
        told = list(self.state.hit_points)
        act()
        for index, castle in enumerate(self.state.castles):
            if change := castle["hit_points"] - told[index]:
                told[index] = castle["hit_points"]
                kind = to_itself if castle is self.mover else to_another
                self.events.append(
                    Event(kind, self.rounds + 1, self.mover["name"], tuple(told), castle["name"], change)
                )
