import heapq
from heapq import heappop, heappush

from games.color_defense.state import Square, Times
from questbook.course.exercise import Mistake
from solutions.color_defense.squares_beside import squares_beside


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


def distance_field_settling_once(goals: list[Square], times: Times) -> Times:
    done: Times = {}
    heap: list[tuple[float, Square]] = sorted((0, goal) for goal in goals)
    while heap:
        cost, square = heapq.heappop(heap)
        if square not in done:
            done[square] = cost
            for other in squares_beside(square):
                if other in times:
                    heapq.heappush(heap, (cost + times[other], other))
    return done


OTHER_ANSWERS = [distance_field_settling_once]

MISTAKES = [
    Mistake(
        "use-a-pile-instead-of-a-heap",
        "use a pile instead of a heap",
        {"heappop(heap)": "heap.pop()"},
        "Some times are too high. Always spread from the lowest waiting square: use `heappop`.",
        "Number the detour by hand in both orders.",
    ),
    Mistake(
        "add-the-wrong-square-s-time",
        "add the wrong square's time",
        {"times[neighbour]": "times[square]"},
        "A creep on the neighbour has to cross the neighbour. Add `times[neighbour]`.",
        "The field spreads backwards, against the way that creeps walk.",
    ),
    Mistake(
        "start-from-one-goal-only",
        "start from one goal only",
        {"in goals:": "in goals[:1]:"},
        "Every goal is worth 0, and they all go on the heap before the spreading starts.",
        "Drop two stones in one pond.",
    ),
]
