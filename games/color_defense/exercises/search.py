"""Exercises on the two searches, and on measuring them."""

from collections.abc import Callable
from itertools import pairwise
from math import dist, inf, isclose
from random import Random
from typing import Any

from games.color_defense.content import COLORS
from games.color_defense.exercises.grid import any_square, same_squares
from games.color_defense.state import Square, Times
from questbook.checking.probes import color_name, scratch_axes
from questbook.course.exercise import Case, Exercise, call, script

ROW: Times = {(0, 0): 1, (1, 0): 4, (2, 0): 0.5}
DETOUR: Times = ROW | {(0, 1): 0.5, (1, 1): 0.5, (2, 1): 0.5}
FORK: Times = {(0, 0): 2, (1, 0): 1, (0, 1): 1, (1, 1): 0}


def any_times(rng: Random) -> Times:
    left, bottom = any_square(rng)
    width = rng.randint(2, 4)
    height = rng.randint(2, 3)
    squares = [(left + x, bottom + y) for x in range(width) for y in range(height)]
    return {
        each: rng.choice([0.5, 1, 1, 2, 4]) for each in rng.sample(squares, len(squares) - rng.randint(0, 2))
    }


def any_route(rng: Random) -> list[Square]:
    route = [any_square(rng)]
    for _ in range(rng.randint(0, 5)):
        x, y = route[-1]
        route.append(rng.choice([(x + 1, y), (x, y - 1)]))
    return route


def timed_route(rng: Random) -> Case:
    route = any_route(rng)
    return call(route, {square: rng.choice([0.5, 1, 2, 4]) for square in route})


def search_case(rng: Random) -> Case:
    times = any_times(rng)
    start = rng.choice(list(times))
    return call(start, 0, times, {})


def field_case(rng: Random) -> Case:
    times = any_times(rng)
    return call(rng.sample(list(times), rng.randint(1, 2)), times)


def slope_case(rng: Random) -> Case:
    """A field that is grown outwards from its goal, lowest square first, and a place to stand on it."""
    field: Times = {any_square(rng): 0}
    waiting = list(field)
    while len(field) < 10:
        square = min(waiting, key=lambda each: field[each])
        waiting.remove(square)
        x, y = square
        for each in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)):
            if each not in field:
                field[each] = field[square] + rng.choice([0.5, 1, 1, 4])
                waiting.append(each)
    return call(rng.choice(list(field)[1:]), field)


def lowest_step(case: Case, step: Any, expected: Square) -> str | None:
    return _bad_step(case.args[0], step, case.args[1])


def _bad_step(square: Square, step: Any, field: Times) -> str | None:
    if not isinstance(step, tuple):
        return "A step is a square: a tuple such as `(2, 3)`."
    if step not in field or dist(square, step) != 1:
        return f"{step} is not a square of the field beside {square}."
    lowest = min((field[each] for each in field if dist(square, each) == 1), default=inf)
    return None if isclose(field[step], lowest) else f"From {square}, there is a quicker way than {step}."


def any_quickest_route(case: Case, route: Any, expected: list[Square]) -> str | None:
    start, field = case.args
    if not isinstance(route, list) or route[:1] != [start]:
        return f"The route is a list of squares that begins with the start, {start}."
    if complaint := next(filter(None, (_bad_step(*pair, field) for pair in pairwise(route))), None):
        return complaint
    if field[route[-1]] != 0 or any(field[square] == 0 for square in route[:-1]):
        return "The route must end on the first goal that it comes to: a square whose number is 0."
    return None


def route_drawn(draw: Callable[..., object], route: list[Square], color: str) -> object:
    with scratch_axes() as ax:
        draw(ax, route, color)
        return [{"points": _points(line), "color": color_name(line.get_color(), COLORS)} for line in ax.lines]


def costs_drawn(draw: Callable[..., object], *data: list[int]) -> object:
    with scratch_axes() as ax:
        draw(ax, *data)
        lines = {str(line.get_label()): _points(line) for line in ax.lines}
        return {"lines": lines, "has a legend": ax.get_legend() is not None}


def _points(line: Any) -> list[tuple[float, float]]:
    return [(x, y) for x, y in line.get_xydata().tolist()]


def costs_case(rng: Random) -> Case:
    return call(sorted(rng.sample(range(3, 20), 3)), rng.sample(range(9000), 3), rng.sample(range(400), 3))


def timing_case(began: float, each_run: list[float]) -> Case:
    """The clock moves only while the job runs, so it may be read as often as an answer likes."""
    return script(f"""
        taken = []
        def job():
            taken.append({each_run}[len(taken) % {len(each_run)}])
        def clock():
            return {began} + sum(taken)
        seconds = seconds_per_run(job, {len(each_run)}, clock)
        {{"seconds": seconds, "runs made": len(taken)}}
    """)


def picker_case(names: list[str]) -> Case:
    return script(f"""
        from ipywidgets import Dropdown
        got = []
        def when_picked(name):
            got.append(name if isinstance(name, str) else "not a name")
        picker = make_overlay_picker({names}, when_picked)
        seen = {{"is a Dropdown": isinstance(picker, Dropdown)}}
        if seen["is a Dropdown"]:
            for name in {names[::-1]}:
                picker.value = name
            seen["options"] = list(picker.options)
            seen["description"] = picker.description
            seen["when_picked got"] = got
            picker.close()
        seen
    """)


EXERCISES = [
    Exercise(
        "route_time",
        examples={"already there": call([(1, 0)], ROW), "three squares": call(list(ROW), ROW)},
        generate=timed_route,
        part="analysis",
        generated=20,
        points=2,
        hints=[
            "The base case is a route of one square. You are already there, so it takes 0.",
            "Otherwise it is `times[route[0]]` plus the time of the rest, which is `route[1:]`.",
        ],
    ),
    Exercise(
        "slow_search",
        examples={
            "off the board": call((9, 9), 0, ROW, {}),
            "a row": call((0, 0), 0, ROW, {}),
            "been here as quickly": call((0, 0), 3, ROW, {(0, 0): 3}),
            "round the marsh": call((0, 0), 0, DETOUR, {}),
            "from the other end": call((2, 0), 0, DETOUR, {}),
        },
        generate=search_case,
        part="analysis",
        generated=15,
        points=4,
        hints=[
            "Start with the two reasons to stop. Each is an `if` with a bare `return` under it.",
            "Having been here before is no reason to stop. Having been here as quickly is: "
            "ask `square in best` first, and only then look at `best[square]`.",
            "Store `best[square] = spent`. Each neighbour is then reached after `spent + times[square]`.",
        ],
    ),
    Exercise(
        "draw_route",
        examples={"a corner": call([(0, 0), (1, 0), (1, 1), (1, 2)], "red")},
        generate=lambda rng: call(any_route(rng), rng.choice(COLORS)),
        generated=3,
        probe=route_drawn,
        result_label="draws",
        part="board",
        points=2,
        hints=[
            "`ax.plot` wants all the x values in one list, and all the y values in another.",
            "`[x for x, y in route]` is the first of them. Remember `color=color`.",
        ],
    ),
    Exercise(
        "creep_goals",
        examples={
            "its own colour": call("red", {(0, 3): "red", (4, 0): "blue", (7, 7): "red"}),
            "none of its own": call("yellow", {(0, 3): "red", (4, 0): "blue"}),
            "nothing connected": call("red", {}),
        },
        generate=lambda rng: call(
            rng.choice(COLORS), {any_square(rng): rng.choice(COLORS) for _ in range(rng.randint(1, 4))}
        ),
        judge=same_squares,
        generated=20,
        points=2,
        hints=[
            "First collect the squares whose colour, `connected[square]`, equals `color`.",
            "If that list is empty, return `list(connected)`, which is all the squares.",
        ],
    ),
    Exercise(
        "distance_field",
        examples={
            "a row": call([(2, 0)], ROW),
            "round the marsh": call([(2, 0)], DETOUR),
            "two goals": call([(0, 0), (2, 0)], DETOUR),
            "no goals": call([], ROW),
        },
        generate=field_case,
        steps=20_000,
        points=4,
        hints=[
            "It is `flood_power` with a heap for `waiting`, and the dictionary `field` for `reached`.",
            "`time_left, square = heappop(heap)` takes the waiting square that is nearest a goal.",
            "A new neighbour's number is `time_left + times[neighbour]`. Store it, and push it too.",
        ],
    ),
    Exercise(
        "step_downhill",
        examples={"two ways are as quick": call((0, 0), FORK), "beside the goal": call((0, 1), FORK)},
        generate=slope_case,
        generated=20,
        judge=lowest_step,
        points=2,
        hints=[
            "First list the neighbours that are `in field`. The others are off the board.",
            "`min(choices, key=lambda neighbour: field[neighbour])` gives the square, and not its number.",
        ],
    ),
    Exercise(
        "quickest_route",
        examples={"two ways are as quick": call((0, 0), FORK), "already there": call((1, 1), FORK)},
        generate=slope_case,
        generated=20,
        judge=any_quickest_route,
        steps=20_000,
        points=2,
        hints=[
            "Begin with `route = [start]`. The square that you are on is always `route[-1]`.",
            "While its number in the field is above 0, append `step_downhill` of it.",
        ],
    ),
    Exercise(
        "seconds_per_run",
        examples={"runs of 1, 2 and 4 seconds, with the clock at 100": timing_case(100, [1, 2, 4])},
        generate=lambda rng: timing_case(
            rng.randint(1, 999), rng.choices([0.25, 1, 3, 8], k=rng.randint(1, 5))
        ),
        generated=10,
        part="analysis",
        points=2,
        hints=[
            "Read `clock()` before the loop and after it. The difference is the time for all the runs.",
            "`job` and `clock` are functions, so they need brackets to run. Divide by `runs` at the end.",
        ],
    ),
    Exercise(
        "plot_search_costs",
        examples={"two boards": call([3, 5], [20, 300], [8, 24])},
        generate=costs_case,
        generated=1,
        probe=costs_drawn,
        result_label="draws",
        part="analysis",
        points=2,
        hints=[
            "A board of width 5 has 25 squares. Make a list of those, as the x values of both lines.",
            'One is `ax.plot(squares, slow_looks, label="slow search")`. End with `ax.legend()`.',
        ],
    ),
    Exercise(
        "make_overlay_picker",
        examples={"three overlays": picker_case(["none", "routes", "red"])},
        generate=lambda rng: picker_case(rng.sample(["none", "routes", *COLORS], rng.randint(2, 4))),
        generated=2,
        part="controls",
        points=3,
        hints=[
            'Inside your function, define `changed(change)`. It calls `when_picked(change["new"])`.',
            'Connect it with `picker.observe(changed, names="value")`, and then return the picker.',
        ],
    ),
]
