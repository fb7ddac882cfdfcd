from questbook.course.exercise import Mistake


def blow_damage(attack: int, armor: int) -> int:
    return round(attack * 100 / (100 + armor))


def blow_damage_by_dividing(attack: int, armor: int) -> int:
    return round(attack / (1 + armor / 100))


OTHER_ANSWERS = [blow_damage_by_dividing]

MISTAKES = [
    Mistake(
        "leave-out-the-brackets",
        "leave out the brackets",
        {"(100 + armor)": "100 + armor"},
        "Armor makes your blows stronger! Without brackets, Python divides by 100 and then adds the armor.",
        "Work out `8 * 100 / 100 + 100` one step at a time.",
    ),
    Mistake(
        "forget-to-round",
        "forget to round",
        {"round(": "("},
        "Damage is a whole number. Put `round(...)` around the sum.",
        "Run `show_me(blow_damage)` to see a fighter on 76.15 health.",
    ),
    Mistake(
        "round-down",
        "round down",
        {" / ": " // "},
        "`//` always rounds down, so 3.85 becomes 3. Use `/`, and let `round` find the nearest.",
        "Compare `500 // 130` with `round(500 / 130)`.",
    ),
]
