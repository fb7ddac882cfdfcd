from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake


def fighter_cost(sheet: Fighter) -> int:
    chances: float = sheet["dodge"] + sheet["parry"]
    points: float = sheet["health"] + sheet["armor"] / 2 + 100 * chances + 15 * sheet["attack"]
    return round(points)


PRICES = {"health": 1, "armor": 0.5, "dodge": 100, "parry": 100, "attack": 15}


def fighter_cost_from_table(sheet: Fighter) -> int:
    return round(sum(price * sheet[stat] for stat, price in PRICES.items()))


OTHER_ANSWERS = [fighter_cost_from_table]

MISTAKES = [
    Mistake(
        "charge-full-price-for-armor",
        "charge full price for armor",
        {" / 2": ""},
        "Armor is half price: 100 armor costs 50 points.",
        "Price Wally by hand. He must come to 265.",
    ),
    Mistake(
        "price-a-chance-as-it-is-stored",
        "price a chance as it is stored",
        {"100 * chances": "chances"},
        "A dodge of 0.3 is 30%, and costs 30 points. Multiply the chances by 100.",
        "Ask what a perfect dodge would cost at their price.",
    ),
    Mistake(
        "forget-to-round",
        "forget to round",
        {"round(points)": "points"},
        "A cost is a whole number of points. Round the total.",
        "Run `100 * (0.1 + 0.2)`, and look at the last digit.",
    ),
]
