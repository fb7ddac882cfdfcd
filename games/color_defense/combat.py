"""One tick of the creeps' walking and the towers' shooting."""

from itertools import islice
from math import floor
from random import Random
from typing import TypeVar

from games.color_defense import content
from games.color_defense.content import TICK
from games.color_defense.routing import Routing
from games.color_defense.rules import DefenseRules
from games.color_defense.state import Creep, Flash, Shot, Square, State, place_of

T = TypeVar("T")


class Combat:
    def __init__(self, state: State, rules: DefenseRules, routing: Routing, rng: Random) -> None:
        self.state = state
        self.rules = rules
        self.routing = routing
        self.rng = rng
        self.wiring_changed = self.map_changed = self._drained = False
        self._offsets: dict[float, list[Square]] = {}
        self._covered: dict[tuple[Square, float], list[Square]] = {}
        self._by_a_source: set[Square] = set()

    def tick(self) -> None:
        state = self.state
        self.wiring_changed = self.map_changed = self._drained = False
        self._by_a_source = {each for at in state.sources for each in (at, *self.rules.squares_beside(at))}
        # Only each square's leader can be the best target, so a crowd costs a tower no more than one creep.
        leaders: dict[Square, Creep] = {}
        for creep in state.creeps:
            self._walk(creep)
            if creep.health > 0:
                leader = leaders.get(creep.square)
                if leader is None or creep.time_left < leader.time_left:
                    leaders[creep.square] = creep
        # A drain that takes only spare power switches nothing off.
        if self._drained and not self.wiring_changed:
            self.wiring_changed = min(state.spare_power().values()) < 0
        landing = []
        while state.shots and state.shots[0].fired + content.FLIGHT_TICKS <= state.tick:
            landing.append(state.shots.popleft())
        crowds = self._crowds_around([shot.target.square for shot in landing if shot.tower.splash])
        for shot in landing:
            self._land(shot, crowds)
        if leaders:
            self._fire(leaders)
        state.creeps = [creep for creep in state.creeps if creep.health > 0]

    def offsets(self, reach: float) -> list[Square]:
        """The squares within a reach of (0, 0), nearest first."""
        if reach not in self._offsets:
            span = range(-floor(reach), floor(reach) + 1)
            near = [(x, y) for x in span for y in span if self.rules.in_reach((0, 0), (x, y), reach)]
            self._offsets[reach] = sorted(near, key=lambda each: each[0] ** 2 + each[1] ** 2)
        return self._offsets[reach]

    def _walk(self, creep: Creep) -> None:
        creep.pace = 0
        if creep.power == "mending":
            healed = creep.health + creep.full_health * content.MENDING_A_SECOND * TICK
            creep.health = min(creep.full_health, healed)
        if creep.frozen > 0:
            creep.frozen -= TICK
            return
        pace = content.SWIFT_PACE * TICK if creep.power == "swift" else TICK
        if creep.slowed > 0:
            creep.slowed -= TICK
            pace *= content.SLOWED_PACE
        if creep.progress == 0 and not self._set_off(creep):
            return
        creep.pace = pace / creep.crossing
        creep.progress += creep.pace
        creep.time_left -= pace
        if creep.progress > 1 - 1e-9:
            creep.square = creep.heading
            creep.progress = 0
            if creep.square in self._by_a_source:
                self._arrive(creep)

    def _set_off(self, creep: Creep) -> bool:
        """Face the next square, and say whether the way is clear. Whatever blocks it is bitten."""
        state = self.state
        source = state.sources.get(creep.square)
        if source and source.connected:
            self._arrive(creep)
            return False
        creep.time_left = self.routing.fields[creep.color].get(creep.square, 0)
        creep.crossing = self.routing.ground[creep.square]
        creep.heading = square = self.routing.next_square(creep.color, creep.square) or creep.square
        structure = state.structures.get(square)
        if structure is None:
            return square != creep.square
        bite = content.BITE * creep.strength * (content.CRUSHING_BITE if creep.power == "crushing" else 1)
        structure.health -= bite * TICK / self.routing.toughness(square, creep.color)
        if structure.health <= 1e-9:
            state.log.append(f"Creeps destroy {state.occupant_in_words(square)} at {square}.")
            del state.structures[square]
            state.powered.pop(square, None)
            self._flash("rubble", creep.color, square)
            self.wiring_changed = self.map_changed = True
        return False

    def _arrive(self, creep: Creep) -> None:
        state = self.state
        source = state.sources.get(creep.square)
        if source and source.connected:
            creep.health = 0
            source.rating = max(0, source.rating - max(1, floor(creep.strength)))
            self._flash("drain", source.color, creep.square)
            self._drained = True
            outcome = f"drains it to {source.rating}" if source.rating else "destroys it"
            state.log.append(f"A creep reaches the {source.color} source at {creep.square} and {outcome}!")
            if not source.rating:
                del state.sources[creep.square]
                self.wiring_changed = self.map_changed = True
            return
        for square in (creep.square, *self.rules.squares_beside(creep.square)):
            if square in state.sources and not state.sources[square].connected and square not in creep.fed_at:
                self._feast(creep, square)

    def _feast(self, creep: Creep, square: Square) -> None:
        creep.fed_at += (square,)
        creep.strength *= content.FEAST_STRENGTH
        creep.health *= content.FEAST_STRENGTH
        creep.full_health *= content.FEAST_STRENGTH
        if not creep.power and self.rng.random() < content.POWER_CHANCE:
            creep.power = self.rng.choice(content.POWERS)
        self._flash("feast", self.state.sources[square].color, creep.square)
        gained = f" and {creep.power}" if creep.power else ""
        self.state.log.append(f"A creep feeds at the unconnected source at {square}: now stronger{gained}.")

    def _fire(self, leaders: dict[Square, Creep]) -> None:
        state = self.state
        for square in state.powered:
            structure = state.structures[square]
            tower = structure.tower
            if structure.ready_at > state.tick + 1e-9 or not tower:
                continue
            near = [creep for creep in self._near(square, tower.reach, leaders) if creep.health > 0]
            target = self.rules.choose_target(near) if near else None
            if target is not None:
                state.shots.append(Shot(structure.kind, tower, square, target, state.tick))
                # A reload that ends between two ticks carries its remainder over.
                began = structure.ready_at if structure.ready_at > state.tick - 1 else state.tick
                structure.ready_at = began + tower.reload / TICK
                structure.aim = target.square

    def _near(self, square: Square, reach: float, found: dict[Square, T]) -> list[T]:
        return [*filter(None, map(found.get, self._within(square, reach)))]

    def _within(self, square: Square, reach: float) -> list[Square]:
        if (square, reach) not in self._covered:
            x, y = square
            self._covered[square, reach] = [(x + dx, y + dy) for dx, dy in self.offsets(reach)]
        return self._covered[square, reach]

    def _crowds_around(self, squares: list[Square]) -> dict[Square, list[Creep]]:
        if not squares:
            return {}
        crowds: dict[Square, list[Creep]] = {
            each: [] for square in squares for each in self._within(square, content.SPLASH_REACH)
        }
        for creep in self.state.creeps:
            if creep.square in crowds:
                crowds[creep.square].append(creep)
        return crowds

    def _land(self, shot: Shot, crowds: dict[Square, list[Creep]]) -> None:
        tower = shot.tower
        target = shot.target
        victims = [target] if target.health > 0 else []
        if tower.splash:
            near = self._near(target.square, content.SPLASH_REACH, crowds)
            others = (each for crowd in near for each in crowd if each is not target and each.health > 0)
            victims += islice(others, tower.splash)
        color = tower.second_color or tower.color
        landed = place_of(target)
        for creep in victims:
            tower.hit(creep)
            kind = "jump" if creep is not target and color == "yellow" else "hit"
            self.state.flashes.append(Flash(kind, color, place_of(creep), self.state.tick, landed))
            if creep.health <= 0:
                self.state.kills += 1
                self.state.coins += content.KILL_COINS
                self._flash("kill", creep.color, place_of(creep))

    def _flash(self, kind: str, color: str, place: tuple[float, float]) -> None:
        self.state.flashes.append(Flash(kind, color, place, self.state.tick))
