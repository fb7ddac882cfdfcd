"""Right answers written another way, and mutations of the reference that leave it right."""

STILL_RIGHT = {}


def dragon_wakes(noise, roll):
    if noise < 3:
        return False
    return not roll > noise


def treasure_under(x, y):
    if y < 160:
        return {2: "coins", 3: "goblet", 4: "crown"}.get(x // 100)


def time_to_leave(bag, needed, noise, last_night):
    return needed <= bag or (not last_night and noise > 4)
