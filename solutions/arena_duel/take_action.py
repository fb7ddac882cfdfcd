from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake
from solutions.arena_duel.blow_damage import blow_damage
from solutions.arena_duel.defend import defend
from solutions.arena_duel.drink_potion import drink_potion
from solutions.arena_duel.use_special import use_special


def take_action(
    action: str, attacker: Fighter, defender: Fighter, dodge_roll: float, parry_roll: float
) -> str:
    if action == "attack":
        outcome = defend(defender, dodge_roll, parry_roll)
        if outcome == "hit":
            defender["health"] -= blow_damage(attacker["attack"], defender["armor"])
        return outcome
    elif action == "special":
        use_special(attacker, defender)
    elif action == "drink":
        drink_potion(attacker)
    return action


def take_action_in_stages(
    action: str, attacker: Fighter, defender: Fighter, dodge_roll: float, parry_roll: float
) -> str:
    if action == "drink":
        drink_potion(attacker)
    if action == "special":
        use_special(attacker, defender)
    if action == "attack":
        action = defend(defender, dodge_roll, parry_roll)
    if action == "hit":
        defender["health"] -= blow_damage(attacker["attack"], defender["armor"])
    return action


OTHER_ANSWERS = [take_action_in_stages]

MISTAKES = [
    Mistake(
        "hurt-a-defender-who-dodged",
        "hurt a defender who dodged",
        {'outcome == "hit"': "True"},
        'A dodge or a parry avoids the blow. Take health only when `defend` says `"hit"`.',
        "Run `show_me(take_action)`, and read the narration against the health bar.",
    ),
    Mistake(
        "return-the-action-for-an-attack",
        "return the action for an attack",
        {"        return outcome\n": ""},
        "For an attack, return what `defend` said. The narrator needs to know whether it landed.",
        "Ask how the board could know to draw a dodge.",
    ),
    Mistake(
        "give-the-potion-to-the-defender",
        "give the potion to the defender",
        {"drink_potion(attacker)": "drink_potion(defender)"},
        "The wrong fighter drinks! `attacker` is the one whose turn it is.",
        "Rename the two to `me` and `foe` for a moment.",
    ),
    Mistake(
        "let-the-attacker-defend",
        "let the attacker defend",
        {"defend(defender": "defend(attacker"},
        "It is the defender who dodges and parries. Hand `defender` to `defend`.",
        "Ask whose dodge chance matters when Wally swings.",
    ),
]
