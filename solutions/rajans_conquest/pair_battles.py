from questbook.course.exercise import Mistake
from solutions.rajans_conquest.declaration import Declaration


def pair_battles(declarations: list[Declaration], home: str) -> list[Declaration]:
    in_order = sorted(declarations, key=lambda each: each.attacker != home)
    busy = []
    battles = []
    for each in in_order:
        if each.attacker not in busy and each.target not in busy:
            battles.append(each)
            busy.append(each.attacker)
            busy.append(each.target)
    return battles


def pair_battles_by_sets(declarations: list[Declaration], home: str) -> list[Declaration]:
    battles = [each for each in declarations if each.attacker == home]
    for each in declarations:
        if not any({each.attacker, each.target} & {other.attacker, other.target} for other in battles):
            battles.append(each)
    return battles


OTHER_ANSWERS = [pair_battles_by_sets]

MISTAKES = [
    Mistake(
        "settle-the-player-s-in-its-turn",
        "settle the player's in its turn",
        {"sorted(declarations, key=lambda each: each.attacker != home)": "declarations"},
        "The player's declaration is settled first, however late it was made.",
        "Act it out with six learners and slips of paper.",
    ),
    Mistake(
        "leave-the-target-free",
        "leave the target free",
        {"            busy.append(each.target)\n": ""},
        "A province that has been attacked is busy too. Mark both sides of each battle.",
        "Count how often each name appears in the result.",
    ),
    Mistake(
        "test-only-the-attacker",
        "test only the attacker",
        {" and each.target not in busy": ""},
        "Someone attacks a province that is already fighting. Both sides must be free.",
        "Two declarations on one target show it.",
    ),
    Mistake(
        "append-both-sides-as-one-list",
        "append both sides as one list",
        {"(each.attacker)\n            busy.append(each.target)": "([each.attacker, each.target])"},
        "Every declaration is fought. Your busy list must hold the provinces' names, appended one at a time.",
        "Print the busy list, and count the brackets.",
    ),
    Mistake(
        "accept-one-free-side",
        "accept one free side",
        {"busy and each": "busy or each"},
        "One free side is not enough. Both must be free, so join the two tests with `and`.",
        "Say the test aloud for a busy target.",
    ),
    Mistake(
        "settle-the-player-s-last",
        "settle the player's last",
        {"!= home": "== home"},
        "The player's declaration is settled last. `False` sorts first, so your key must be `False` for it.",
        "Print the key of each declaration.",
    ),
]
