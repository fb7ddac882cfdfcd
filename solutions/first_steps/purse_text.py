from questbook.course.exercise import Mistake


def purse_text(coins: int) -> str:
    return f"Coins: {coins}"


def purse_text_by_joining(coins: int) -> str:
    return "Coins: " + str(coins)


OTHER_ANSWERS = [purse_text_by_joining]

MISTAKES = [
    Mistake(
        "lose-the-space",
        "lose the space",
        {"Coins: ": "Coins:"},
        "Nearly! There is one space after the colon.",
        "Python adds no spaces of its own.",
    ),
    Mistake(
        "quote-the-name-to-silence-the-error",
        "quote the name to silence the error",
        {'f"Coins: {coins}"': '"Coins: " + "coins"'},
        "The error has gone, but the purse shows the word and not the number. An f-string can hold the "
        "number.",
        "No error is not the same as right. Try two different calls.",
    ),
]
