"""Power along the walls."""

from typing import Any

from games.color_defense.state import Square
from solutions.color_defense.grid import squares_beside


def wall_toughness(carried: set[str], creep_color: str) -> float:
    toughness = 1 + 0.5 * len(carried)
    if creep_color in carried:
        toughness += 1
    return toughness


def is_wired(square: Square, live: set[Square]) -> bool:
    for neighbour in squares_beside(square):
        if neighbour in live:
            return True
    return False


def flood_power(source: Square, walls: set[Square]) -> set[Square]:
    reached = set()
    waiting = [source]
    while waiting:
        square = waiting.pop()
        for neighbour in squares_beside(square):
            if neighbour in walls and neighbour not in reached:
                reached.add(neighbour)
                waiting.append(neighbour)
    return reached


def find_supply(sources: list[Square], spare: dict[Square, int], need: int) -> Square | None:
    for source in sources:
        if spare[source] >= need:
            return source
    return None


def share_power(ratings: dict[Square, int], towers: list[dict[str, Any]]) -> dict[Square, list[Any]]:
    spare = dict(ratings)
    powered = {}
    for tower in towers:
        chosen: list[Any] = [find_supply(sources, spare, tower["need"]) for sources in tower["feeds"]]
        if None not in chosen:
            for source in chosen:
                spare[source] -= tower["need"]
            powered[tower["square"]] = chosen
    return powered
