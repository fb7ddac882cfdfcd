"""Exercises on aiming and on tower classes."""

from dataclasses import replace
from random import Random
from typing import Any

from games.color_defense.content import COLORS
from games.color_defense.exercises.grid import any_square
from games.color_defense.rules import DefenseRules
from games.color_defense.state import Creep, Tower
from questbook.course.exercise import Case, Exercise, call, script

STATS = ("name", "color", "second_color", "price", "power", "damage", "reach", "reload", "splash")
LIMITS = {
    "price": (1, 500),
    "power": (1, 8),
    "damage": (0, 100),
    "reach": (1, 6),
    "reload": (0.2, 5),
    "splash": (0, 8),
}
WHOLE = ("price", "power", "splash")
LONGEST_NAME = 14


def reach_case(rng: Random) -> Case:
    x, y = any_square(rng)
    across, up = any_square(rng, 4)
    return call((x, y), (x + across, y + up), rng.choice([1, 2, 2.5, 3, 4, 5]))


def target_chosen(choose: Any, creeps: list[Creep]) -> object:
    offered = [replace(creep) for creep in creeps]
    target = choose(list(offered))
    if not any(target is creep for creep in offered):
        return None if target is None else "something that is not one of the creeps"
    return {"a creep with time_left": target.time_left, "health lost": _health(creeps) - _health(offered)}


def crowd(times_left: list[float], healths: list[int]) -> Case:
    return call([Creep("red", health, time) for time, health in zip(times_left, healths, strict=True)])


def _health(creeps: list[Creep]) -> float:
    return sum(creep.health for creep in creeps)


def crowd_case(rng: Random) -> Case:
    size = rng.randint(1, 5)
    return crowd([rng.randint(1, 400) / 2 for _ in range(size)], rng.sample(range(1, 90), size))


def stats_of(kind: Any) -> dict[str, Any]:
    tower = kind()
    return {name: getattr(tower, name, None) for name in STATS} | {"is a Tower": isinstance(tower, Tower)}


def stats_case(name: str, unchecked: str = "") -> Case:
    stats = ", ".join(f'"{each}": tower.{each}' for each in STATS if each != unchecked)
    return script(f"tower = {name}()\n{{{stats}}}")


def hit_case(name: str, damage: int | None = None, health: int = 50, **effects: float) -> Case:
    """`damage` stands for an upgrade, which changes one tower's own number."""
    given = "".join(f", {effect}={seconds}" for effect, seconds in effects.items())
    lines = ["from games.color_defense.state import Creep", f"tower = {name}()"]
    if damage:
        lines.append(f"tower.damage = {damage}")
    lines += [
        f'creep = Creep("red", {health}{given})',
        "tower.hit(creep)",
        '{"health": creep.health, "slowed": creep.slowed, "frozen": creep.frozen}',
    ]
    return script("\n".join(lines))


def any_hit(name: str, rng: Random) -> Case:
    slowed = rng.choice([0, 1, 3.5])
    frozen = rng.choice([0, 0.2, 2])
    return hit_case(
        name, rng.choice([None, rng.randint(7, 20)]), rng.randint(30, 99), slowed=slowed, frozen=frozen
    )


def design_tried(rules: DefenseRules, health: int) -> dict[str, Any]:
    kind = rules.MyTower
    creeps = [
        Creep(color, health * share, time_left, chill, chill, full_health=health)
        for color in COLORS
        for chill in (0, 1)
        for share in (1, 0.4, 0.01)
        for time_left in (0.5, 60)
    ]
    before = [(creep.health, creep.slowed, creep.frozen) for creep in creeps]
    tower = kind()
    for creep in creeps:
        tower.hit(creep)
    after = [(creep.health + 0, creep.slowed + 0, creep.frozen + 0) for creep in creeps]
    harms = any(
        new[0] < old[0] or new[1] > old[1] or new[2] > old[2] for old, new in zip(before, after, strict=True)
    )
    return stats_of(kind) | {"has its own hit": "hit" in vars(kind), "harms a creep": harms}


def fit_for_the_shop(case: Case, design: dict[str, Any], expected: object) -> str | None:
    name = design["name"]
    if not design["is a Tower"]:
        return "Your class must inherit from `Tower`."
    if not isinstance(name, str) or name.strip() in ("", "Tower") or len(name) > LONGEST_NAME:
        return f"Give it a `name` of its own, of 1 to {LONGEST_NAME} characters."
    if design["color"] not in COLORS or design["second_color"] not in (*COLORS, None):
        return 'A colour is "red", "blue" or "yellow". `second_color` may also be None.'
    for stat, (least, most) in LIMITS.items():
        kinds = (int,) if stat in WHOLE else (int, float)
        if not isinstance(design[stat], kinds) or not least <= design[stat] <= most:
            noun = "whole number" if stat in WHOLE else "number"
            return f"`{stat}` must be a {noun} from {least} to {most}."
    fair = design["damage"] * design["reach"] / design["reload"]
    if design["price"] < fair - 1e-9:
        return (
            f"That is too cheap. `damage * reach / reload` is {fair:g}, and the price must be at least that."
        )
    if not design["has its own hit"]:
        return "Give it a `hit` method of its own, with a twist."
    return None if design["harms a creep"] else "Its `hit` never hurts, slows or freezes a creep."


EXERCISES = [
    Exercise(
        "in_reach",
        examples={
            "right on the edge": call((1, 1), (4, 5), 5),
            "the corner is too far": call((0, 0), (3, 3), 3),
            "down and left": call((2, 2), (0, 0), 3),
        },
        generate=reach_case,
        hints=[
            "Work out `across` and `up`: the differences of the two x values and of the two y values.",
            "Compare `across * across + up * up` with `reach * reach`. Equal counts as in reach.",
        ],
    ),
    Exercise(
        "choose_target",
        examples={
            "times left 7, 2 and 5": crowd([7, 2, 5], [10, 40, 20]),
            "no creeps": crowd([], []),
        },
        generate=crowd_case,
        generated=20,
        probe=target_chosen,
        result_label="chooses",
        points=2,
        hints=[
            "Deal with the empty list first, because `min` cannot.",
            "Use `min` with a `key`, as in `step_downhill`. The key of a creep is `creep.time_left`.",
        ],
    ),
    Exercise(
        "GunTower",
        examples={"its numbers": stats_case("GunTower"), "a hit": hit_case("GunTower")},
        generate=lambda rng: any_hit("GunTower", rng),
        generated=5,
        hints=[
            "Write one line for each column of the table, such as `price = 25`, inside the class.",
            "It needs no `__init__` and no `hit`. Whatever you leave out comes from `Tower`.",
        ],
    ),
    Exercise(
        "IceSlick",
        examples={
            # Its hit does no damage, so setting `damage = 0` is as right as leaving it out.
            "its numbers": stats_case("IceSlick", unchecked="damage"),
            "a hit": hit_case("IceSlick"),
            "already slowed for longer": hit_case("IceSlick", slowed=3),
        },
        generate=lambda rng: any_hit("IceSlick", rng),
        generated=10,
        points=2,
        hints=[
            "Set the three attributes, and then write `def hit(self, creep):` inside the class.",
            "`max(creep.slowed, 2)` is 2, unless the creep already has longer to go.",
        ],
    ),
    Exercise(
        "FreezeRay",
        examples={
            "its numbers": stats_case("FreezeRay"),
            "a hit": hit_case("FreezeRay"),
            "after an upgrade": hit_case("FreezeRay", 9),
            "already frozen for longer": hit_case("FreezeRay", frozen=3),
        },
        generate=lambda rng: any_hit("FreezeRay", rng),
        generated=10,
        points=2,
        hints=[
            "`super().hit(creep)` does whatever a `Tower`'s hit does.",
            "After it, set `creep.frozen` in the way that `IceSlick` sets `creep.slowed`.",
        ],
    ),
    Exercise(
        "MyTower",
        examples={"a trial": call(100)},
        probe=design_tried,
        plays_game=True,
        judge=fit_for_the_shop,
        part="design",
        result_label="is",
        points=4,
        hints=[
            "Start from a copy of your `FreezeRay`. Change its name and numbers, and then its `hit`.",
            "A twist can be one `if`: hit twice when `creep.slowed > 0`, say.",
        ],
    ),
]
