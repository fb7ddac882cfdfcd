from games.wizards_quest.state import Fighter
from questbook.course.exercise import Mistake


def next_turn(wizard: Fighter, monster: Fighter) -> str:
    while wizard["meter"] < 100 and monster["meter"] < 100:
        wizard["meter"] += wizard["speed"]
        monster["meter"] += monster["speed"]
    if wizard["meter"] >= monster["meter"]:
        wizard["meter"] -= 100
        return "wizard"
    monster["meter"] -= 100
    return "monster"


def next_turn_by_max(wizard: Fighter, monster: Fighter) -> str:
    while max(wizard["meter"], monster["meter"]) < 100:
        for each in (wizard, monster):
            each["meter"] += each["speed"]
    name, who = ("monster", monster) if monster["meter"] > wizard["meter"] else ("wizard", wizard)
    who["meter"] -= 100
    return name


OTHER_ANSWERS = [next_turn_by_max]

MISTAKES = [
    Mistake(
        "wait-for-both-meters",
        "wait for both meters",
        {"< 100 and": "< 100 or"},
        "With `or`, the loop goes on until both are full. It should stop as soon as one is, so use `and`.",
        "Say when the loop stops, and then turn that round into when it goes on.",
    ),
    Mistake(
        "empty-the-meter",
        "empty the meter",
        {"-= 100": "= 0"},
        "Take away 100 and keep the rest. That spare part is how a quick wizard earns extra turns.",
        "Trace speed 15 for three turns both ways.",
    ),
    Mistake(
        "give-a-tie-to-the-monster",
        "give a tie to the monster",
        {">= monster": "> monster"},
        "When the meters are level, the wizard goes first.",
        "Ask who would open every battle at equal speeds.",
    ),
]
