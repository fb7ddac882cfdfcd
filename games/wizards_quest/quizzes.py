"""The chapter's short questions."""

from questbook.course.exercise import Quiz

QUIZZES = {
    "down_the_nest": Quiz(
        'Which of these gives 40?\nzoo = {"golem": {"attacks": {"punch": 9, "avalanche": 40}}}',
        right=(
            'zoo["golem"]["attacks"]["avalanche"]',
            "One pair of brackets for each level, from the outside in.",
        ),
        wrong={
            'zoo["avalanche"]': 'That is a `KeyError`. The only key of `zoo` itself is `"golem"`.',
            'zoo["golem"]["attacks"][1]': "A dictionary goes by name, and not by position.",
        },
    ),
    "strings_stay_put": Quiz(
        'What does this print?\nword = " fire "\nword.strip()\nprint(len(word))',
        right=("6", "`.strip()` made a new string, and nobody kept it. Write `word = word.strip()`."),
        wrong={
            "4": "A string never changes. `.strip()` gives back a new one. Was that stored anywhere?",
            "5": "`.strip()` works on both ends. But was its result stored anywhere?",
        },
    ),
    "no_arrow_fits": Quiz(
        'The mode is "battle", and the event "treasure" happens. By the map, what is the mode now?',
        right=("battle", "No arrow with that name leaves `battle`, so the event is ignored."),
        wrong={
            "won": "The `treasure` arrow starts at `exploring`. You cannot take it from anywhere else.",
            "exploring": "Only `victory` leads there from `battle`.",
        },
    ),
    "never_entered": Quiz(
        'How many times does this print?\nhealth = 0\nwhile health > 0:\n    print("Zap!")\n    health -= 5',
        right=("Never", "The question is asked before the first pass too, and it is false straight away."),
        wrong={
            "Once": "`while` asks before it runs the lines, and not after.",
            "For ever": "That happens when the question stays true. Is `0 > 0` true?",
        },
    ),
    "opened_to_write": Quiz(
        'diary.txt holds ten lines. You open it with "w", and write one line. How many does it hold now?',
        right=(
            "1",
            '`"w"` wipes the file the moment it is opened. That is why the game asks before '
            "it replaces a save.",
        ),
        wrong={
            "11": 'That is what `"a"`, for append, would do.',
            "10": "Nothing of the old file is kept, not even the lines that you did not reach.",
        },
    ),
    "imported_once": Quiz(
        "You import from battle.py, then edit the file, save it, and run the import again. Which code runs?",
        right=("The old code", "A kernel reads each module once. Restart the kernel to read it afresh."),
        wrong={
            "The new code": "It would be handy, but Python remembers a module that it has already read.",
            "Neither: it is an error": "Importing twice is allowed. The second time just does very little.",
        },
    ),
}
