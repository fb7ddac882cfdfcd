from questbook.course.exercise import Mistake


def time_to_leave(bag: int, needed: int, noise: int, last_night: bool) -> bool:
    if bag >= needed:
        return True
    return noise >= 5 and not last_night


def time_to_leave_in_one_line(bag: int, needed: int, noise: int, last_night: bool) -> bool:
    return needed <= bag or (not last_night and noise > 4)


OTHER_ANSWERS = [time_to_leave_in_one_line]

MISTAKES = [
    Mistake(
        "give-up-on-the-last-night",
        "give up on the last night",
        {" and not last_night": ""},
        "On the last night, leaving with too little is a sure loss. Stay, however loud it is.",
        "Ask what the thief has left to lose.",
    ),
    Mistake(
        "never-leave-on-the-last-night",
        "never leave on the last night",
        {"if bag >= needed:": "if bag >= needed and not last_night:"},
        "With enough gold in the bag, go, even on the last night. Ask about the bag first.",
        "Ask how this thief could ever win on the third night.",
    ),
    Mistake(
        "stay-when-the-bag-holds-exactly-enough",
        "stay when the bag holds exactly enough",
        {"bag >= needed": "bag > needed"},
        "Exactly enough gold wins the game, so go.",
        'Have them say "at least" aloud, and then write it.',
    ),
]
