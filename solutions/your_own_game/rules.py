"""The rules of Dragon's Hoard."""


def dragon_wakes(noise: int, roll: int) -> bool:
    return noise >= 3 and roll <= noise


def treasure_under(x: float, y: float) -> str | None:
    if y >= 160 or x < 200 or x >= 500:
        return None
    if x < 300:
        return "coins"
    if x < 400:
        return "goblet"
    return "crown"


def time_to_leave(bag: int, needed: int, noise: int, last_night: bool) -> bool:
    if bag >= needed:
        return True
    return noise >= 5 and not last_night
