"""Computer players."""

from random import Random

from games.color_defense.content import COMPLEX, WALL_PRICE
from games.color_defense.engine import ColorDefense
from games.color_defense.state import Build, Move, Sell, Square, Wait, colors_of
from questbook.game import Bot, random_bot

LONGEST_LINK = 14
MOST_SLICKS = 2


def idle(game: ColorDefense, rng: Random) -> Move:
    return Wait()


def builder(game: ColorDefense, rng: Random) -> Move:
    """Fill each source's power with towers around it, and then wire up the next source."""
    state = game.state
    trodden = game.trodden()
    link = game.routing.cheapest_link(square for square, each in state.sources.items() if not each.connected)
    if wanted := _next_tower(game, trodden.union(link or ())):
        return wanted if game.price(wanted.kind) <= state.coins else Wait()
    if link and len(link) <= LONGEST_LINK and len(link) * WALL_PRICE <= state.coins:
        if link[0] in state.structures:
            return Sell(link[0])
        if link[0] not in trodden:
            return Build("wall", link[0])
    return Wait()


def mixer(game: ColorDefense, rng: Random) -> Move:
    """Ring the complex, so that colours mix in its walls, and put up one mixed tower before building on."""
    state = game.state
    kinds = [kind for kind, tower in game.shop.items() if tower.second_color]
    if not kinds or state.wave:
        return builder(game, rng)
    colors = set(colors_of(game.shop[kinds[0]]))
    ring = [(COMPLEX[0] + x, COMPLEX[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    dark = [square for square, each in state.sources.items() if each.color in colors and not each.connected]
    for square in [*ring, *(game.routing.cheapest_link(dark) or ())]:
        if not game.objection("wall", square):
            return Build("wall", square)
    walls = [square for square, carried in state.carried.items() if colors <= carried]
    beside = [square for wall in walls for square in game.rules.squares_beside(wall)]
    free = [square for square in beside if not game.objection(kinds[0], square)]
    return Build(kinds[0], min(free)) if free and not game.tower_squares() else Wait()


def _next_tower(game: ColorDefense, kept_clear: set[Square]) -> Build | None:
    state = game.state
    spare = state.spare_power()
    for source in sorted(spare, key=lambda square: -spare[square]):
        color = state.sources[source].color
        kinds = [
            kind
            for kind, tower in game.shop.items()
            if colors_of(tower) == (color,) and tower.power <= spare[source]
        ]
        slicks = sum(structure.kind == "ice_slick" for structure in state.structures.values())
        if not kinds or (kinds == ["ice_slick"] and slicks >= MOST_SLICKS):
            continue
        walls = {square for square, colors in state.carried.items() if color in colors}
        wires = {source, *game.rules.flood_power(source, walls)}
        beside = {square for wire in wires for square in game.rules.squares_beside(wire)}
        free = [each for each in beside - kept_clear if each in state.terrain and not state.occupant(each)]
        if free:
            square = min(free, key=lambda each: (abs(each[0] - source[0]) + abs(each[1] - source[1]), each))
            return Build(max(kinds, key=game.price), square)
    return None


BOTS: dict[str, Bot] = {"builder": builder, "mixer": mixer, "idle": idle, "random": random_bot}
