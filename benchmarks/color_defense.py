"""Routing against networkx, the growth of a tick, frames while the board grows, and memory over 100 waves."""

import gc
import sys
from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

import networkx
import psutil

from benchmarks.measuring import scratch, verdict
from benchmarks.scenes.color_defense import NEVER, fortify, top_up
from games import color_defense
from games.color_defense import content
from games.color_defense.engine import ColorDefense, new_game
from games.color_defense.state import Build, Site, Square, Wait
from questbook import course
from questbook.checking.reference import reference_rules

RULES = reference_rules(course.chapter("color_defense"))
TICKS = 50
QUICKEST_SQUARE = 1 / max(content.SPEEDS.values())


def seconds(job: Callable[[], object]) -> float:
    began = process_time()
    job()
    return process_time() - began


def siege(creeps: int, towers: int) -> ColorDefense:
    game = new_game(RULES, 7)
    fortify(game, towers, content.FARTHEST)
    top_up(game, creeps, Random(7))
    return game


def routing() -> None:
    """Both sides find every creep's whole route. Building networkx's graphs is not counted."""
    game = siege(1000, 0)
    wall = next(
        square
        for square in game.state.terrain
        if not game.state.occupant(square) and square not in game.trodden()
    )
    routes: list[list[Square]] = []

    def ours() -> None:
        game.apply(Build("wall", wall))
        game.routing.rebuild_all()
        for creep in game.state.creeps:
            routes.append(route := [creep.square])
            while step := game.routing.next_square(creep.color, route[-1]):
                route.append(step)

    def estimate(start: Square, end: Square) -> float:
        return QUICKEST_SQUARE * (abs(start[0] - end[0]) + abs(start[1] - end[1]))

    our_seconds, their_seconds = seconds(ours), 0.0
    for color in content.COLORS:
        times, (goal,), graph = game.routing.times(color), game.routing.goals(color), networkx.DiGraph()
        graph.add_weighted_edges_from(
            (at, other, times[at]) for at in times for other in RULES.squares_beside(at) if other in times
        )
        for creep, route in zip(game.state.creeps, routes, strict=True):
            if creep.color == color:
                began = process_time()
                theirs = networkx.astar_path(graph, creep.square, goal, estimate)
                their_seconds += process_time() - began
                assert RULES.route_time(route, times) == RULES.route_time(theirs, times)
    print(f"Routing 1,000 creeps on 101x101: {our_seconds * 1000:.0f} ms, networkx A* {their_seconds:.1f} s")
    print(f"  {verdict(our_seconds / their_seconds, 1 / 20)}")


def hold_the_walls(game: ColorDefense) -> None:
    for structure in game.state.structures.values():
        structure.health = NEVER


def change_a_wall_each_second(game: ColorDefense) -> None:
    hold_the_walls(game)
    if game.state.tick % content.TICKS_A_SECOND == 0:
        corner = content.FARTHEST, content.FARTHEST
        if game.state.structures.pop(corner, None) is None:
            game.place("wall", corner)
        game.rewire()


def ticks() -> None:
    """Left alone, only the larger crowd breaks walls, which rebuilds fields and cuts off its towers."""
    for title, between_ticks in (
        ("Every tower powered", hold_the_walls),
        ("Every tower powered, and a wall changed each second", change_a_wall_each_second),
        ("Walls left to break", lambda game: None),
    ):
        games, costs = {creeps: siege(creeps, creeps // 20) for creeps in (1000, 10_000)}, Counter[int]()
        for _ in range(TICKS):
            for creeps, game in games.items():
                top_up(game, creeps, game.rng)
                between_ticks(game)
                costs[creeps] += seconds(lambda game=game: game.apply(Wait(1)))
        small, large = (1000 * cost / TICKS for cost in costs.values())
        powered = " and ".join(str(len(game.state.powered)) for game in games.values())
        print(f"{title}: a tick takes {small:.1f} ms with 1,000 creeps, and {large:.1f} ms with 10,000")
        print(f"  {powered} towers have power at the end")
        print(f"  growth for each unit of load {verdict(large / small / 10, 1)}")


def growth() -> None:
    for half in (12, 44):
        panel = color_defense.play(seed=1)
        game = panel.game
        fortify(game, 24, half)
        game.place("gun", (half, half - 1))
        game.state.sites[-half, half] = Site("red", NEVER, NEVER)
        top_up(game, 500, Random(1))
        panel.act(panel.toggle_pause)
        before = len(game.state.terrain)
        costs = [seconds(lambda panel=panel: panel.advance(1 / 30)) for _ in range(240)][30:]
        print(
            f"Frames with 500 creeps, growing from {before} to {len(game.state.terrain)} squares: "
            f"median {median(costs) * 1000:.1f} ms, worst {max(costs) * 1000:.0f} ms"
        )


def memory() -> None:
    """The source cannot run dry, so that the game lasts. A frame is drawn for each three seconds of play."""
    panel = color_defense.play(seed=1)
    game, marks = panel.game, {}
    fortify(game, 12, 12)
    game.state.next_wave = 1
    while game.rounds <= 100:
        for structure in game.state.structures.values():
            structure.health = structure.full_health = content.WALL_HEALTH
        for square in ((-1, 0), (-2, 0)):
            game.state.structures[square].health = NEVER
        panel.act(lambda: panel.play(Wait(30)))
        assert not (game.finished or panel.errors)
        if game.rounds in (50, 75, 100) and game.rounds not in marks:
            gc.collect()
            marks[game.rounds] = psutil.Process().memory_info().rss, sys.getallocatedblocks()
    for wave, (size, blocks) in marks.items():
        print(f"Wave {wave}: {size / 1e6:.0f} MB ({size / marks[50][0]:.3f} of wave 50), {blocks:,} objects")


def main() -> None:
    with scratch():
        for measure in (memory, routing, ticks, growth):
            measure()


if __name__ == "__main__":
    main()
