"""Right answers written another way, and mutations of the reference that leave it right."""

import math
import statistics

import ipywidgets as widgets

from games.arena_duel.content import RALPH

FAIR = {"wally_health": 120, "wally_attack": 9, "ralph_health": 90, "ralph_attack": 14}
IMARA = {"name": "Imara", "health": 85, "armor": 10, "dodge": 0.4, "parry": 0.3, "attack": 7}
IMARA |= {"drinks_below": 40, "special": "gash"}
STILL_RIGHT = {
    # Each still puts Wally in the trouble that shows its bug.
    "test_choose_action": [
        "wally['stunned'] = 2",
        "wally['health'] = 58",
        "wally['bleeding'] = 2",
        "wally['potions'] = -1",
    ],
    # One health either way leaves the duel fair.
    "FAIR_DUEL": [
        f"FAIR_DUEL = {FAIR | {key: FAIR[key] + step}}"
        for key in ("wally_health", "ralph_health")
        for step in (-1, 1)
    ],
    # These stay within the budget, and strong enough.
    "MY_FIGHTER": [
        f"MY_FIGHTER = {IMARA | change}"
        for change in [
            {"name": "Imarax"},
            {"health": 84},
            {"armor": 9},
            {"drinks_below": 39},
            {"drinks_below": 41},
        ]
    ],
    # Drinking a little sooner or later wins often enough too.
    "my_tactics": [
        "is_hurt = me['health'] <= me['full_health'] - 24",
        "is_hurt = me['health'] <= me['full_health'] - 26",
        "is_hurt = me['health'] < me['full_health'] - 25",
    ],
}
EFFECTS = {"stun": ("stunned", 3), "gash": ("bleeding", 5)}
PRICES = {"health": 1, "armor": 0.5, "dodge": 100, "parry": 100, "attack": 15}


def blow_damage(attack, armor):
    return round(attack / (1 + armor / 100))


def blows_to_win(health, damage):
    return math.ceil(health / damage)


def health_report(name, health, full_health):
    return name + " has " + str(health) + " health (" + str(round(100 * health / full_health)) + "%)"


def turn_order(coin, left, right):
    return (right, left) if coin else (left, right)


def defend(defender, dodge_roll, parry_roll):
    for way, roll in [("dodge", dodge_roll), ("parry", parry_roll)]:
        if defender[way] > roll:
            return way
    return "hit"


def percent_of(results, wanted):
    return sum(each == wanted for each in results) / len(results) * 100 if results else 0.0


def enter_arena(sheet):
    return {"potions": 1, "stunned": 0, "bleeding": 0, "cooldown": 0, "full_health": sheet["health"], **sheet}


def drink_potion(fighter):
    fighter["potions"] = 0
    fighter["health"] += 25
    if fighter["health"] > fighter["full_health"]:
        fighter["health"] = fighter["full_health"]


def use_special(attacker, defender):
    counter, rounds = EFFECTS[attacker["special"]]
    attacker["cooldown"], defender[counter] = 10, rounds
    defender["health"] = defender["health"] - blow_damage(attacker["attack"], defender["armor"])


def end_of_round(fighter):
    if fighter["bleeding"]:
        fighter["health"] -= 2
    for counter in ["bleeding", "stunned", "cooldown"]:
        fighter[counter] = max(0, fighter[counter] - 1)


def take_action(action, attacker, defender, dodge_roll, parry_roll):
    if action == "drink":
        drink_potion(attacker)
    if action == "special":
        use_special(attacker, defender)
    if action == "attack":
        action = defend(defender, dodge_roll, parry_roll)
    if action == "hit":
        defender["health"] -= blow_damage(attacker["attack"], defender["armor"])
    return action


def choose_action(fighter):
    if fighter["stunned"]:
        return "pass"
    if fighter["potions"] and not fighter["bleeding"] and fighter["drinks_below"] > fighter["health"]:
        return "drink"
    return "attack" if fighter["cooldown"] else "special"


def test_choose_action(choose):
    for changes, wrong in [
        ({"stunned": 3}, "special"),
        ({"health": 40}, "drink"),
        ({"health": 5, "bleeding": 4}, "drink"),
        ({"health": 5, "potions": 0}, "drink"),
        ({"cooldown": 1}, "special"),
    ]:
        assert choose(enter_arena(RALPH) | changes) != wrong, changes


def run_duels(duel, count):
    results = [duel() for _ in range(count)]
    return [each[0] for each in results], [each[1] for each in results]


def mean_length(lengths):
    return statistics.fmean(lengths)


def is_balanced(percent, tolerance=2.0):
    return 50 - tolerance <= percent <= 50 + tolerance


def plot_health(ax, left_health, right_health):
    for health, color in [(left_health, "navy"), (right_health, "red")]:
        ax.plot(range(len(health)), health, color=color, marker="o")
    ax.set(xlabel="Round", ylabel="Health")


def plot_lengths(ax, lengths):
    ax.set(xlabel="Rounds", ylabel="Duels")
    ax.hist(sorted(lengths), 12, color="green")


def make_slider(label, value, low, high, when_moved):
    slider = widgets.FloatSlider(value, min=low, max=high)
    slider.description = label
    slider.observe(lambda change: when_moved(change), "value")
    return slider


FAIR_DUEL = {"wally_health": 120, "wally_attack": 12, "ralph_health": 90, "ralph_attack": 20}


def fighter_cost(sheet):
    return round(sum(price * sheet[stat] for stat, price in PRICES.items()))


MY_FIGHTER = {
    "name": "Bex the Wall",
    "health": 90,
    "armor": 60,
    "dodge": 0.4,
    "parry": 0,
    "attack": 7,
    "drinks_below": 60,
    "special": "gash",
}


def my_tactics(me, foe):
    if me["cooldown"] == 0:
        return "special"
    return "drink" if me["health"] < 50 and me["potions"] and not me["bleeding"] else "attack"
