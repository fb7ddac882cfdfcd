from questbook.course.exercise import Mistake
from solutions.rajans_conquest.player import Player


def army_strength(player: Player, troops: int, attacking: bool) -> float:
    strength = troops * (50 + player.stats["morale"]) / 100
    if "steel" in player.skills:
        strength = strength * 1.2
    if "cavalry" in player.skills and attacking:
        strength = strength * 1.25
    if "walls" in player.skills and not attacking:
        strength = strength * 1.5
    return strength


def army_strength_by_loop(player: Player, troops: int, attacking: bool) -> float:
    bonus = 0.5 + player.stats["morale"] / 100
    for skill, factor in [("steel", 1.2), ("cavalry", 1.25) if attacking else ("walls", 1.5)]:
        bonus *= factor if skill in player.skills else 1
    return bonus * troops


OTHER_ANSWERS = [army_strength_by_loop]

MISTAKES = [
    Mistake(
        "allow-only-one-skill",
        "allow only one skill",
        {'    if "cavalry"': '    elif "cavalry"', '    if "walls"': '    elif "walls"'},
        "Only one skill counts, because `elif` stops at the first that fits. Give each its own `if`.",
        "Contrast choosing one branch with ticking off a list.",
    ),
    Mistake(
        "count-the-troops-at-home-too",
        "count the troops at home too",
        {"strength = troops *": 'strength = player.stats["troops"] *'},
        "Only the troops that were sent can fight. Use the parameter `troops`.",
        "Point out the parameter that is never used.",
    ),
    Mistake(
        "let-steel-shut-out-the-other-skills",
        "let steel shut out the other skills",
        {'    if "cavalry"': '    elif "cavalry"'},
        "Cavalry is ignored when there is steel too. Use `if`, and not `elif`.",
        "Try a ruler who has both.",
    ),
]
