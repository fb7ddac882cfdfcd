from games.color_defense.state import Creep
from questbook.course.exercise import Mistake


def choose_target(creeps: list[Creep]) -> Creep | None:
    if not creeps:
        return None
    return min(creeps, key=lambda creep: creep.time_left)


def choose_target_by_sorting(creeps: list[Creep]) -> Creep | None:
    creeps = sorted(creeps, key=lambda creep: -creep.time_left)
    return creeps[-1] if creeps else None


OTHER_ANSWERS = [choose_target_by_sorting]

MISTAKES = [
    Mistake(
        "shoot-the-hindmost",
        "shoot the hindmost",
        {"min(": "max("},
        "That creep is the farthest from its goal. The danger is the one with the least `time_left`.",
        "Play with it, and watch the leaders walk through.",
    ),
    Mistake(
        "shoot-the-weakest",
        "shoot the weakest",
        {"creep.time_left": "creep.health"},
        "That picks the weakest creep. The rule asks for the least `time_left`.",
        "It is a fair tactic, but not this rule. Discuss when each is better.",
    ),
    Mistake(
        "return-the-time",
        "return the time",
        {"min(creeps, key=lambda creep: creep.time_left)": "min([creep.time_left for creep in creeps])"},
        "Return the creep itself, and not its `time_left`. `min` with a `key` does that.",
        "Compare with their `step_downhill`.",
    ),
    Mistake(
        "forget-the-empty-list",
        "forget the empty list",
        {"    if not creeps:\n        return None\n": ""},
        "`min` cannot choose from an empty list. Return `None` first, if there are no creeps.",
        "Ask what a tower does between waves.",
    ),
]
