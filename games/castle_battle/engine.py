"""Runs a battle by calling the rules that it is handed. It keeps no history, so that trials are quick."""

from functools import cache
from typing import Any

from games.castle_battle import content, narration
from games.castle_battle.rules import CastleRules
from games.castle_battle.state import Assign, Battle, Castle, Create, Move, Options, Wait
from questbook.core.errors import IllegalMove
from questbook.game import seeded

USUAL_OPTIONS = Options()


def new_game(rules: CastleRules, seed: int | None = None, **options: Any) -> "CastleBattle":
    return CastleBattle(rules, seed, Options.chosen(**options) if options else USUAL_OPTIONS)


@cache
def side_names(combatants: tuple[str, ...]) -> tuple[str, ...]:
    names = ["player" if seat == "human" else "computer" for seat in combatants]
    sides = []
    for index, name in enumerate(names):
        number = names[: index + 1].count(name)
        sides.append(f"{name} {number}" if names.count(name) > 1 else name)
    return tuple(sides)


class CastleBattle:
    """`mover` is the castle whose turn it is. Between moves it is a computer's only when no human is left."""

    def __init__(self, rules: CastleRules, seed: int | None, options: Options) -> None:
        self.rules = rules
        self.options = options
        self.rng = seeded(seed)
        self.sides = side_names(tuple(options.combatants))
        self.humans = {side for seat, side in enumerate(self.sides) if options.combatants[seat] == "human"}
        self.rounds = 0
        self.finished = False
        self.winner: str | None = None
        castles: list[Castle] = [
            {"name": side, "hit_points": content.STARTING_HIT_POINTS, "barracks": []} for side in self.sides
        ]
        self.state = Battle(castles, standing=castles[:])
        self.mover = castles[0]
        self._standing = dict(zip(self.sides, castles, strict=True))
        if self.humans:
            self._play_computers()

    @property
    def awaits_human(self) -> bool:
        return self.mover["name"] in self.humans

    def rivals(self) -> list[Castle]:
        """The castles that the mover may attack."""
        others = self.state.standing[:]
        del others[self.state.turn]
        return others

    def spare_name(self) -> str:
        """A name that none of the mover's peons has."""
        barracks = self.mover["barracks"]
        names = content.PEON_NAMES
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
        if not self.awaits_human:
            return [Wait()]
        moves: list[Move] = [Create(self.spare_name())]
        rivals = self.rivals()
        for peon in self.mover["barracks"]:
            moves.append(Assign(peon["name"], "repair"))
            moves += [Assign(peon["name"], "attack", rival["name"]) for rival in rivals]
        return moves

    def apply(self, move: Move) -> None:
        if self.finished:
            raise IllegalMove("This battle is over. Start a new game to play again.")
        if self.mover["name"] in self.humans:
            self._give_order(move)
            self._work()
            self._end_turn()
        elif not isinstance(move, Wait):
            raise IllegalMove("Only computers are left. Watch the next round, or start a new game.")
        self._play_computers()

    def text(self) -> str:
        lines = [narration.report(castle, self.rules) for castle in self.state.castles]
        lines.append(self.ending() if self.finished else f"Round {self.rounds + 1} is next.")
        return "\n".join(lines)

    def ending(self) -> str:
        return narration.ending(self.state.standing)

    def _give_order(self, move: Move) -> None:
        rules = self.rules
        barracks = self.mover["barracks"]
        if isinstance(move, Create):
            name = " ".join(move.name.split())
            taken = list(map(str.lower, rules.peon_names(barracks)))
            if (problem := rules.name_problem(name, taken)) != "fine":
                raise IllegalMove(content.NAME_PROBLEMS.get(problem, f"That name was refused: {problem}."))
            rules.enlist(barracks, name)
        elif isinstance(move, Assign):
            name, job, target = move
            if (peon := rules.find_peon(barracks, name)) is None:
                raise IllegalMove(f"You have no peon called {name[:40]}. Create one first.")
            if job not in content.JOBS:
                raise IllegalMove("A peon's job is either attack or repair.")
            if target is not None and target not in [rival["name"] for rival in self.rivals()]:
                raise IllegalMove("Choose another castle, and one that is still standing, as the target.")
            rules.set_job(peon, job)
            peon["target"] = target
        else:
            raise IllegalMove("It is your turn: create a peon, or give one a job.")

    def _work(self) -> None:
        work_amount = self.rules.work_amount
        do_work = self.rules.do_work
        options = self.options
        castle = self.mover
        standing = self._standing
        usual = self._chosen_target()
        for peon in castle["barracks"]:
            is_random = options.random_attack if peon["job"] == "attack" else options.random_repair
            roll = self.rng.choice(content.RANDOM_WORK) if is_random else 1
            # A peon whose target has fallen turns to the weakest rival.
            do_work(peon, castle, standing.get(peon.get("target"), usual), work_amount(is_random, roll))

    def _chosen_target(self) -> Castle:
        state = self.state
        if len(state.standing) == 2:
            return state.standing[1 - state.turn]
        rivals = self.rivals()
        # Shuffled, or every computer would pick on the first castle whenever all are level.
        self.rng.shuffle(rivals)
        # Found again by name, as a learner's rule may hand back a copy, which could be hurt in vain.
        return self._standing[self.rules.weakest(rivals)["name"]]

    def _play_computers(self) -> None:
        """Play on until it is a human's turn or, with none left, to the end of the round."""
        while not self.finished and self.mover["name"] not in self.humans:
            if self.options.computer_peons:
                self._give_order(self._computer_order())
                self._work()
            else:
                self._computer_strikes()
            self._end_turn()
            if not self.humans and self.state.turn == 0:
                return

    def _computer_order(self) -> Move:
        barracks = self.mover["barracks"]
        if not barracks or self.rng.random() < 0.5:
            return Create(self.spare_name())
        job = self.rng.choice(content.JOBS)
        target = self._chosen_target()["name"] if job == "attack" else None
        return Assign(self.rng.choice(barracks)["name"], job, target)

    def _computer_strikes(self) -> None:
        target = self._chosen_target()
        amount = self.rng.choice(content.COMPUTER_STRENGTHS)
        coin = self.rng.choice(("heads", "tails"))
        self.rules.computer_turn(self.mover, target, coin, amount)

    def _end_turn(self) -> None:
        state = self.state
        state.turn = (state.turn + 1) % len(state.standing)
        if state.turn == 0:
            if (left := self._survivors()) is not state.standing:
                self._leave_standing(left)
            self.rounds += 1
            self.finished = len(left) < 2 or self.rounds >= content.MOST_ROUNDS
        if not self.finished:
            self.mover = state.standing[state.turn]

    def _survivors(self) -> list[Castle]:
        standing = self.state.standing
        if len(standing) > 2:
            return [self._standing[castle["name"]] for castle in self.rules.still_standing(standing[:])]
        first, second = standing
        verdict = self.rules.judge(first["hit_points"], second["hit_points"])
        if verdict == "playing":
            return standing
        return {"player": [first], "computer": [second], "tie": []}[verdict]

    def _leave_standing(self, left: list[Castle]) -> None:
        self.state.standing = left
        self._standing = {castle["name"]: castle for castle in left}
        self.humans.intersection_update(self._standing)
        self.winner = left[0]["name"] if len(left) == 1 else None
