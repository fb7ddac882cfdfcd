"""The game: building, waves, growth and the end. Time passes only in whole ticks."""

from collections.abc import Mapping
from typing import Any

from games.color_defense import content, power, towers
from games.color_defense.combat import Combat
from games.color_defense.land import Land
from games.color_defense.routing import Routing
from games.color_defense.rules import DefenseRules
from games.color_defense.state import (
    Bounds,
    Build,
    CallWave,
    Creep,
    Move,
    Sell,
    Site,
    Source,
    Square,
    State,
    Structure,
    Wait,
)
from questbook.core.errors import IllegalMove, QuestbookError, did_you_mean
from questbook.game import refuse_unknown_options, seeded


class ColorDefense:
    """`layout` counts changes to the land, the structures and the power, so that pictures can be kept."""

    sides = ("player", "creeps")

    def __init__(self, rules: DefenseRules, seed: int | None, upgrades: Mapping[str, int]) -> None:
        self.rules = rules
        self.upgrades = dict(upgrades)
        self.rng = seeded(seed)
        self.land = Land(self.rng)
        self.state = State({}, content.COINS + round(towers.bonus(upgrades, "vault")))
        self.routing = Routing(self.state, rules)
        self.combat = Combat(self.state, rules, self.routing, self.rng)
        self.shop = {
            kind: towers.make_tower(rules, kind, upgrades) for kind in towers.stocked(rules, upgrades)
        }
        self.layout = 0
        self.reveal(content.FIRST_BOUNDS)
        up = self.rng.choice([-1, 1])
        self.add_source((-3, 0), "red")
        self.add_source((self.rng.randint(3, 4), up * self.rng.randint(1, 2)), "blue")
        self.add_source((self.rng.randint(-1, 1), -up * 4), "yellow")
        for square in ((-2, 0), (-1, 0)):
            self.place("wall", square)
        self._open_site((content.FIRST_BOUNDS["left"], self.rng.randint(-4, 4)), "red")
        self.rewire()
        self.routing.rebuild_all()

    @property
    def rounds(self) -> int:
        return self.state.wave

    @property
    def finished(self) -> bool:
        return self.state.finished

    @property
    def winner(self) -> str | None:
        """The creeps always get there in the end. The score is the wave reached."""
        return "creeps" if self.finished else None

    @property
    def can_call_wave(self) -> bool:
        return not any(site.due for site in self.state.sites.values())

    def price(self, kind: str) -> int:
        return content.WALL_PRICE if kind == "wall" else self.shop[kind].price

    def refund(self, square: Square) -> int:
        structure = self.state.structures[square]
        share = content.TOWER_REFUND if structure.tower else 1
        return int(structure.price * share * (structure.health / structure.full_health) + 1e-9)

    def legal_moves(self) -> list[Move]:
        if self.finished:
            return []
        state = self.state
        trodden = self.trodden()
        free = [square for square in state.terrain if not state.occupant(square) and square not in trodden]
        kinds = [kind for kind in ("wall", *self.shop) if self.price(kind) <= state.coins]
        moves: list[Move] = [Wait(), CallWave()] if self.can_call_wave else [Wait()]
        moves += [Sell(square) for square in state.structures]
        moves += [Build(kind, square) for kind in kinds for square in free]
        return moves

    def apply(self, move: Any) -> None:
        if self.finished:
            raise IllegalMove("This game is over. Start a new one, or visit the workshop.")
        match move:
            case Wait(int(ticks)) if 0 < ticks <= content.LONGEST_WAIT:
                for _ in range(ticks):
                    if not self.finished:
                        self._tick()
            case Wait():
                raise IllegalMove(f"A wait is a whole number of ticks, from 1 to {content.LONGEST_WAIT}.")
            case Build(str(kind), tuple((int(x), int(y)))):
                self._build(kind, (x, y))
            case Sell(tuple((int(x), int(y)))):
                self._sell((x, y))
            case CallWave() if self.can_call_wave:
                self._start_wave()
            case CallWave():
                raise IllegalMove("This wave's creeps are still coming out. Call the next when they have.")
            case _:
                raise IllegalMove("A move is Build(kind, (x, y)), Sell((x, y)), Wait(ticks) or CallWave().")

    def text(self) -> str:
        state = self.state
        sources = [f"{each.color} {each.rating}" for each in state.sources.values() if each.connected]
        return (
            f"Wave {state.wave}: {state.coins} coins, {len(state.creeps)} creeps, {state.kills} kills. "
            f"{len(state.powered)} of {len(self.tower_squares())} towers powered. "
            f"Connected sources: {', '.join(sources) or 'none'}."
        )

    def tower_squares(self) -> list[Square]:
        return [square for square, structure in self.state.structures.items() if structure.tower]

    def trodden(self) -> set[Square]:
        creeps = self.state.creeps
        return {creep.square for creep in creeps} | {creep.heading for creep in creeps if creep.progress}

    def objection(self, kind: str, square: Square) -> str | None:
        """Why this cannot be built here, leaving creeps aside."""
        if kind != "wall" and kind not in self.shop:
            return f"The shop has no {kind!r:.40}. It has: wall, {', '.join(self.shop)}."
        if square not in self.state.terrain:
            return "That is off the board. The board grows as you build towers towards its edge."
        if self.state.occupant(square):
            return f"You cannot build on {self.state.occupant_in_words(square)}. Choose an empty square."
        if self.price(kind) > self.state.coins:
            return f"That costs {self.price(kind)} coins, and you have {self.state.coins}."
        return None

    def _build(self, kind: str, square: Square) -> None:
        if objection := self.objection(kind, square):
            raise IllegalMove(objection)
        if square in self.trodden():
            raise IllegalMove("A creep is in the way. Wait for it to pass.")
        self.state.coins -= self.price(kind)
        tower = self.place(kind, square).tower
        self.rewire()
        if tower:
            status = "It has power" if square in self.state.powered else "It has no power yet"
            self.state.log.append(f"{tower.name} built at {square}. {status}.")

    def _sell(self, square: Square) -> None:
        state = self.state
        if square not in state.structures:
            raise IllegalMove("There is no wall or tower of yours there to sell.")
        refund = self.refund(square)
        state.log.append(f"You sell {state.occupant_in_words(square)} at {square} for {refund} coins.")
        state.coins += refund
        del state.structures[square]
        self.rewire()

    def place(self, kind: str, square: Square) -> Structure:
        """Put a structure down for nothing. `rewire` must follow."""
        tower = None if kind == "wall" else towers.make_tower(self.rules, kind, self.upgrades)
        health = content.TOWER_HEALTH if tower else content.WALL_HEALTH
        full = health * (1 + towers.bonus(self.upgrades, "foundry"))
        self.state.structures[square] = structure = Structure(kind, self.price(kind), full, full, tower)
        return structure

    def add_source(self, square: Square, color: str) -> None:
        rating = content.RATING + round(towers.bonus(self.upgrades, "reactor"))
        self.state.sources[square] = Source(color, rating, rating + content.RATING_HEADROOM)

    def rewire(self, *, map_changed: bool = True) -> None:
        state = self.state
        before = {square: source.connected for square, source in state.sources.items()}
        power.rewire(state, self.rules)
        for square, source in state.sources.items():
            if source.connected != before[square]:
                news = "is connected" if source.connected else "has been cut off"
                state.log.append(f"The {source.color} source at {square} {news}.")
        self.layout += 1
        if map_changed:
            self.routing.map_changed()

    def reveal(self, bounds: Bounds) -> list[Square]:
        """Stretch the board to these bounds, and return its new squares."""
        state = self.state
        state.bounds = dict(bounds)
        new = sorted(square for square in self.rules.squares_inside(bounds) if square not in state.terrain)
        terrain = {square: self.land.terrain(square) for square in new}
        state.terrain |= terrain
        self.routing.add_land(terrain)
        self.layout += 1
        return new

    def _tick(self) -> None:
        state = self.state
        state.tick += 1
        if state.tick >= state.next_wave:
            self._start_wave()
        # Sites take turns, so that several of them do not all grow the board in one tick.
        for turn, (square, site) in enumerate(list(state.sites.items())):
            if site.due and (state.tick + turn) % content.SPAWN_TICKS == 0:
                self._spawn(square, site)
        self.routing.tick()
        self.combat.tick()
        if self.combat.wiring_changed:
            self.rewire(map_changed=self.combat.map_changed)
        if state.blackout:
            self._run_on_reserves()

    def _run_on_reserves(self) -> None:
        state = self.state
        if state.tick % content.BLACKOUT_TICKS == 0:
            state.coins = max(0, state.coins - 1 - int(state.coins * content.BLACKOUT_SHARE))
        link = self.routing.cheapest_link(state.sources)
        if link is None or len(link) * content.WALL_PRICE > state.coins:
            state.finished = True
            reason = "you cannot afford to reconnect one" if state.sources else "none is left"
            state.log.append(f"No source is connected, and {reason}. The complex falls in wave {state.wave}.")

    def _burst(self) -> int:
        return min(content.MOST_A_BURST, 4 + self.state.wave // 3)

    def _start_wave(self) -> None:
        state = self.state
        state.wave += 1
        state.next_wave = state.tick + content.WAVE_TICKS
        state.coins += content.WAVE_COINS + round(towers.bonus(self.upgrades, "mint"))
        for source in state.sources.values():
            source.rating = min(source.most, source.rating + 1)
        wanted = min(content.MOST_SITES, 1 + state.wave // content.WAVES_A_SITE)
        if len(state.sites) < wanted:
            rim = self._rim()
            for square in self.rng.sample(rim, min(len(rim), wanted - len(state.sites))):
                self._open_site(square, self.rng.choice(content.COLORS))
        for site in state.sites.values():
            site.due = min(site.left, self._burst())
        coming = sum(site.due for site in state.sites.values())
        state.log.append(f"Wave {state.wave}: {coming} creeps are coming. Kills so far: {state.kills}.")
        self.rewire(map_changed=False)

    def _rim(self) -> list[Square]:
        """The free squares on the edge or, if it has all been built on, anywhere."""
        bounds = self.state.bounds
        columns = (bounds["left"], bounds["right"])
        rows = (bounds["bottom"], bounds["top"])
        edge = [(x, y) for x, y in self.state.terrain if x in columns or y in rows]
        free = [square for square in edge if not self.state.occupant(square)]
        return free or [square for square in self.state.terrain if not self.state.occupant(square)]

    def _open_site(self, square: Square, color: str) -> None:
        self.state.sites[square] = Site(color, self._burst() * content.WAVES_A_SITE)
        self.state.log.append(f"A {color} site opens at {square}.")
        self.routing.sites_changed()

    def _spawn(self, square: Square, site: Site) -> None:
        state = self.state
        site.due = site.due - 1
        site.left = site.left - 1
        brute = site.due == 0 and state.wave % content.BRUTE_WAVES == 0
        self.add_creep(square, site.color, content.BRUTE_STRENGTH if brute else 1)
        if not site.left:
            del state.sites[square]
            state.log.append(f"The {site.color} site at {square} is empty, and caves in.")
            self.routing.sites_changed()
            self.layout += 1
        self._grow()

    def add_creep(self, square: Square, color: str, strength: float = 1) -> Creep:
        health = strength * content.CREEP_HEALTH * content.HEALTH_GROWTH ** max(0, self.state.wave - 1)
        creep = Creep(color, health, full_health=health, strength=strength, square=square, heading=square)
        self.state.creeps.append(creep)
        return creep

    def _grow(self) -> None:
        # A tower near the limit counts as farther in, so that the board stops there and grows elsewhere.
        limit = content.FARTHEST - content.MARGIN
        held = [(max(-limit, min(limit, x)), max(-limit, min(limit, y))) for x, y in self.tower_squares()]
        side = self.rules.side_to_grow(dict(self.state.bounds), held, content.MARGIN)
        if side is None:
            return
        for square in self.reveal(self.rules.grow_bounds(dict(self.state.bounds), side)):
            roll = self.rng.random()
            if roll < content.NEW_SOURCE_CHANCE:
                color = self.rng.choice(content.COLORS)
                self.add_source(square, color)
                self.state.log.append(f"The new land holds a {color} source, at {square}.")
                self.rewire()
            elif roll > 1 - content.NEW_SITE_CHANCE:
                self._open_site(square, self.rng.choice(content.COLORS))


def new_game(rules: DefenseRules, seed: int | None, **options: Any) -> ColorDefense:
    """The one option is `upgrades`, a dictionary from names in `content.UPGRADES` to levels."""
    refuse_unknown_options(options, ["upgrades"])
    upgrades = options.get("upgrades", {})
    if not isinstance(upgrades, Mapping):
        raise QuestbookError('`upgrades` is a dictionary of levels, such as {"vault": 1}.')
    for name, level in upgrades.items():
        if name not in content.UPGRADES:
            raise QuestbookError(f"There is no upgrade {name!r}.{did_you_mean(str(name), content.UPGRADES)}")
        if level not in range(content.UPGRADES[name].levels + 1):
            raise QuestbookError(f"The level of `{name}` is from 0 to {content.UPGRADES[name].levels}.")
    return ColorDefense(rules, seed, upgrades)
