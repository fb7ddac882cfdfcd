"""Runs a duel: rolls the dice, and calls the rules in the order that the design gives."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.arena_duel import content, narration, roster
from games.arena_duel.rules import DuelRules
from games.arena_duel.state import Contender, Event, Fighter, Options, State
from questbook.core.errors import IllegalMove
from questbook.game import seeded

# The computer plays both sides, so a move only says how far to go. Only a watched round is recorded.
WATCH_ROUND = "round"
FINISH = "finish"


class Duel:
    """`contenders` come from `roster.pairing`."""

    def __init__(self, rules: DuelRules, contenders: tuple[Contender, Contender], dice: Random) -> None:
        self.rules = rules
        self.dice = dice
        self.contenders = left, right = contenders
        enter = self.rules.enter_arena
        self.state = State((left.sheet, right.sheet), (enter(dict(left.sheet)), enter(dict(right.sheet))))

    @property
    def sides(self) -> Sequence[str]:
        return [sheet["name"].lower() for sheet in self.state.sheets]

    @property
    def rounds(self) -> int:
        return self.state.rounds

    @property
    def finished(self) -> bool:
        return self.state.finished

    @property
    def winner(self) -> str | None:
        return None if self.state.winner is None else self.sides[self.state.winner]

    def legal_moves(self) -> Sequence[str]:
        return () if self.finished else (WATCH_ROUND, FINISH)

    def apply(self, move: Any) -> None:
        if self.finished:
            raise IllegalMove("This duel is over. Start a new one.")
        if isinstance(move, str) and move in (WATCH_ROUND, FINISH):
            self._fight(watched=move == WATCH_ROUND)
        else:
            raise IllegalMove(f'The computer plays both sides. Say "{WATCH_ROUND}" or "{FINISH}".')

    def result(self) -> tuple[str, int]:
        """Fight to the end unseen, and give the winner's name and the number of rounds."""
        state = self.state
        if not state.finished:
            self._fight(watched=False)
        if state.winner is None:
            return content.NOBODY, state.rounds
        return state.sheets[state.winner]["name"], state.rounds

    def text(self) -> str:
        return "\n".join(narration.summary(self.state, self.rules))

    def _fight(self, *, watched: bool) -> None:
        """One round if it is watched, and otherwise all of them. Simulations spend their time here."""
        state = self.state
        rules = self.rules
        roll = self.dice.random
        turn_order = rules.turn_order
        choose_action = rules.choose_action
        take_action = rules.take_action
        end_of_round = rules.end_of_round
        left, right = state.fighters
        has_tactics = any(each.tactics for each in self.contenders)
        before = self._snapshot() if watched else ()
        for number in range(state.rounds + 1, content.MOST_ROUNDS + 1):
            state.rounds = number
            first, second = turn_order(0 if roll() < 0.5 else 1, left, right)
            for actor, foe in ((first, second), (second, first)):
                action = choose_action(actor)
                if has_tactics and action != "pass":
                    action = self._ask_tactics(actor, foe, action, actor is first)
                    if state.foul:
                        if watched:
                            self._record(actor, "foul", before)
                        self._end(int(foe is right))
                        return
                outcome = take_action(action, actor, foe, roll(), roll())
                if watched:
                    kind = actor["special"] if outcome == "special" else outcome
                    before = self._record(actor, kind, before)
                if foe["health"] <= 0:
                    self._end(int(actor is right))
                    return
            end_of_round(left)
            end_of_round(right)
            if watched:
                bled = [each["health"] for each in before] != [left["health"], right["health"]]
                self._record(left, "bleed" if bled else "rest", before)
            if left["health"] <= 0 or right["health"] <= 0:
                self._end(_survivor(left, right))
                return
            if watched and number < content.MOST_ROUNDS:
                return
        self._end(None)

    def _ask_tactics(self, actor: Fighter, foe: Fighter, usual: str, goes_first: bool) -> Any:
        side = int(actor is self.state.fighters[1])
        tactics = self.contenders[side].tactics
        if tactics is None:
            return usual
        # Tactics get copies, so that they cannot win by changing the numbers.
        action = tactics({**actor, "goes_first": goes_first}, {**foe, "goes_first": not goes_first})
        if foul := _foul(action, actor):
            self.state.foul = f"{actor['name']}'s tactics {foul}."
        return action

    def _snapshot(self) -> tuple[Fighter, ...]:
        return tuple(map(dict, self.state.fighters))

    def _record(self, actor: Fighter, kind: str, before: tuple[Fighter, ...]) -> tuple[Fighter, ...]:
        state = self.state
        after = self._snapshot()
        state.events.append(Event(state.rounds, int(actor is state.fighters[1]), kind, before, after))
        return after

    def _end(self, winner: int | None) -> None:
        self.state.finished = True
        self.state.winner = winner


def _survivor(left: Fighter, right: Fighter) -> int | None:
    if left["health"] > 0:
        return 0
    if right["health"] > 0:
        return 1
    return None


def _foul(action: Any, fighter: Fighter) -> str:
    if type(action) is not str or action not in ("attack", "drink", "special"):
        return f'said {action!r:.40}, and not "attack", "drink" or "special"'
    if action == "special" and fighter["cooldown"] > 0:
        return "chose the special before its cooldown was over"
    if action == "drink" and fighter["potions"] <= 0:
        return "chose to drink with no potion left"
    if action == "drink" and fighter["bleeding"] > 0:
        return "chose to drink while bleeding"
    return ""


def new_game(rules: DuelRules, seed: int | None = None, **options: Any) -> Duel:
    return Duel(rules, roster.pairing(Options.chosen(**options), rules), seeded(seed))


def recorded_duel(rules: DuelRules, seed: int | None = None, **options: Any) -> Duel:
    """A whole duel, with every event kept."""
    duel = new_game(rules, seed, **options)
    while not duel.finished:
        duel.apply(WATCH_ROUND)
    return duel
