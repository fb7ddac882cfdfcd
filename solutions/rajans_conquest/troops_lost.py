from questbook.course.exercise import Mistake
from solutions.rajans_conquest.player import Player


def troops_lost(player: Player, sent: int, won: bool) -> int:
    if won:
        lost = sent // 4
    else:
        lost = sent // 2
    if "healing" in player.skills:
        return lost // 2
    return lost


def troops_lost_by_one_division(player: Player, sent: int, won: bool) -> int:
    return sent // ((4 if won else 2) * (2 if "healing" in player.skills else 1))


OTHER_ANSWERS = [troops_lost_by_one_division]

MISTAKES = [
    Mistake(
        "make-the-winner-lose-more",
        "make the winner lose more",
        {"if won:": "if not won:"},
        "The shares have changed places. The winner loses a quarter, and the loser a half.",
        "Say each branch aloud.",
    ),
    Mistake(
        "forget-the-healers",
        "forget the healers",
        {"return lost // 2": "return lost"},
        'With `"healing"` among the skills, the losses are halved again.',
        "Tick off each sentence of the task against a line of code.",
    ),
    Mistake(
        "lose-fractions-of-soldiers",
        "lose fractions of soldiers",
        {"//": "/"},
        "There are no half soldiers. Divide with `//`, which rounds down.",
        "Compare `23 / 4` with `23 // 4`.",
    ),
    Mistake(
        "round-to-the-nearest",
        "round to the nearest",
        {"sent // 4": "round(sent / 4)", "sent // 2": "round(sent / 2)", "lost // 2": "round(lost / 2)"},
        "`round` goes to the nearest whole number, which may be up. `//` always rounds down.",
        "Compare `round(23 / 4)` with `23 // 4`.",
    ),
]
