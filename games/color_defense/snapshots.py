"""A game as plain data, and back again.

Its moves would not do: two right answers may break a tie differently, and a long game is slow to replay.
"""

from collections import deque
from dataclasses import dataclass

from games.color_defense import towers
from games.color_defense.engine import ColorDefense, new_game
from games.color_defense.rules import DefenseRules
from games.color_defense.state import Bounds, Creep, Shot, Site, Source, Square


@dataclass
class KeptStructure:
    square: Square
    kind: str
    price: int
    health: float
    ready_at: float


@dataclass
class KeptShot:
    """`target` is a place in the list of creeps."""

    kind: str
    start: Square
    target: int
    fired: int


@dataclass
class KeptDefense:
    seed: int
    upgrades: dict[str, int]
    dice: tuple[int, tuple[int, ...], float | None]
    bounds: Bounds
    coins: int
    tick: int
    wave: int
    next_wave: int
    kills: int
    structures: list[KeptStructure]
    sources: list[tuple[Square, Source]]
    sites: list[tuple[Square, Site]]
    creeps: list[Creep]
    shots: list[KeptShot]
    log: list[str]


def taken(game: ColorDefense, seed: int) -> KeptDefense:
    state = game.state
    places = {id(creep): place for place, creep in enumerate(state.creeps)}
    return KeptDefense(
        seed=seed,
        upgrades=game.upgrades,
        dice=game.rng.getstate(),
        bounds=state.bounds,
        coins=state.coins,
        tick=state.tick,
        wave=state.wave,
        next_wave=state.next_wave,
        kills=state.kills,
        structures=[
            KeptStructure(square, each.kind, each.price, each.health, each.ready_at)
            for square, each in state.structures.items()
        ],
        sources=list(state.sources.items()),
        sites=list(state.sites.items()),
        creeps=state.creeps,
        shots=[
            KeptShot(shot.kind, shot.start, places[id(shot.target)], shot.fired)
            for shot in state.shots
            if id(shot.target) in places
        ],
        log=list(state.log),
    )


def restored(rules: DefenseRules, kept: KeptDefense) -> ColorDefense:
    """Towers are made anew by today's rules. One that the shop no longer has is paid back."""
    game = new_game(rules, kept.seed, upgrades=kept.upgrades)
    state = game.state
    game.rng.setstate(kept.dice)
    game.reveal(kept.bounds)
    state.coins = kept.coins
    state.tick = kept.tick
    state.wave = kept.wave
    state.next_wave = kept.next_wave
    state.kills = kept.kills
    state.sources = dict(kept.sources)
    state.sites = dict(kept.sites)
    state.creeps = kept.creeps
    state.structures = {}
    for each in kept.structures:
        if each.kind == "wall" or each.kind in game.shop:
            structure = game.place(each.kind, each.square)
            structure.price = each.price
            structure.health = each.health
            structure.ready_at = each.ready_at
        else:
            state.coins += each.price
    for shot in kept.shots:
        if shot.kind in game.shop:
            tower = towers.make_tower(rules, shot.kind, kept.upgrades)
            state.shots.append(Shot(shot.kind, tower, shot.start, state.creeps[shot.target], shot.fired))
    state.log = deque(kept.log, state.log.maxlen)
    game.rewire()
    game.routing.rebuild_all()
    return game
