from questbook.course.exercise import Mistake

MY_FIGHTER = {
    "name": "Imara",
    "health": 85,
    "armor": 10,
    "dodge": 0.4,
    "parry": 0.3,
    "attack": 7,
    "drinks_below": 40,
    "special": "gash",
}

MY_FIGHTER_ARMORED = {
    "name": "Bex the Wall",
    "health": 90,
    "armor": 60,
    "dodge": 0.4,
    "parry": 0,
    "attack": 7,
    "drinks_below": 60,
    "special": "gash",
}

OTHER_ANSWERS = [MY_FIGHTER_ARMORED]

MISTAKES = [
    Mistake(
        "write-a-chance-as-a-percentage",
        "write a chance as a percentage",
        {'"dodge": 0.4': '"dodge": 40'},
        "A chance runs from 0 to 1. For a 40% dodge, write `0.4`.",
        "Compare their sheet with Ralph's.",
    ),
    Mistake(
        "spend-nothing-on-attack",
        "spend nothing on attack",
        {'"attack": 7': '"attack": 1'},
        "Your fighter may enter, but wins fewer than 160 of the 400 trial duels. Spend all the points, "
        "and share them between lasting and hurting.",
        "Ask how many blows their fighter needs, and how many it can take.",
    ),
]

# These stay within the budget, and strong enough.
STILL_RIGHT = [
    f"MY_FIGHTER = {MY_FIGHTER | {key: value}}"
    for key, value in [
        ("name", "Imarax"),
        ("health", 84),
        ("armor", 9),
        ("drinks_below", 39),
        ("drinks_below", 41),
    ]
]
