"""The chapter's short questions."""

from questbook.course.exercise import Quiz

QUIZZES = {
    "quotes": Quiz(
        'After this, what does `"coins"` give, with its quotes?\ncoins = 12',
        right=("The word coins", "Quotes mean text, letter for letter. Without them you would get 12."),
        wrong={
            "12": "That is what `coins` gives without quotes.",
            "An error": "Any text in quotes is a fine value.",
        },
    ),
    "defining": Quiz(
        "You run a cell that holds only this. What appears?\ndef double(number):\n    return number * 2",
        right=("Nothing", "`def` only teaches Python the recipe. Nothing is cooked until you call it."),
        wrong={
            "A doubled number": "Which number? Nobody has called the function yet.",
            "An error": "It is good Python: `number` gets its value later, in a call.",
        },
    ),
    "last_line": Quiz(
        "A long red error appears. Where do you look first?",
        right=("At its last line", "That names the trouble. Then find the arrow, which says where."),
        wrong={
            "At its first line": "The top only says that something went wrong. The reason comes at the end.",
            "Out of the window": "Tempting. But the message is on your side, and one line of it is enough.",
        },
    ),
}
