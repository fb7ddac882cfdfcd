"""One distance field for each colour, shared by all its creeps and rebuilt only when the map changes."""

from collections.abc import Iterable

from games.color_defense import content
from games.color_defense.rules import DefenseRules
from games.color_defense.state import NO_POWER, Square, State, Times

# Walls that already stand are free. A sliver of a price keeps every step of a link downhill.
STANDING_WALL = 1e-5
SQUARES_A_TICK = 2500


class Routing:
    def __init__(self, state: State, rules: DefenseRules) -> None:
        self.state = state
        self.rules = rules
        self.ground: Times = {}
        self.fields: dict[str, Times] = {color: {} for color in content.COLORS}
        self.stale: list[str] = []
        self.rebuilds = 0
        self._steps: dict[str, dict[Square, Square | None]] = {color: {} for color in content.COLORS}
        self._links: Times | None = None
        self._toughness: dict[tuple[frozenset[str], str], float] = {}
        self._next_rebuild = 0

    def add_land(self, terrain: dict[Square, str]) -> None:
        self.ground.update(self.rules.crossing_times(terrain, content.SPEEDS))
        self.ground.pop(content.COMPLEX, None)
        self.map_changed()

    def map_changed(self) -> None:
        self.stale += [color for color in content.COLORS if color not in self.stale]
        self._links = None

    def sites_changed(self) -> None:
        """Creeps walk over sites, but walls cannot stand on them."""
        self._links = None

    def toughness(self, square: Square, color: str) -> float:
        return self._toughness_of(self.state.carried.get(square, NO_POWER), color)

    def _toughness_of(self, carried: frozenset[str], color: str) -> float:
        if (carried, color) not in self._toughness:
            self._toughness[carried, color] = float(self.rules.wall_toughness(set(carried), color))
        return self._toughness[carried, color]

    def times(self, color: str) -> Times:
        """A structure is not a dead end: it costs the time that it takes to bite through."""
        return self.ground | {
            square: self.ground[square] + each.full_health * self.toughness(square, color) / content.BITE
            for square, each in self.state.structures.items()
        }

    def goals(self, color: str) -> list[Square]:
        connected = {square: each.color for square, each in self.state.sources.items() if each.connected}
        return list(self.rules.creep_goals(color, connected))

    def fresh_field(self, color: str) -> Times:
        field: Times = self.rules.distance_field(self.goals(color), self.times(color))
        return field

    def tick(self) -> None:
        """Rebuild one field at most, and less often on a large board, so that play never stalls."""
        if self.stale and self.state.tick >= self._next_rebuild:
            ticks_a_color = 1 + len(self.ground) // SQUARES_A_TICK
            self._next_rebuild = self.state.tick + ticks_a_color * self._rebuild_first()

    def rebuild_all(self) -> None:
        while self.stale:
            self._rebuild_first()

    def _rebuild_first(self) -> int:
        """Colours with the same goals and obstacles share one search. Returns how many it served."""
        walls = {NO_POWER, *self.state.carried.values()}
        maps = [
            (self.goals(color), [self._toughness_of(each, color) for each in walls]) for color in self.stale
        ]
        alike = [color for color, each in zip(self.stale, maps, strict=True) if each == maps[0]]
        self.fields |= dict.fromkeys(alike, self.fresh_field(alike[0]))
        shared_steps: dict[Square, Square | None] = {}
        self._steps |= dict.fromkeys(alike, shared_steps)
        self.stale = [color for color in self.stale if color not in alike]
        self.rebuilds += 1
        return len(alike)

    def next_square(self, color: str, square: Square) -> Square | None:
        steps = self._steps[color]
        if square not in steps:
            field = self.fields[color]
            steps[square] = self.rules.step_downhill(square, field) if field.get(square) else None
        return steps[square]

    def cheapest_link(self, sources: Iterable[Square]) -> list[Square] | None:
        """The fewest squares to put walls on that would join one of these sources to the complex."""
        state = self.state
        if self._links is None:
            prices = dict.fromkeys(self.ground.keys() - state.sites.keys() - state.sources.keys(), 1.0)
            prices |= {square: STANDING_WALL for square, each in state.structures.items() if not each.tower}
            self._links = self.rules.distance_field([content.COMPLEX], prices | {content.COMPLEX: 1.0})
        links = self._links
        ends = [each for source in sources for each in self.rules.squares_beside(source) if each in links]
        if not ends:
            return None
        route = self.rules.quickest_route(min(ends, key=lambda end: (links[end], end)), links)
        return [square for square in route[:-1] if state.occupant(square) != "wall"]
