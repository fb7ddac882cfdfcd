"""Right answers written another way, and mutations of the reference that leave it right."""

import heapq
import math
from collections import deque

import ipywidgets as widgets

from games.color_defense.state import Tower

STILL_RIGHT = {
    # The design is the learner's own, so any that the shop allows is right.
    "MyTower": [
        "name = 'Shatterx'",
        "price = 41",
        "price = 39",
        "damage = 11",
        "damage = 9",
        "reach = 4",
        "reach = 2",
        "if creep.slowed >= 0:",
        "if creep.slowed > 1:",
        "if creep.slowed > -1:",
    ],
}
OUTWARDS = {"left": -1, "right": 1, "bottom": -1, "top": 1}


def squares_beside(square):
    return [(square[0] + dx, square[1] + dy) for dx, dy in ((0, -1), (-1, 0), (0, 1), (1, 0))]


def squares_inside(bounds):
    rows = range(bounds["top"], bounds["bottom"] - 1, -1)
    return [(x, y) for y in rows for x in range(bounds["left"], 1 + bounds["right"])]


def crossing_times(terrain, speeds):
    return {square: speeds[terrain[square]] ** -1 for square in terrain}


def grow_bounds(bounds, side):
    return {**bounds, side: bounds[side] + OUTWARDS[side]}


def side_to_grow(bounds, towers, margin):
    for side, axis in (("top", 1), ("bottom", 1), ("right", 0), ("left", 0)):
        if any(abs(bounds[side] - tower[axis]) < margin for tower in towers):
            return side


def wall_toughness(carried, creep_color):
    return 1 + sum(1.5 if color == creep_color else 0.5 for color in carried)


def is_wired(square, live):
    return not live.isdisjoint(squares_beside(square))


def flood_power(source, walls):
    dry, queue = set(walls), deque([source])
    while queue:
        wet = dry.intersection(squares_beside(queue.popleft()))
        dry -= wet
        queue.extend(wet)
    return walls - dry


def find_supply(sources, spare, need):
    return next((source for source in sources if need <= spare[source]), None)


def share_power(ratings, towers):
    left, answer = ratings.copy(), {}
    for tower in towers:
        picks = []
        for sources in tower["feeds"]:
            pick = find_supply(sources, left, tower["need"])
            if pick is None:
                break
            picks.append(pick)
        else:
            answer[tower["square"]] = picks
            left.update({pick: left[pick] - tower["need"] for pick in picks})
    return answer


def route_time(route, times):
    return sum(times[square] for square in route[:-1])


def slow_search(square, spent, times, best):
    if square in times and spent < best.get(square, math.inf):
        best[square] = spent
        for other in reversed(squares_beside(square)):
            slow_search(other, times[square] + spent, times, best)


def draw_route(ax, route, color):
    ax.plot(*zip(*route, strict=True), "o-", c=color, linewidth=3)


def creep_goals(color, connected):
    return sorted(square for square, its in connected.items() if its == color) or sorted(connected)


def distance_field(goals, times):
    done, heap = {}, sorted((0, goal) for goal in goals)
    while heap:
        cost, square = heapq.heappop(heap)
        if square not in done:
            done[square] = cost
            for other in squares_beside(square):
                if other in times:
                    heapq.heappush(heap, (cost + times[other], other))
    return done


def step_downhill(square, field):
    return min(reversed(squares_beside(square)), key=lambda other: field.get(other, math.inf))


def quickest_route(start, field):
    if field[start] == 0:
        return [start]
    lowest = min((field[other], other) for other in squares_beside(start) if other in field)[1]
    return [start, *quickest_route(lowest, field)]


def seconds_per_run(job, runs, clock):
    total = 0
    for _ in range(runs):
        before = clock()
        job()
        total += clock() - before
    return total / runs


def plot_search_costs(ax, widths, slow_looks, field_looks):
    for name, looks in (("distance field", field_looks), ("slow search", slow_looks)):
        ax.plot([width**2 for width in widths], looks, marker="o", label=name)
    ax.legend(loc="upper left")


def make_overlay_picker(names, when_picked):
    picker = widgets.Dropdown(description="Overlay")
    picker.options = names
    picker.observe(lambda change: when_picked(change.new), "value")
    return picker


def in_reach(tower, square, reach):
    return math.dist(tower, square) <= reach


def choose_target(creeps):
    creeps = sorted(creeps, key=lambda creep: -creep.time_left)
    return creeps[-1] if creeps else None


class GunTower(Tower):
    def __init__(self):
        self.name, self.price, self.damage, self.reach, self.reload = "Gun", 25, 6, 3, 1 / 2


class IceSlick(Tower):
    name, color, splash, damage = "Ice slick", "blue", 5, 0

    def hit(self, victim):
        if victim.slowed < 2:
            victim.slowed = 2


class FreezeRay(Tower):
    name, second_color, price, damage, reach = "Freeze ray", "blue", 60, 14, 3

    def hit(self, creep):
        if creep.frozen < 0.7:
            creep.frozen = 0.7
        creep.health -= self.damage


class MyTower(Tower):
    name, color, second_color, price = "Glue", "yellow", None, 90

    def hit(self, creep):
        if creep.color == "yellow":
            creep.frozen += 1
