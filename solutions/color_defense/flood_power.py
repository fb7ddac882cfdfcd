from collections import deque

from games.color_defense.state import Square
from questbook.course.exercise import Mistake
from solutions.color_defense.squares_beside import squares_beside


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


def flood_power_by_queue(source: Square, walls: set[Square]) -> set[Square]:
    dry, queue = set(walls), deque([source])
    while queue:
        wet = dry.intersection(squares_beside(queue.popleft()))
        dry -= wet
        queue.extend(wet)
    return walls - dry


OTHER_ANSWERS = [flood_power_by_queue]

MISTAKES = [
    Mistake(
        "stop-after-one-step",
        "stop after one step",
        {"                waiting.append(neighbour)\n": ""},
        "Power reaches only the walls beside the source. Put each new wall in `waiting`, "
        "and look beside the square that you pop.",
        "Act it out: each new wall gets a ticket in the pile.",
    ),
    Mistake(
        "go-round-in-circles",
        "go round in circles",
        {" and neighbour not in reached": ""},
        "The flood goes back and forth for ever. Skip any wall that is already in `reached`.",
        "Trace two walls side by side.",
    ),
    Mistake(
        "include-the-source",
        "include the source",
        {"reached = set()": "reached = {source}"},
        "The source is not a wall, so leave it out of the answer. `reached` starts empty.",
        "Ask what the answer should be with no walls at all.",
    ),
]
