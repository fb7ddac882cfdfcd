from games.castle_battle.state import Castle
from questbook.course.exercise import Mistake


def computer_turn(computer: Castle, player: Castle, coin: str, amount: int) -> None:
    if coin == "heads":
        computer["hit_points"] += amount
    else:
        player["hit_points"] -= amount


def computer_turn_tails_first(computer: Castle, player: Castle, coin: str, amount: int) -> None:
    if coin == "tails":
        player["hit_points"] = player["hit_points"] - amount
    if coin == "heads":
        computer["hit_points"] = amount + computer["hit_points"]


OTHER_ANSWERS = [computer_turn_tails_first]

MISTAKES = [
    Mistake(
        "swap-heads-and-tails",
        "swap heads and tails",
        {'"heads"': '"tails"'},
        "The coin is the wrong way round. Heads repairs the computer, and tails hits the player.",
        "Have them check each line against the task's wording.",
    ),
    Mistake(
        "make-the-computer-hit-itself",
        "make the computer hit itself",
        {'player["hit_points"] -=': 'computer["hit_points"] -='},
        "On tails your computer hits its own castle. The damage goes to `player`.",
        "It is a copied line with one name unchanged. Ask what else a copy needs.",
    ),
    Mistake(
        "stop-a-fallen-computer-acting",
        "stop a fallen computer acting",
        {"    if coin": '    if computer["hit_points"] <= 0:\n        return\n    if coin'},
        "The computer acts even at 0 or below. That is how it saves itself, or forces a tie.",
        "Go back to the order of a round: judging comes last.",
    ),
    Mistake(
        "write-the-signs-backwards",
        "write the signs backwards",
        {"+= amount": "= +amount", "-= amount": "= -amount"},
        "This replaces the hit points. To change them, the sign goes before the `=`: `+=` and `-=`.",
        "Run `gold =+ 5` and `gold += 5`, and look at `gold` after each.",
    ),
    Mistake(
        "never-look-at-the-coin",
        "never look at the coin",
        {'coin == "heads"': '"heads"'},
        'The computer repairs on tails too. Ask about the coin: `if coin == "heads":`.',
        "Point out the parameter that is never used.",
    ),
]
