from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake
from solutions.arena_duel.blow_damage import blow_damage


def use_special(attacker: Fighter, defender: Fighter) -> None:
    defender["health"] -= blow_damage(attacker["attack"], defender["armor"])
    if attacker["special"] == "stun":
        defender["stunned"] = 3
    else:
        defender["bleeding"] = 5
    attacker["cooldown"] = 10


EFFECTS = {"stun": ("stunned", 3), "gash": ("bleeding", 5)}


def use_special_from_table(attacker: Fighter, defender: Fighter) -> None:
    counter, rounds = EFFECTS[attacker["special"]]
    attacker["cooldown"], defender[counter] = 10, rounds
    defender["health"] = defender["health"] - blow_damage(attacker["attack"], defender["armor"])


OTHER_ANSWERS = [use_special_from_table]

MISTAKES = [
    Mistake(
        "give-the-cooldown-to-the-defender",
        "give the cooldown to the defender",
        {'attacker["cooldown"]': 'defender["cooldown"]'},
        "It is the attacker who must wait. The effect goes on the defender, and the cooldown on the "
        "attacker.",
        "Ask, for each line, who it happens to.",
    ),
    Mistake(
        "leave-out-the-damage",
        "leave out the damage",
        {'-= blow_damage(attacker["attack"], defender["armor"])': "-= 0"},
        "A special also deals normal damage, as well as its effect.",
        "Have them tick off each phrase of the design against a line.",
    ),
    Mistake(
        "add-to-the-counter",
        "add to the counter",
        {"] = 3": "] += 3", "] = 5": "] += 5"},
        "A special sets the counter. It does not add to what is there, so use `=`.",
        "Ask what happens to a fighter who is already bleeding.",
    ),
    Mistake(
        "set-the-cooldown-for-a-gash-only",
        "set the cooldown for a gash only",
        {'    attacker["cooldown"]': '        attacker["cooldown"]'},
        "Only the gash sets the cooldown. Move that line out of the branch, so that both specials do.",
        "Ask which lines run for Wally.",
    ),
]
