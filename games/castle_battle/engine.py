"""Runs a battle by calling the rules that it is handed."""

from functools import cache
from random import Random
from typing import Any

from games.castle_battle import content, narration
from games.castle_battle.state import Assign, Battle, Castle, Create, Event, Move, Options, Wait
from questbook.errors import IllegalMove
from questbook.rules import Rules


def new_game(rules: Rules, seed: int | None = None, **options: Any) -> "CastleBattle":
    return CastleBattle(rules, seed, Options.chosen(**options) if options else Options())


@cache
def side_names(combatants: tuple[str, ...]) -> tuple[str, ...]:
    names = ["player" if seat == "human" else "computer" for seat in combatants]
    return tuple(
        f"{name} {names[: index + 1].count(name)}" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    )


class CastleBattle:
    def __init__(self, rules: Rules, seed: int | None, options: Options) -> None:
        self.rules, self.options, self.rng = rules, options, Random(seed)
        self.sides = side_names(tuple(options.combatants))
        castles = [
            {"name": side, "hit_points": content.STARTING_HIT_POINTS, "barracks": []} for side in self.sides
        ]
        self.state = Battle(castles, standing=castles[:])
        if any(map(is_human, castles)):
            self._play_computers()

    @property
    def rounds(self) -> int:
        return self.state.rounds

    @property
    def finished(self) -> bool:
        return self.state.finished

    @property
    def winner(self) -> str | None:
        return self.state.winner

    @property
    def mover(self) -> Castle:
        """The castle whose turn it is. It is a computer's only when no human is left."""
        return self.state.standing[self.state.turn]

    def rivals(self, castle: Castle) -> list[Castle]:
        return [other for other in self.state.standing if other is not castle]

    def spare_name(self) -> str:
        """A name that none of the mover's peons has."""
        barracks, names = self.mover["barracks"], content.PEON_NAMES
        taken = {peon["name"].lower() for peon in barracks}
        number = len(barracks)
        while True:
            lap, index = divmod(number, len(names))
            name = f"{names[index]} {lap + 1}" if lap else names[index]
            if name.lower() not in taken:
                return name
            number += 1

    def legal_moves(self) -> list[Move]:
        """Any free name will do for a new peon, so one stands for them all."""
        if self.finished:
            return []
        if not is_human(self.mover):
            return [Wait()]
        moves: list[Move] = [Create(self.spare_name())]
        rivals = self.rivals(self.mover)
        for peon in self.mover["barracks"]:
            moves.append(Assign(peon["name"], "repair"))
            moves += [Assign(peon["name"], "attack", rival["name"]) for rival in rivals]
        return moves

    def apply(self, move: Move) -> None:
        if self.finished:
            raise IllegalMove("This battle is over. Start a new game to play again.")
        if not is_human(self.mover):
            if not isinstance(move, Wait):
                raise IllegalMove("Only computers are left. Watch the next round, or start a new game.")
        else:
            self._give_order(self.mover, move)
            self._work(self.mover)
            self._end_turn()
        self._play_computers()

    def text(self) -> str:
        return narration.summary(self.state, self.rules)

    def _give_order(self, castle: Castle, move: Move) -> None:
        if isinstance(move, Create):
            name = " ".join(move.name.split())
            taken = [each.lower() for each in self.rules.peon_names(castle["barracks"])]
            if (problem := self.rules.name_problem(name, taken)) != "fine":
                raise IllegalMove(content.NAME_PROBLEMS.get(problem, f"That name was refused: {problem}."))
            self.rules.enlist(castle["barracks"], name)
            self._record("create", castle, peon=name)
        elif isinstance(move, Assign):
            self._assign(castle, move)
        else:
            raise IllegalMove("It is your turn: create a peon, or give one a job.")

    def _assign(self, castle: Castle, move: Assign) -> None:
        peon = self.rules.find_peon(castle["barracks"], move.name)
        if peon is None:
            raise IllegalMove(f"You have no peon called {move.name[:40]}. Create one first.")
        if move.job not in content.JOBS:
            raise IllegalMove("A peon's job is either attack or repair.")
        if move.target not in [None, *(rival["name"] for rival in self.rivals(castle))]:
            raise IllegalMove("Choose another castle, and one that is still standing, as the target.")
        self.rules.set_job(peon, move.job)
        peon["target"] = move.target
        self._record("assign", castle, peon=move.name, job=move.job)

    def _work(self, castle: Castle) -> None:
        work_amount, do_work, options = self.rules.work_amount, self.rules.do_work, self.options
        castles, usual = self.state.castles, self._chosen_target(castle)
        standing = {each["name"]: each for each in self.state.standing}
        told = [each["hit_points"] for each in castles]
        for peon in castle["barracks"]:
            is_random = options.random_attack if peon["job"] == "attack" else options.random_repair
            roll = self.rng.choice(content.RANDOM_WORK) if is_random else 1
            # A peon whose target has fallen turns to the weakest rival.
            do_work(peon, castle, standing.get(peon.get("target"), usual), work_amount(is_random, roll))
        self._record_changes(castle, told, "repair", "attack")

    def _chosen_target(self, castle: Castle) -> Castle:
        rivals = self.rivals(castle)
        if len(rivals) == 1:
            return rivals[0]
        # Shuffled, or every computer would pick on the first castle whenever all are level.
        self.rng.shuffle(rivals)
        weakest: Castle = self.rules.weakest(rivals)
        return weakest

    def _play_computers(self) -> None:
        """Play on until it is a human's turn or, with none left, to the end of the round."""
        while not self.finished and not is_human(self.mover):
            if self.options.computer_peons:
                self._give_order(self.mover, self._computer_order())
                self._work(self.mover)
            else:
                self._computer_strikes(self.mover)
            self._end_turn()
            if self.state.turn == 0 and not any(map(is_human, self.state.standing)):
                return

    def _computer_order(self) -> Move:
        barracks = self.mover["barracks"]
        if not barracks or self.rng.random() < 0.5:
            return Create(self.spare_name())
        job = self.rng.choice(content.JOBS)
        target = self._chosen_target(self.mover)["name"] if job == "attack" else None
        return Assign(self.rng.choice(barracks)["name"], job, target)

    def _computer_strikes(self, castle: Castle) -> None:
        target = self._chosen_target(castle)
        amount, coin = self.rng.choice(content.COMPUTER_STRENGTHS), self.rng.choice(("heads", "tails"))
        told = [each["hit_points"] for each in self.state.castles]
        self.rules.computer_turn(castle, target, coin, amount)
        self._record_changes(castle, told, "mend", "bombard")

    def _end_turn(self) -> None:
        state = self.state
        state.turn = (state.turn + 1) % len(state.standing)
        if state.turn == 0:
            left = self._survivors()
            for castle in () if left is state.standing else state.standing:
                if castle not in left:
                    self._record("fall", castle, castle["name"])
            state.rounds += 1
            state.standing = left
            state.finished = len(left) < 2 or state.rounds >= content.MOST_ROUNDS
            state.winner = left[0]["name"] if len(left) == 1 else None

    def _survivors(self) -> list[Castle]:
        standing = self.state.standing
        if len(standing) > 2:
            return list(self.rules.still_standing(standing))
        verdict = self.rules.judge(standing[0]["hit_points"], standing[1]["hit_points"])
        return {"playing": standing, "player": standing[:1], "computer": standing[1:], "tie": []}[verdict]

    def _record(self, kind: str, castle: Castle, target: str = "", peon: str = "", job: str = "") -> None:
        state = self.state
        hit_points = tuple([each["hit_points"] for each in state.castles])
        state.events.append(Event(kind, state.rounds + 1, castle["name"], hit_points, target, 0, peon, job))

    def _record_changes(self, actor: Castle, told: list[int], to_itself: str, to_another: str) -> None:
        """One event for each castle that has really changed, so that a learner's bug shows on the board."""
        state = self.state
        for index, castle in enumerate(state.castles):
            if change := castle["hit_points"] - told[index]:
                told[index] = castle["hit_points"]
                kind = to_itself if castle is actor else to_another
                state.events.append(
                    Event(kind, state.rounds + 1, actor["name"], tuple(told), castle["name"], change)
                )


def is_human(castle: Castle) -> bool:
    return bool(castle["name"].startswith("player"))
