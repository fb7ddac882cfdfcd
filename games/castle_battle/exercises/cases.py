"""Peons and castles for the exercises to be tried on."""

from random import Random

from games.castle_battle.content import JOBS, PEON_NAMES
from games.castle_battle.state import Castle, Peon
from questbook.course.exercise import Case, call

ALL_JOBS = (*JOBS, "nothing")


def peon(name: str, job: str = "nothing") -> Peon:
    return {"name": name, "job": job}


def castle(hit_points: int, name: str = "player") -> Castle:
    return {"name": name, "hit_points": hit_points}


def any_points(rng: Random) -> int:
    return rng.choice([rng.randint(-2, 3), rng.randint(-6, 30)])


def any_name(rng: Random) -> str:
    return rng.choice(PEON_NAMES) + rng.choice(["", "", "kin", " the Bold", " 2"])


def any_barracks(rng: Random) -> list[Peon]:
    return [peon(name, rng.choice(ALL_JOBS)) for name in rng.sample(PEON_NAMES, rng.randint(0, 5))]


def any_castles(rng: Random) -> list[Castle]:
    names = rng.sample(["north", "east", "south", "west", "isle", "crag"], rng.randint(1, 6))
    return [castle(rng.choice([any_points(rng), rng.randint(90, 1200)]), name) for name in names]


def naming_case(rng: Random) -> Case:
    name = "".join(rng.choices("abcdeXYZ", k=rng.choice([0, 1, 3, 6, 11, 12, 13, 20])))
    taken = [each.lower() for each in rng.sample(PEON_NAMES, rng.randint(0, 3))]
    if 0 < len(name) <= 12 and rng.random() < 0.5:
        taken.append(name.lower())
    return call(name, taken)


def search_case(rng: Random) -> Case:
    barracks = any_barracks(rng)
    return call(barracks, rng.choice([*(each["name"] for each in barracks), any_name(rng)]))
