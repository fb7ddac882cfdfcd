from questbook.course.exercise import Mistake
from solutions.castle_battle.is_fallen import is_fallen


def judge(player_hp: int, computer_hp: int) -> str:
    if is_fallen(player_hp) and is_fallen(computer_hp):
        return "tie"
    elif is_fallen(computer_hp):
        return "player"
    elif is_fallen(player_hp):
        return "computer"
    else:
        return "playing"


def judge_player_first(player_hp: int, computer_hp: int) -> str:
    if player_hp > 0:
        return "playing" if computer_hp > 0 else "player"
    return "computer" if computer_hp > 0 else "tie"


OTHER_ANSWERS = [judge_player_first]

MISTAKES = [
    Mistake(
        "call-a-tie-a-win",
        "call a tie a win",
        {'return "tie"': 'return "player"'},
        "When both castles have fallen it is a tie, but yours gives the player the win. Ask about both "
        "first.",
        "Show that (0, 0) fits two branches, so the order decides.",
    ),
    Mistake(
        "call-a-tie-a-loss",
        "call a tie a loss",
        {'return "tie"': 'return "computer"'},
        "When both castles have fallen it is a tie, but yours gives the computer the win. Ask about both "
        "first.",
        "Show that (0, 0) fits two branches, so the order decides.",
    ),
    Mistake(
        "name-the-loser",
        "name the loser",
        {
            "elif is_fallen(computer_hp)": "elif  is_fallen(player_hp)",
            "elif is_fallen(player_hp)": "elif is_fallen(computer_hp)",
        },
        'The result names the winner. When the computer falls, the answer is `"player"`.',
        "Have them say each branch as a sentence: the computer fell, so who won?",
    ),
    Mistake(
        "use-or-for-both",
        "use or for both",
        {" and ": " or "},
        "A tie needs both castles down. `or` is true when just one is, and `and` needs both.",
        "Fill in the four rows of a table for `and` and for `or`.",
    ),
    Mistake(
        "put-and-inside-the-call",
        "put and inside the call",
        {"is_fallen(player_hp) and is_fallen(computer_hp)": "is_fallen(player_hp and computer_hp)"},
        "`is_fallen` asks about one castle. Call it once for each, with `and` between the two calls.",
        "Run `4 and 0` in a cell, to see what `is_fallen` was given.",
    ),
    Mistake(
        "ask-one-question-of-two-numbers",
        "ask one question of two numbers",
        {"is_fallen(player_hp) and is_fallen(computer_hp)": "player_hp and computer_hp <= 0"},
        "Each side of `and` needs a whole question: `is_fallen(player_hp) and is_fallen(computer_hp)`.",
        "Cover one side of the `and`, and read the other aloud.",
    ),
]
