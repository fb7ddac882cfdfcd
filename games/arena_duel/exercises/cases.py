"""Fighters and numbers for the exercises to be tried on."""

from random import Random
from typing import Any

from games.arena_duel.content import REGULARS, SPECIALS
from games.arena_duel.state import Fighter
from questbook.course.exercise import Case, Scripted, call

NAMES = ("Wally", "Ralph", "Imara", "Tam", "Odile", "Bex")

WALLY = REGULARS["wally"]
RALPH = REGULARS["ralph"]


def in_arena(sheet: Fighter, **changes: Any) -> Fighter:
    fresh = {"full_health": sheet["health"], "potions": 1, "stunned": 0, "bleeding": 0, "cooldown": 0}
    return sheet | fresh | changes


def wally(**changes: Any) -> Fighter:
    return in_arena(WALLY, **changes)


def ralph(**changes: Any) -> Fighter:
    return in_arena(RALPH, **changes)


def any_sheet(rng: Random) -> Fighter:
    return {
        "name": rng.choice(NAMES),
        "health": rng.randint(40, 200),
        # No attack here gives damage or a cost that ends in exactly .5, where right answers may differ.
        "armor": rng.choice([0, 10, 30, 50, 70, 90, 110, 150]),
        "dodge": rng.randint(0, 10) / 20,
        "parry": rng.randint(0, 10) / 20,
        "attack": rng.randint(1, 20),
        "drinks_below": rng.randint(10, 40),
        "special": rng.choice(list(SPECIALS)),
    }


def any_fighter(rng: Random, **changes: Any) -> Fighter:
    sheet = any_sheet(rng)
    counters = {
        key: rng.choice([0, 0, 0, 1, rng.randint(2, 5)]) for key in ("stunned", "bleeding", "cooldown")
    }
    health = rng.choice([rng.randint(1, sheet["health"]), sheet["drinks_below"] + rng.randint(-2, 1)])
    return in_arena(sheet, **{"health": health, "potions": rng.choice([0, 1, 1]), **counters, **changes})


def any_roll(rng: Random) -> float:
    return rng.randint(0, 69) / 100


def report_case(rng: Random) -> Case:
    # An odd full health never gives a percentage that ends in exactly .5.
    full = 2 * rng.randint(10, 100) + 1
    return call(rng.choice(NAMES), rng.randint(0, full), full)


def action_case(rng: Random) -> Case:
    action = rng.choice(["attack", "attack", "special", "drink", "pass"])
    ready: dict[str, int] = {"special": {"cooldown": 0}, "drink": {"potions": 1, "bleeding": 0}}.get(
        action, {}
    )
    attacker = any_fighter(rng, stunned=int(action == "pass"), **ready)
    return call(action, attacker, any_fighter(rng), any_roll(rng), any_roll(rng))


def duels_case(rng: Random) -> Case:
    results = [(rng.choice(NAMES), rng.randint(20, 60)) for _ in range(5)]
    return call(Scripted(*results), rng.randint(0, 5))


def any_numbers(rng: Random, fewest: int, most: int) -> list[int]:
    return [rng.randint(10, 90) for _ in range(rng.randint(fewest, most))]
