from questbook.course.exercise import Mistake
from solutions.rajans_conquest.player import Player


def monthly_yield(player: Player) -> dict[str, int]:
    lands = len(player.lands)
    food = 6 * lands - player.stats["troops"] // 10
    if player.stats["food"] + food < 0:
        return {"gold": 4 * lands, "food": food, "troops": -8, "morale": -6}
    return {"gold": 4 * lands, "food": food, "troops": lands, "morale": -lands}


def monthly_yield_by_update(ruler: Player) -> dict[str, int]:
    size = len(ruler.lands)
    result = dict(gold=size * 4, food=size * 6 - int(ruler.stats["troops"] / 10), troops=size, morale=-size)
    if -result["food"] > ruler.stats["food"]:
        result.update(troops=-8, morale=-6)
    return result


OTHER_ANSWERS = [monthly_yield_by_update]

MISTAKES = [
    Mistake(
        "feed-fractions-of-soldiers",
        "feed fractions of soldiers",
        {"// 10": "/ 10"},
        "The food has a fraction in it. Only each full ten troops eat, so divide with `//`.",
        "Compare `59 / 10` with `59 // 10`.",
    ),
    Mistake(
        "call-an-empty-granary-a-famine",
        "call an empty granary a famine",
        {"food < 0": "food <= 0"},
        "Ending on exactly 0 food is no famine: everyone has eaten. Use `<`.",
        "Work through 4 in store and a change of -4.",
    ),
    Mistake(
        "ignore-the-food-in-store",
        "ignore the food in store",
        {'player.stats["food"] + food < 0': "food < 0"},
        "A poor harvest is no famine while there is food in store. Add the store to the change before you "
        "test.",
        "Separate the two numbers: what is in the barn, and how it changes.",
    ),
]
