"""Finding the quickest way, slowly and then quickly."""

from heapq import heappop, heappush

from games.color_defense.state import Square, Times
from solutions.color_defense.grid import squares_beside


def route_time(route: list[Square], times: Times) -> float:
    if len(route) == 1:
        return 0
    return times[route[0]] + route_time(route[1:], times)


def slow_search(square: Square, spent: float, times: Times, best: Times) -> None:
    if square not in times:
        return
    if square in best and best[square] <= spent:
        return
    best[square] = spent
    for neighbour in squares_beside(square):
        slow_search(neighbour, spent + times[square], times, best)


def creep_goals(color: str, connected: dict[Square, str]) -> list[Square]:
    own = [square for square in connected if connected[square] == color]
    if own:
        return own
    return list(connected)


def distance_field(goals: list[Square], times: Times) -> Times:
    field: Times = {}
    heap: list[tuple[float, Square]] = []
    for goal in goals:
        field[goal] = 0
        heappush(heap, (0, goal))
    while heap:
        time_left, square = heappop(heap)
        for neighbour in squares_beside(square):
            if neighbour not in field and neighbour in times:
                field[neighbour] = time_left + times[neighbour]
                heappush(heap, (field[neighbour], neighbour))
    return field


def step_downhill(square: Square, field: Times) -> Square:
    choices = [neighbour for neighbour in squares_beside(square) if neighbour in field]
    return min(choices, key=lambda neighbour: field[neighbour])


def quickest_route(start: Square, field: Times) -> list[Square]:
    route = [start]
    while field[route[-1]] > 0:
        route.append(step_downhill(route[-1], field))
    return route
